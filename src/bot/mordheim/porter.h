/* Getting a scenario's barrel or relic into the hands of someone who is free to carry it. */
#pragma once

#include "bot/choice.h"

/* The deciding side's nearest warrior who has hands and move to spare, and might get to the piece
 * this turn. NO_PIECE if there is none. */
PieceId porter_for(State state, PieceId piece);

/* Has him do `errand` at the piece, moving there first if he must. False if he cannot get there. */
bool porter_errand(const Dilemma *dilemma, PieceId id, PieceId piece, const char *errand,
                   const char *why, Choice *choice);

/* Has a carrier who is held in a melee put his load down, if a friend can come and take it. */
bool porter_hand_over(const Dilemma *dilemma, PieceId load, Choice *choice);
