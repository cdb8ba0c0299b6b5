/* Lays out a new table from a seed. */
#pragma once

#include "core/setup.h"

typedef enum {
    LANDSCAPE_VILLAGE,
    LANDSCAPE_RUINS,
    LANDSCAPE_FARMLAND,
    LANDSCAPE_FOREST,
    LANDSCAPE_WILDS,
    LANDSCAPE_COUNT
} Landscape;

extern const char *const LANDSCAPE_NAMES[LANDSCAPE_COUNT];

/* Replaces the terrain, but for what belongs to the scenario, with some that meets the scenario's
 * terms and keeps clear of placed pieces. The same seed gives the same table on every platform. */
void landscape_generate(Setup *setup, Landscape theme, uint64_t seed);
