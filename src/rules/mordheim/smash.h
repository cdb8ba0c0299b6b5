/* Blows at a Prop. They close the Combat phase, and are asked about only with "ask me". */
#pragma once

#include "core/step.h"

extern const StepDef SMASH_STEP;

/* Pushes the step for the next warrior who is free to strike one. False if there is none. */
bool smash_next(Play *play);
