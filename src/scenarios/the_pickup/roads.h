/* PU-1: the clear circle, and the four roads that lead to it. */
#pragma once

#include "core/rules.h"

/* Where a clear road meets `edge`, facing inward along it. The straightest road is preferred. */
bool roads_find(const Table *table, Edge edge, Pose *mouth);

/* See ScenarioRules. */
void roads_survey(const Setup *setup, Terms *terms);
void roads_needs(const Setup *setup, Needs *needs);
void roads_diagram(const Setup *setup, Marks *marks, Placement *placements);
