/* A table that is being generated. */
#pragma once

#include "core/terms.h"
#include "draft/palette.h"

typedef struct {
    Setup *setup;
    Needs needs;
    Random random;
    Kit kit; /* for whatever is being made */
} Site;

/* Whether the scenario, or a placed piece, needs any of that ground. */
bool site_is_reserved(const Site *site, const Shape *shape);
