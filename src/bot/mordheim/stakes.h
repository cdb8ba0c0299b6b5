/* What things are worth to the deciding side. The unit is an ordinary warrior put out of action. */
#pragma once

#include "rules/mordheim/attack.h"
#include "rules/mordheim/odds.h"

/* Of putting him out of action, or of losing him. */
double stakes_worth(State state, PieceId id);
/* What the scenario adds for felling a warrior, or for each wound on a Prop. */
double stakes_bounty(State state, PieceId target);

/* Of an attack with those exact odds. Negative if the target is a friend. */
double stakes_of_odds(State state, PieceId target, const Odds *odds);

/* The rest are estimates from the rolls needed, quick enough to make by the hundred. */

/* The chance that the attack fells its target. For a Prop, the wounds to expect. */
double stakes_felling(const Attack *attack);
/* The same for a round of his blows. */
double stakes_blows(State state, PieceId id, PieceId target);

typedef struct {
    double fells;    /* him standing */
    double finishes; /* him knocked down, when no blow misses */
} Blowing;

Blowing stakes_blowing(State state, PieceId id, PieceId target);
/* What an attack with that chance of felling is worth. */
double stakes_of_felling(State state, PieceId target, double chance);

/* Steady, and held in no melee: he could charge in his next turn. */
bool stakes_is_loose(State state, PieceId id);
