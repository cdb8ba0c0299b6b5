/* A Heat as a glow over the table. */
#pragma once

#include "core/heat.h"
#include "render/canvas.h"

typedef enum { HEAT_MAP_FIGHTING, HEAT_MAP_LOSSES, HEAT_MAP_COUNT } HeatMap;
extern const char *const HEAT_MAP_TITLES[HEAT_MAP_COUNT];

/* It dims the ground, and is brightest where most happened. Losses take their side's colour. */
void heat_map_draw(const Canvas *canvas, const Table *table, const Heat *heat, HeatMap map);
