/* Scenarios with no special rules, for each system: the sides deploy in the Plan's zones, and fight
 * until one gives way or time runs out (PL-1 to PL-5). */
#pragma once

#include "core/rules.h"

extern const ScenarioRules PLAIN_MORDHEIM;
extern const ScenarioRules PLAIN_WARMASTER;
extern const ScenarioRules PLAIN_DUX;
