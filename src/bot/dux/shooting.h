/* Archers' and gun crews' own activations. */
#pragma once

#include "bot/dux/outlook.h"

/* Improves on `best` with a shot or a rest, if it can. */
void shooting_consider(const Outlook *outlook, PieceId group, Idea *best);
