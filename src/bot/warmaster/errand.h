/* What units do with a move that an order or a spell has given them: charge, march or stay. */
#pragma once

#include "bot/warmaster/battlefield.h"
#include "bot/warmaster/venture.h"

/* What they would do first, and gain in all, were that character to get the order through. With no
 * character, the move is a spell's. */
Venture errand_foresee(const Battlefield *field, PieceId character, const PieceSet *units);
Choice errand_choose(const Dilemma *dilemma);
