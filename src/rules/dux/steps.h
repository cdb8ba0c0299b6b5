/* The steps of Dux Britanniarum, for its module and for scenarios to extend. */
#pragma once

#include "core/step.h"

extern const StepDef DUX_TURN_STEP;
extern const StepDef DUX_DEPLOY_STEP;
/* One card's activations, or one leftover's move. */
extern const StepDef DUX_ORDERS_STEP;
extern const StepDef DUX_LEFTOVERS_STEP;
extern const StepDef DUX_EVADE_STEP;
extern const StepDef DUX_FOLLOW_UP_STEP;
