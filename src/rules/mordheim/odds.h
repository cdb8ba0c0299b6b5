/* Exact odds of an attack, found by running attack.h over every die face and merging equal states.
 */
#pragma once

#include "rules/mordheim/attack.h"

/* The chance of each condition that the target may be left in. */
typedef struct {
    double of[CONDITION_COUNT];
} Odds;

/* False if the attack has too many dice to enumerate. */
bool odds_of_attack(const Attack *attack, Odds *odds);
/* Appends "Chances: 6% knocked down, 8% stunned, 11% out of action.", if they can be found. */
void odds_describe(const Attack *attack, char *text, size_t size);
