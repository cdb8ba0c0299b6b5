/* A round of combat: its score, its odds and its step (W-COM-6 to 9). */
#pragma once

#include "core/prompt.h"
#include "rules/warmaster/war.h"

/* What a side scores before any blow: its supporting stands, and the shots that hit its enemies. */
typedef struct {
    int support, shots;
} HeadStart;

HeadStart fighting_head_start(State state, const PieceSet *engagement, Side side);
/* Who wins: SIDE_NONE for a draw. */
Side fighting_winner(const int scores[SIDE_SLOTS], const bool wiped_out[SIDE_SLOTS]);
/* The dice and the odds of the next round of that unit's engagement, as its side sees them. */
void fighting_foresee(State state, UnitId unit, Preview *preview);
/* Rolls the blows, and pushes the step that settles them. */
void fighting_begin_round(Play *play, UnitId unit);
