/* Scales in the table's unit along its north and west edges. When an edge leaves the viewport its
 * ruler stays behind, over the table. */
#pragma once

#include "render/canvas.h"

enum { RULER_BREADTH = 26 }; /* pixels, at a ui_scale of 1 */

/* Opaque, so they may be drawn again over themselves. */
void rulers_draw(const Canvas *canvas, const Table *table);
