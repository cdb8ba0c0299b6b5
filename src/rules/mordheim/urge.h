/* An extra move in the Shooting phase (M-NEC-5), made with the Movement phase's own verbs. */
#pragma once

#include "core/step.h"

extern const StepDef URGE_STEP;

void urge_begin(Play *play, PieceId id);
