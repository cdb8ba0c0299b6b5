/* What Wine and Dash asks of a table, and how it is set up: see ScenarioRules. */
#pragma once

#include "core/rules.h"

void raid_survey(const Setup *setup, Terms *terms);
void raid_needs(const Setup *setup, Needs *needs);
void raid_diagram(const Setup *setup, Marks *marks, Placement *placements);
