/* Carries out a declared charge: interception, the move, any halt on the way, and the impact. */
#pragma once

#include "rules/mordheim/charge_route.h"

extern const StepDef INTERCEPT_STEP;
extern const StepDef HALTED_CHARGE_STEP;

void rush_begin(Play *play, Charge charge);
/* The charge that one of those steps is waiting on. */
Charge rush_waiting(State state);
/* Draws the lane of a charge that is waiting on a decision, if there is one. */
void rush_describe(State state, Marks *marks);
