/* Sight and cover (M-SHOOT-3): rays from a model's eyes to nine points of the target's body. */
#pragma once

#include "core/view.h"

typedef struct {
    Sight sight;
    PieceId screen; /* the warrior or vehicle that gives the cover, if one does */
} Glimpse;

Glimpse sight_glimpse(State state, PieceId from, PieceId to);
Sight sight_between(State state, Sighting from, Sighting to);

/* A quick guess for those who weigh many spots: terrain alone, and only down the middle. */
Sight sight_guess(State state, Sighting from, Sighting to);

/* The fraction of the way that a line at `height` gets before something solid stops it. */
double sight_open_fraction(State state, Point from, Point to, Length height);
