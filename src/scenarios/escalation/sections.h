/* The step in which a side forms its Sections and picks its Advance Element (ES-3 and 4). */
#pragma once

#include "core/step.h"

extern const StepDef SECTIONS_STEP;

/* Shares the units out evenly, with like units together. */
void sections_fill(Play *play, Side side);
