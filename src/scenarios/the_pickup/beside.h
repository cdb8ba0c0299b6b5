/* Spots beside the wagon: touching it (PU-11), or half an inch from a side (PU-9, PU-13). */
#pragma once

#include "scenarios/the_pickup/pickup.h"

bool beside_check_touching(State state, PieceId id, Point at, Error *err);
/* The legal one nearest to `wanted`. False if there is none. */
bool beside_find_touching(State state, PieceId id, Point wanted, Point *found);

bool beside_check_aside(State state, PieceId id, Point at, Error *err);
bool beside_find_aside(State state, PieceId id, Point wanted, Point *found);
/* Shows the two lines on which such a base may stand. */
void beside_shade_aside(State state, PieceId id, Marks *marks);
