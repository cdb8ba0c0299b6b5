/* A Stage for Mordheim.
 *
 * A warband is written as warriors parted by ';', and named a1, a2... or d1, d2... The first leads.
 * Each has the profile 4 3 3 3 3 1 3 1 7, and whatever his words add:
 *     "sword light-armour; bow BS=4 +causes-fear XP=8; axe henchmen=3"
 * Other words are *skill, %mutation, @spell, as=TYPE, band=WARBAND and origin=ORIGIN.
 * Terrain is the entries of a scenario's "terrain" list, with ' for ". */
#pragma once

#include "support/stage.h"

#include "rules/mordheim/battle.h"

/* Two bases of 25 mm that touch have their centres this far apart. */
enum { BASE = 25 * LENGTH_MM };

/* Wine and Dash's documents. A NULL warband or terrain is the one that the scenario ships with. */
Recipe stage_recipe(const char *terrain, const char *attackers, const char *defenders);
/* Wine and Dash, at its first prompt. */
Stage *stage_raid(const char *terrain, const char *attackers, const char *defenders);
/* Mordheim with no scenario and nobody on the table. Put warriors down, then call stage_start. */
Stage *stage_battle(const char *terrain, const char *attackers, const char *defenders);
/* Begins the attacker's first turn, with `dice` as in stage_do. */
void stage_start(Stage *stage, const char *dice);

Warrior *stage_warrior(Stage *stage, const char *key);
/* This goes round the rules. */
void stage_take_out(Stage *stage, const char *key);
