/* Whom to charge, and when to step into the enemy's charges. */
#pragma once

#include "bot/choice.h"

/* What he gains by joining battle with that warrior or Prop, less what the blows back cost. */
double onslaught_value(State state, PieceId id, PieceId target);

/* The best charge that any of `warriors` has, if it is worth making. */
bool onslaught_charge(const Dilemma *dilemma, const PieceSet *warriors, Choice *choice);

Choice onslaught_intercept(const Dilemma *dilemma);
