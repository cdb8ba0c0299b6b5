/* What Escalation asks of a table, and how it is set up: see ScenarioRules. */
#pragma once

#include "core/rules.h"

void forage_survey(const Setup *setup, Terms *terms);
void forage_needs(const Setup *setup, Needs *needs);
void forage_diagram(const Setup *setup, Marks *marks, Placement *placements);
