/* PU-3 and PU-4: the three steps of the set-up, in their order. */
#pragma once

#include "scenarios/the_pickup/pickup.h"

extern const StepDef DEFENDERS_STEP;
extern const StepDef ATTACKERS_STEP;
/* M-SKILL-7: for each side that has warriors who may deploy last. */
extern const StepDef INFILTRATORS_STEP;

enum { EDGE_ZONE_DEPTH = 4 * LENGTH_INCH };

/* Each pushes its step, which arrives with everyone ready placed. */
void defenders_begin(Play *play);
void attackers_begin(Play *play);
