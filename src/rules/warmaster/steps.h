/* Warmaster's steps, in the order that a turn meets them. */
#pragma once

#include "core/step.h"

extern const StepDef WAR_TURN_STEP;
extern const StepDef WAR_DEPLOY_STEP;

extern const StepDef WAR_INITIATIVE_STEP;
extern const StepDef WAR_ORDERS_STEP;
extern const StepDef WAR_ORDER_STEP;
extern const StepDef WAR_BLUNDER_STEP;
extern const StepDef WAR_MOVING_STEP;
extern const StepDef WAR_CHARGE_STEP;
extern const StepDef WAR_ADJUST_STEP;
extern const StepDef WAR_CHARACTERS_STEP;

extern const StepDef WAR_SHOOTING_STEP;
extern const StepDef WAR_SPELL_STEP;

extern const StepDef WAR_COMBAT_STEP;
extern const StepDef WAR_ROUND_STEP;
extern const StepDef WAR_FOLLOW_STEP;

/* These interrupt the others. Each asks only a side that has "ask me" on. */
extern const StepDef WAR_CASUALTIES_STEP;
extern const StepDef WAR_SHOVE_STEP;
extern const StepDef WAR_REFUGE_STEP;
