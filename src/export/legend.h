/* The key to a map: the two sides, the scenario's own pieces, and each kind of terrain. */
#pragma once

#include "export/tableau.h"
#include "render/canvas.h"

/* Sets out what is in `region` in rows, from the top of `room`, and returns their height. With no
 * `cr` it only measures. Samples of terrain are drawn in `map_theme`. */
double legend_draw(const Canvas *canvas, Theme map_theme, const Tableau *tableau, Box region,
                   Rect room);
/* A sample of terrain like that feature of the table. */
void legend_draw_sample(Canvas canvas, const Table *table, const Feature *like, Rect rect);
