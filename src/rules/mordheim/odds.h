/* Exact odds of an attack: attack.h is run over every die face, and equal states are merged. */
#pragma once

#include "rules/mordheim/attack.h"

typedef struct {
    double of[CONDITION_COUNT]; /* the chance of each condition that the target may be left in */
    double wounded;             /* the part of his present one in which he has lost a Wound */
} Odds;

/* False if the attack has too many dice to enumerate. */
bool odds_of_attack(const Attack *attack, Odds *odds);
/* Adds `part` to `sum`, as one case of several that has that chance. */
void odds_add(Odds *sum, const Odds *part, double chance);
/* A Prop is always standing. */
Condition odds_condition_now(State state, PieceId target);
/* That nothing happens to the warrior or Prop. */
Odds odds_of_nothing(State state, PieceId target);
/* That he ends any the worse. */
double odds_of_harm(State state, PieceId target, const Odds *odds);
