/* PU-12 and PU-13: attacks on the wagon, and its injury chart. */
#pragma once

#include "rules/mordheim/hooks.h"

extern const StepDef WAGON_INJURY_STEP;
extern const StepDef REINS_STEP;

/* Wrecks it, which fixes the winner. Crew who are not thrown step off unhurt. */
void damage_wreck(Play *play, bool throws_crew);

/* These fill Mordheim's hooks. */
bool damage_prop(State state, PieceId piece, Prop *prop);
bool damage_check_target(State state, PieceId target, Error *err);
void damage_wounded(Play *play, PieceId wagon, PieceId attacker, int wounds);
