/* Where an ordered unit or brigade goes, if it does not charge. It weighs a fan of stations, and
 * puts only the best of them to the rules. */
#pragma once

#include "bot/warmaster/battlefield.h"
#include "bot/warmaster/venture.h"

/* The units must be all those whose move is open in the field's state, and none may have moved. */
Venture marching_best(const Battlefield *field, const PieceSet *units);
