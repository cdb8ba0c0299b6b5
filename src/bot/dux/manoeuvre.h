/* The best that a unit can do with its move. Each line is judged by the rules, and valued over the
 * rolls that it might get. */
#pragma once

#include "bot/dux/stance.h"

/* Each improves on `best` if it can. */
void manoeuvre_move(Stance *stance, Idea *best);
void manoeuvre_charge(Stance *stance, Idea *best);
