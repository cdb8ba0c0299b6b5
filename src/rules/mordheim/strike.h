/* Rolls one warrior's attacks, asking about targets and parries where a player wants to be asked.
 */
#pragma once

#include "rules/mordheim/blows.h"

extern const StepDef STRIKE_STEP;
extern const StepDef AIM_BLOWS_STEP;

/* Pushes the steps that play it out. */
void strike_begin(Play *play, Strike strike);
