/* Brief animations. `progress` runs from 0 to 1, and the bounds hold for all of it. */
#pragma once

#include "render/canvas.h"

/* A missile flies along the path and strikes at its end. */
void effect_draw_shot(const Canvas *canvas, const Path *path, double progress);
Rect effect_shot_bounds(const Camera *camera, const Path *path);

/* A burst that draws the eye to a spot. */
void effect_draw_flash(const Canvas *canvas, Point at, Colour colour, double progress);
Rect effect_flash_bounds(const Camera *camera, Point at);

/* Rings that spread from a spot, large enough for a room to see. */
void effect_draw_ping(const Canvas *canvas, Point at, double progress);
Rect effect_ping_bounds(const Camera *camera, Point at);

/* A presenter's arrow, bolder than any that the rules draw. It does not move. */
void effect_draw_arrow(const Canvas *canvas, Point from, Point to);
Rect effect_arrow_bounds(const Camera *camera, Point from, Point to);
