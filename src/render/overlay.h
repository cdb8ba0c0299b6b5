/* Marks on the table: paths, areas, rings, sectors and ghosts. labels.h draws their labels. */
#pragma once

#include "core/setup.h"
#include "render/canvas.h"

/* A ROLE_MEASURE path gets a tick across each end, like a tape. */
void overlay_draw(const Canvas *canvas, const Setup *setup, const Marks *marks);
/* Holds every pixel that overlay_draw may change. */
Rect overlay_bounds(const Camera *camera, const Setup *setup, const Marks *marks);
