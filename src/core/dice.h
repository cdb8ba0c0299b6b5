/* The six-sided die, which is the only one that any of the rules roll. play.h rolls it. */
#pragma once

#include "base/macros.h"

enum { DIE_FACES = 6 };

static inline int die_as_d3(int face)
{
    return (face + 1) / 2;
}

/* Of rolling `needs` or more, where no face passes or fails by itself. */
static inline double die_chance(int needs)
{
    return int_clamp(DIE_FACES + 1 - needs, 0, DIE_FACES) / (double)DIE_FACES;
}
