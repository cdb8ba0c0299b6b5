/* What a picture is of. It is made from a View or a Plan, so it has no secret that they lack. */
#pragma once

#include "core/view.h"
#include "render/heat_map.h"

typedef struct {
    const Setup *setup;
    Scene scene;
    char caption[LINE_SIZE]; /* "Turn 3: The Cellar Rats" */
    const Heat *heat;        /* optional, and borrowed */
    HeatMap heat_map;
} Tableau;

/* Each gives a new one, for free(). */
Tableau *tableau_of_view(const View *view);
/* The pieces that the scenario places; or with no figures among them, or `as_diagram`, how it is
 * set up. */
Tableau *tableau_of_plan(const Setup *setup, bool as_diagram);

/* "Victory for The Cellar Rats", or "A draw". */
void tableau_verdict(State state, char text[LINE_SIZE]);
