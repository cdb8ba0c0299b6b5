/* The veteran at Mordheim, in any of its scenarios. */
#pragma once

#include "bot/choice.h"

Choice mordheim_veteran(const Dilemma *dilemma);
