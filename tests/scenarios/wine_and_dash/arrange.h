/* Positions that the tests of Wine and Dash start from.
 *
 * The barrels stand at 14,14 and 34,14 and 24,34. Marker A hides a1 and a2, marker B hides a3 and
 * a4, and marker C is a decoy. The sentries are d2 and d3; d1, d4, d5 and d6 are in reserve. */
#pragma once

#include "scenarios/wine_and_dash/raid.h"
#include "support/warbands.h"

#define RAIDERS "sword; axe; bow; mace"
#define GUARDS "sword XP=20; bow; bow; axe XP=8; mace XP=8; spear XP=8"
/* Gives marker A 12", marker B 7" and marker C 3". */
#define USUAL_DICE "6 6 4 3 2 1"

/* Accepts the set-up as it comes until the named step is waiting. */
Stage *arrange_step(const char *step, const char *terrain, const char *attackers,
                    const char *defenders);
/* Finishes a set-up and begins turn 1. The markers are at 14,4 and 44,14 and 24,44; the sentries
 * are out of the way, at 6,40 and 42,42. */
Stage *arrange_turn_one(Stage *stage);
Stage *arrange_raid(const char *terrain);
/* The attacker's second Movement phase, with every marker gone and the reserve declined. a1 is at
 * 8,20 holding barrel 1, and the others stand apart, at 20,20 and 24,20 and 28,20. */
Stage *arrange_carrier(const char *attackers, const char *defenders);

/* Takes the usual answers, but brings no reserves, until `side` next begins to move. */
void arrange_next_movement(Stage *stage, Side side);
