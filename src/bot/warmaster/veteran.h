/* The veteran at Warmaster, in any of its scenarios. */
#pragma once

#include "bot/choice.h"

Choice warmaster_veteran(const Dilemma *dilemma);
