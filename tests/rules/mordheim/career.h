/* For tests of warbands that are built and carried from game to game. */
#pragma once

#include "skirmish.h"

#include "base/json_edit.h"
#include "core/force.h"

/* A force document. `members` are those after "name", with ' for ". */
cJSON *career_force(const char *members);
/* A scenario at its first prompt, with copies of these forces. NULL is the one that it ships with.
 */
Stage *career_stage(const char *scenario, const cJSON *first, const cJSON *second, uint64_t seed);
/* Random bots play it to its end. */
void career_play_out(Stage *stage, Random *random);
/* The force's `index`th entry. */
const cJSON *career_entry(const cJSON *force, int index);
/* `expected` has ' for " and no spaces between tokens. An absent value is "none". */
void assert_json(const cJSON *json, const char *expected);
