/* Take the Cannon!, for Dux Britanniarum. */
#pragma once

#include "core/rules.h"

extern const ScenarioRules TAKE_THE_CANNON;
