/* A warrior's shooting in a turn to come, reduced to what range and cover do to it (M-SHOOT-9). */
#pragma once

#include "rules/mordheim/battle.h"
#include "rules/mordheim/sight.h"

typedef struct {
    const Item *weapon; /* NULL if he has none */
    double range;
    double stride; /* how far he can walk and still shoot */
    int needs;     /* in the open, at short range, standing still */
} Firepower;

Firepower firepower_of(State state, PieceId id);
/* The hits to expect on a target that far off, if he stands or steps up as suits him. */
double firepower_hits(const Firepower *fire, double distance, Sight sight);
/* What each hit on that warrior is worth. */
double firepower_worth(State state, PieceId id, const Firepower *fire, PieceId target);

/* A shot must mostly go at one of the nearest targets (M-SHOOT-5), so only so many are tried. */
enum { TARGETS_TRIED = 3 };
/* Takes the one nearest to him out of `pieces`. NO_PIECE if there is none. */
PieceId firepower_take_nearest(State state, PieceId id, PieceSet *pieces);
