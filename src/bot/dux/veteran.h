/* The veteran at Dux Britanniarum, in any of its scenarios. */
#pragma once

#include "bot/choice.h"

Choice dux_veteran(const Dilemma *dilemma);
