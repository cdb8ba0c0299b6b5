/* Shots and spells. */
#pragma once

#include "bot/choice.h"

/* Roughly what his best shot would be worth from where he stands. 0 if he would have none. */
double marksman_prospect(State state, PieceId id);

/* The Shooting phase. */
Choice marksman_choose(const Dilemma *dilemma);
