/* The choices of those who are in a melee, or have just won one. */
#pragma once

#include "bot/dux/outlook.h"

/* Improves on `best` by fighting on or breaking off, if it can. */
void melee_consider(Outlook *outlook, PieceId group, Idea *best);
Choice melee_follow_up(Outlook *outlook);
