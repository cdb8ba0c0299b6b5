/* The roll for who goes first, and the Advance Elements' deployment (ES-5). */
#pragma once

#include "core/step.h"

extern const StepDef FIRST_TURN_STEP, TABLE_EDGE_STEP, VANGUARD_STEP;
