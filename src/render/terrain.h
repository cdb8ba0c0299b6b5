/* The lowest layer: the ground and all that stands on it. The slowest too, so cache it. */
#pragma once

#include "render/canvas.h"

/* Paints every pixel of the viewport, with INK_WINDOW round the table. How a feature looks depends
 * on that feature alone, so parts drawn under different clips join up. */
void terrain_draw(const Canvas *canvas, const Table *table);

/* Outlines the shape that the rules use, for the feature under the pointer. */
void terrain_draw_outline(const Canvas *canvas, const Feature *feature);
Rect terrain_outline_bounds(const Camera *camera, const Feature *feature);
