/* The best move or turn that a unit can make, short of a charge. */
#pragma once

#include "bot/dux/stance.h"

/* Improves on `best` if it can. */
void manoeuvre_move(Stance *stance, Idea *best);
