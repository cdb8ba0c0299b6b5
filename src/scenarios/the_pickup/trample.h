/* PU-9: what becomes of those whom the wagon runs into. */
#pragma once

#include "scenarios/the_pickup/pickup.h"

/* Flags each with his chance of being hit. */
void trample_preview(State state, const PieceSet *victims, Preview *preview);
/* Rolls for each, once the wagon has moved. */
void trample_strike(Play *play, const PieceSet *victims);
/* Sets the survivors beside the wagon, and asks each owner once. */
void trample_clear(Play *play, const PieceSet *victims);
