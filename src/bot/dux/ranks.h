/* When to form up, to close ranks and to open them. */
#pragma once

#include "bot/dux/stance.h"

/* Each improves on `best` if it can. */
void ranks_form(Stance *stance, Idea *best);
void ranks_open(Stance *stance, Idea *best);
