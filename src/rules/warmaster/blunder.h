/* What units do when an order goes badly wrong (W-ORD-9, W-ARM-6, W-MON-2). */
#pragma once

#include "rules/warmaster/war.h"

void blunder_roll(Play *play, const PieceSet *units);
void blunder_break_down(Play *play, UnitId tank);
void blunder_go_wild(Play *play, const PieceSet *giants);

/* For blunder.c and wild.c */

/* The nearest unit of `side` that it sees within `reach`, or NO_PIECE. */
UnitId blunder_nearest_seen(State state, UnitId unit, Side side, double reach);
/* Charges the enemy, if it can within `leeway`. */
bool blunder_charge(Play *play, UnitId unit, UnitId enemy, Length leeway);
void blunder_slide(Play *play, UnitId unit, Vec by, const char *rule, const char *how);
void wild_roll(Play *play, UnitId giant);
