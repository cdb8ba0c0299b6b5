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
/* That nothing happens to the warrior or Prop. */
Odds odds_of_nothing(State state, PieceId target);
/* That he ends any the worse. */
double odds_of_harm(State state, PieceId target, const Odds *odds);

/* Fills in the preview's chances, and adds to its detail what they cannot show. */
void odds_show(State state, PieceId target, const Odds *odds, Preview *preview);
/* The same for an attack, if its odds can be found. */
void odds_show_attack(State state, PieceId target, const Attack *attack, Preview *preview);
void odds_show_chance(Preview *preview, const char *label, double chance, Tone tone);
/* For a sentence: never 0 or 100 unless it is so. */
int odds_percent(double chance);
