/* The Leap skill (M-SKILL-5): D6" more once a turn, as a bound of its own or as part of a charge.
 */
#pragma once

#include "rules/mordheim/charge_route.h"

extern const Verb LEAP_VERB;

bool leap_check_able(State state, PieceId id, Error *err);
/* The least roll that would bring the target into reach. 0 if he is in reach already, or no Leap
 * would do. */
int leap_needed(State state, Charge charge);
/* Rolls the die that adds to his charge. */
void leap_into_charge(Play *play, PieceId id);
