/* Exact odds of an attack: attack.h is run over every die face, and equal states are merged. */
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
