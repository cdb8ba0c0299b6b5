/* A Stage for Warmaster, under the rules of Escalation. All measures are in centimetres.
 *
 * A force is written as entries parted by ';', after the name of its list and a ':' unless red is
 * the Empire or blue the Orcs:
 *     "High Elves: Hero+Dragon@r1; Archers@50,80; Reavers-1+column@70,80E; 4*Spearmen"
 * Each '+' adds a mount, an item, "skirmishers", "column" or "confused", and "-1" is a stand lost.
 * '@' gives the middle of a unit, or the unit that a character has joined. Red faces north and blue
 * south, unless a letter says otherwise. A line's first stand is at its west or north end.
 * Red's units are r1, r2... with stands r1, r1b, r1c, and its characters rc1, rc2...
 *
 * Terrain is the entries of a scenario's "terrain" list, with ' for ". */
#pragma once

#include "support/stage.h"

#include "geometry/angle.h"
#include "rules/warmaster/war.h"

#define AREA(kind, west, north, east, south)                                                   \
    "{'kind': '" kind "', 'outline': [[" #west "," #north "], [" #east "," #north "], [" #east \
    "," #south "], [" #west "," #south "]]}"
/* From one side of the table to the other. */
#define BAND(kind, north, south) AREA(kind, 0, north, 180, south)
#define STRIP(kind, y) "{'kind': '" kind "', 'line': [[0," #y "], [180," #y "]], 'width': 1}"
#define HIGH_WALL_AT(y) \
    "{'kind': 'wall', 'line': [[0," #y "], [180," #y "]], 'width': 1, 'height': 3}"
/* From north to south. */
#define WAY(kind, x) "{'kind': '" kind "', 'line': [[" #x ", 0], [" #x ", 120]], 'width': 4}"

#define RED SIDE_FIRST
#define BLUE SIDE_SECOND

/* Exactly those forces. A NULL force or terrain is the one that the scenario ships with. */
Recipe armies_recipe(const char *terrain, const char *red, const char *blue);
/* Red's first turn, at its first prompt; red's own edge is the south. Each army also has reserves
 * that never arrive, so that it does not break, and a General in a far corner if it names none. */
Stage *armies_stage(const char *terrain, const char *red, const char *blue);
/* The same, passed on until red is asked that step. */
Stage *armies_at(const char *step, const char *terrain, const char *red, const char *blue);
/* As armies_stage, with nothing added to the forces. */
Stage *armies_exact(const char *terrain, const char *red, const char *blue);

/* These go round the rules. `place` is as it follows '@': "50,80" or "50,80W". */
void armies_put(Stage *stage, const char *key, const char *place);
void armies_put_stand(Stage *stage, const char *key, double x, double y, int degrees);
/* Takes off its last stands, or a character. */
void armies_lose(Stage *stage, const char *key, int stands);
Status *armies_status(Stage *stage, const char *key);
/* Begins red's first turn afresh, with all as it stands. */
void armies_restart(Stage *stage);

/* As stage_do, but "4*3" among the dice is three 4s. */
void armies_do(Stage *stage, const char *dice, const char *action);
/* Answers "end", rolling no dice, until that side is asked that step. */
void armies_pass_until(Stage *stage, const char *step, Side side);
bool armies_allows(Stage *stage, const char *action);

int armies_stands(const Stage *stage, const char *key);
/* A number of the last action's first event of that type. */
int armies_number(const Stage *stage, const char *type, const char *key);
/* The same, summed over the last action's first round or its volleys, of the attacks and shots by
 * a unit or character; or those at one. */
int armies_by(const Stage *stage, const char *attacker, const char *key);
int armies_against(const Stage *stage, const char *target, const char *key);

#define assert_facing(stage, key, degrees)                                         \
    assert_int_equal(state_pose(stage_state(stage), stage_id(stage, key)).heading, \
                     (degrees)*ANGLE_DEGREE)
