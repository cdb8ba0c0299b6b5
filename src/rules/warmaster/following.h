/* The step in which units that won or drew a round choose what to do (W-COM-8 and 11). */
#pragma once

#include "rules/warmaster/war.h"

/* `losers` are those that are left, and `retreat` is how many centimetres they went. */
void following_offer_win(Play *play, const PieceSet *winners, const PieceSet *losers, int retreat);
void following_offer_draw(Play *play, const PieceSet *units);
/* On a copy of a game that waits at this step, those of `units` that can pursue do so. Returns the
 * first, or NO_PIECE. `marks` may be NULL. */
UnitId following_rehearse_pursuit(Play *trial, PieceSet units, Marks *marks);
