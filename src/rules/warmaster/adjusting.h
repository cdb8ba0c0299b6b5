/* Single stands, put elsewhere within their unit's open move. */
#pragma once

#include "core/step.h"

/* `adjust` opens the step in which each stand is dragged by itself, with `place`. */
extern const Verb WAR_ADJUST_VERB, WAR_PLACE_VERB;

void adjusting_offer(State state, PieceId stand, Offers *offers);
