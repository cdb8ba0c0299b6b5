/* Which units the veteran keeps together. */
#pragma once

#include "bot/warmaster/battlefield.h"

/* The unit with those of `among` that touch it, are of its arm and face its way; four at most. */
PieceSet brigade_about(const Battlefield *field, const Regiment *regiment, const PieceSet *among);
/* Takes the first unit of `left`, and others of its arm, to be drawn up as one brigade. */
PieceSet brigade_take(State state, PieceSet *left);
