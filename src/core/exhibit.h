/* A scenario as it looks before any game: what its Plan places, or else how it is set up. */
#pragma once

#include "core/view.h"

/* Whether the plan places any figure. */
bool exhibit_has_forces(const Setup *setup);
/* A game that has not begun, with the placed pieces on the table, for its cards and rosters. */
void exhibit_view(const Setup *setup, View *view);
/* The plan's pieces and notes; and with `diagram`, the rules' own zones and distances. */
void exhibit_scene(const Setup *setup, bool diagram, Scene *scene);
