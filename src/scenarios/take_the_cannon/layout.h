/* What Take the Cannon! asks of a table, and how it is set up: see ScenarioRules. */
#pragma once

#include "core/rules.h"

void siege_survey(const Setup *setup, Terms *terms);
void siege_needs(const Setup *setup, Needs *needs);
void siege_diagram(const Setup *setup, Marks *marks, Placement *placements);
bool siege_quote(const Setup *setup, const char *key, char *text, size_t size);
