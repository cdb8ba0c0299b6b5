/* The moves that players do not choose: frenzied charges, flight and shambling (M-MOVE-1). */
#pragma once

#include "core/step.h"

extern const StepDef COMPULSORY_STEP;

/* The warrior whose compulsory move comes next, or NO_PIECE. */
PieceId compulsory_next(State state);
