/* A warrior's `move`, which may end by picking up the relic, loading it or boarding the wagon.
 * Dropping him on the relic or on the wagon does that. */
#pragma once

#include "core/step.h"

extern const Verb ERRAND_MOVE_VERB;

/* Makes the wagon a target of a defender's moves, if he is near and could board or load it. */
void errands_mark_wagon(State state, PieceId id, Offers *offers);
