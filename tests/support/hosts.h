/* A Stage for Dux Britanniarum, under the rules of Take the Cannon!
 *
 * A force is written as commands parted by ';'. Each is a noble's Status, with "c" for a champion,
 * and then his groups; one with no Status is the groups that have no noble:
 *     "3c men-at-arms soldiers; 2 militia; archers"
 * Groups are a1, a2... and nobles an1, an2... Force Morale is 20. Terrain is the entries of a
 * scenario's "terrain" list, with ' for ". */
#pragma once

#include "support/stage.h"

#include "rules/dux/noble.h"

#define EARTHWORK_AT(y) "{'kind': 'earthwork', 'line': [[0, " #y "], [48, " #y "]], 'width': 2}"
#define HEDGE_AT(y) "{'kind': 'hedge', 'line': [[0, " #y "], [48, " #y "]], 'width': 1}"
#define PATCH(kind, north, south)                                                      \
    "{'kind': '" kind "', 'outline': [[0, " #north "], [48, " #north "], [48, " #south \
    "], [0, " #south "]]}"

enum { NORTH = 0, EAST = 90, SOUTH = 180, WEST = 270 };

/* A NULL force or terrain is the one that the scenario ships with. */
Recipe hosts_recipe(const char *terrain, const char *attackers, const char *defenders);
/* Turn 1, with only the guns and their crews on the table. Place the rest, then call hosts_deal. */
Stage *hosts_stage(const char *terrain, const char *attackers, const char *defenders);
/* The same, taking over a recipe. */
Stage *hosts_stage_from(Recipe recipe);
/* The scenario as it comes, with options such as "guns=3", at its first prompt. */
Stage *hosts_ready(const char *options);

/* These go round the rules. Coordinates are in inches, and headings in degrees. */
void hosts_put(Stage *stage, const char *key, double x, double y, int heading);
void hosts_attach(Stage *stage, const char *noble, const char *group);
void hosts_form(Stage *stage, const char *groups, bool closed);
void hosts_lock(Stage *stage, const char *a, const char *b);
Company *hosts_company(Stage *stage, const char *key);
/* Makes those cards the deck, with the first face up. Unless it is among them, the guns' card goes
 * last, so that the turn does not end. */
void hosts_deal(Stage *stage, const char *cards);
/* Passes until that step is asked, or with NULL until the next turn. */
void hosts_pass_until(Stage *stage, const char *step);
/* The latter, and then deals. */
void hosts_next_turn(Stage *stage, const char *cards);

/* How many dice the group rolled to hit in the last action's first round. */
int hosts_dice_of(const Stage *stage, const char *key);
/* A number of the last action's first event of that type. */
int hosts_number(const Stage *stage, const char *type, const char *key);
/* `count` dice of one face, to go after or between others. */
typedef struct {
    char text[128];
} Faces;
Faces hosts_faces(const char *before, int count, int face, const char *after);
#define ONES(count) hosts_faces("", count, 1, "").text
