/* The best charge that a unit can make. */
#pragma once

#include "bot/dux/stance.h"

/* Improves on `best` if it can. */
void charging_consider(Stance *stance, Idea *best);
