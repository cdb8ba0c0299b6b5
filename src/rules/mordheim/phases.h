/* The steps that make up a turn. turn.c pushes each in its order (M-TURN-1, M-TURN-2). */
#pragma once

#include "core/step.h"

extern const StepDef TURN_STEP;
extern const StepDef ROUT_STEP;
extern const StepDef STAND_UP_STEP;
extern const StepDef MOVEMENT_STEP;
extern const StepDef SHOOTING_STEP;
extern const StepDef COMBAT_STEP;
extern const StepDef ALL_ALONE_STEP;

/* Stupidity tests, rallies and getting up. It may push STAND_UP_STEP. */
void recovery_begin(Play *play);

typedef struct {
    int size, lost;
} Losses;

Losses rout_losses(State state, Side side);
/* M-PSY-1: a quarter or more are lost. */
bool rout_threatens(Losses losses);
