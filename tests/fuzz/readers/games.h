/* Every set of rules, with several pairs of the ready forces, by number. */
#pragma once

#include "match/match.h"

/* Each run of GAMES_RULE_SETS numbers has every set of rules once. */
enum { GAMES_RULE_SETS = 7, GAMES_PAIRED = 4 * GAMES_RULE_SETS };

/* At its first decision. */
Match *games_begin(int number, uint64_t seed);
