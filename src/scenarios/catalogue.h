/* Every rule system and every set of special rules that a file can name. */
#pragma once

#include "core/rules.h"

/* By position, from 0; NULL past the last. */
const ScenarioRules *catalogue_scenario(int index);
const RuleSystem *catalogue_system(int index);
