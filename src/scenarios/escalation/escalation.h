/* Escalation: two foraging armies march in, Section by Section (ES-1 to 9). */
#pragma once

#include "core/rules.h"

extern const ScenarioRules ESCALATION;
