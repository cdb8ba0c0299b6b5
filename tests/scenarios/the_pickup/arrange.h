/* Positions of The Pickup for tests to start from. */
#pragma once

#include "support/warbands.h"

#include "scenarios/the_pickup/pickup.h"

/* a1 to a4 are heroes; a5 and a6 are one group. */
#define ROBBERS "axe XP=50; axe; axe; crossbow BS=5; axe henchmen=2"
/* d2 drives and d3 rides, unless told otherwise. d4 to d6 are one group. */
#define BEARERS "axe; dagger; bow henchmen=1; axe henchmen=3"

Recipe arrange_recipe(const char *terrain, const char *attackers, const char *defenders);
/* At the first prompt. */
Stage *arrange_set_up(const char *terrain, const char *attackers, const char *defenders);
/* The attacker's first Movement phase, with the attackers along the south edge and the defenders
 * along the north, out of everything's way. */
Stage *arrange_apart(const char *terrain, const char *attackers, const char *defenders);
/* The same with the wagon at 10,24, heading east, with its crew. */
Stage *arrange_ambush(const char *terrain, const char *attackers, const char *defenders);
/* The same, in the defender's first Movement phase. */
Stage *arrange_wagon(const char *terrain);

/* Ends each phase that is left of this turn. The last of them must roll `dice`. */
void arrange_next_turn(Stage *stage, const char *dice);
/* The attacker's Shooting phase, with the wagon on its last Wound and 10" from the crossbow of a4,
 * who hits it on a 1 and wounds it on a 5. */
Stage *arrange_last_wound(const char *terrain);

/* These go round the rules. */
void arrange_wagon_at(Stage *stage, double x, double y, int degrees);
void arrange_relic_on(Stage *stage, const char *key);
void arrange_empty_seat(Stage *stage, Seat seat);
/* Touching the south side of the wagon that heads east, `along` inches from its centre. */
void arrange_alongside(Stage *stage, const char *key, double along, Length gap);

Pickup *stage_pickup(Stage *stage);
int stage_heading(const Stage *stage, const char *key);
