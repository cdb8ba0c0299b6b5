/* The Pickup (PU-1 to PU-16): a warband holds a relic until its wagon comes. */
#pragma once

#include "core/rules.h"

extern const ScenarioRules THE_PICKUP;
