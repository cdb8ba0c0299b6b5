/* Wine and Dash: raiders behind hidden markers try to carry a barrel off the table. */
#pragma once

#include "core/rules.h"

extern const ScenarioRules WINE_AND_DASH;
