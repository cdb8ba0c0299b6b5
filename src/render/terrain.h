/* The lowest layer: the ground and all that stands on it. The slowest too, so cache it. */
#pragma once

#include "render/canvas.h"

/* Paints every pixel of the viewport, with INK_WINDOW round the table. Of a floor above the
 * camera's ceiling only a dotted edge is left. How a feature looks never depends on the clip, so
 * parts drawn under different clips join up. */
void terrain_draw(const Canvas *canvas, const Table *table);
/* The same in flat colours, which is many times quicker. */
void terrain_sketch(const Canvas *canvas, const Table *table);
/* The pixels that the table covers, whether in view or not. */
Rect terrain_top(const Camera *camera, const Table *table);
/* Fills `rect` with the middle of the table. Of the camera, only its `ui_scale` counts. Returns the
 * one used. */
Camera terrain_draw_filling(Canvas canvas, const Table *table, Rect rect);
/* Holds every pixel that the feature or its shadow changes. */
Rect terrain_feature_bounds(const Camera *camera, const Feature *feature);

/* Outlines the shape that the rules use, for the feature under the pointer. */
void terrain_draw_outline(const Canvas *canvas, const Feature *feature);
Rect terrain_outline_bounds(const Camera *camera, const Feature *feature);
