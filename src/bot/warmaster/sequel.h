/* The Combat phase: which fight comes first, and what its winners do next. */
#pragma once

#include "bot/choice.h"

Choice sequel_choose_fight(const Dilemma *dilemma);
Choice sequel_choose_follow_up(const Dilemma *dilemma);
