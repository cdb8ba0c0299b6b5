/* The `cast` action: its offers, its gestures and its dice (M-MAG-2). */
#pragma once

#include "core/step.h"

extern const Verb CAST_VERB;

/* One or two for each spell that he knows. Buttons are judged too. */
void cast_offer(State state, PieceId id, Offers *offers);
