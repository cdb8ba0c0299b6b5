/* The steps that moving may push, for the system's list. */
#pragma once

#include "rules/mordheim/compulsory.h"
#include "rules/mordheim/flee.h"
#include "rules/mordheim/phases.h"
#include "rules/mordheim/rush.h"

#define MOVEMENT_STEPS \
    &MOVEMENT_STEP, &INTERCEPT_STEP, &HALTED_CHARGE_STEP, &COMPULSORY_STEP, &FLEE_STEP
