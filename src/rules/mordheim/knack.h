/* Skills that a warrior calls on for one turn, before he moves: the Black Hunger (M-SKILL-7). */
#pragma once

#include "core/step.h"

extern const Verb KNACK_VERB;

/* A button for each that he has. */
void knack_offer(State state, PieceId id, Offers *offers);
