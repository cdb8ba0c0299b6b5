/* Marks on the table: paths, areas, rings, sectors and ghosts. labels.h draws their labels. */
#pragma once

#include "core/setup.h"
#include "render/regiment.h"

typedef enum {
    OVERLAY_ALL,
    OVERLAY_FLAT,   /* areas, outlines and sectors, which look best under the tokens */
    OVERLAY_RAISED, /* paths, rings and the ghosts of single pieces */
    OVERLAY_GHOST_UNITS
} OverlayPart;

/* A ROLE_MEASURE path gets a tick across each end, like a tape. A vehicle's ghost looks as it does
 * in `scene`, with all that is aboard. An area is drawn only where its level is in view. */
void overlay_draw(const Canvas *canvas, const Setup *setup, const Scene *scene, const Marks *marks,
                  OverlayPart part);
/* Holds every pixel that overlay_draw may change. */
Rect overlay_bounds(const Camera *camera, const Setup *setup, const Marks *marks);

/* The handle by which a piece is turned, in pixels: a knob on a stalk from the piece's front. */
typedef struct {
    Vec root, at;
    bool lit; /* under the pointer, or held */
} Knob;

void overlay_draw_knob(const Canvas *canvas, Knob knob);
Rect overlay_knob_bounds(const Camera *camera, Knob knob);

typedef struct {
    Regiment regiment;
    Role verdict;
} GhostUnit;

/* What OVERLAY_GHOST_UNITS draws, for those who keep a picture of each. Returns how many. */
int overlay_ghost_units(const Setup *setup, const Marks *marks, GhostUnit *units, int most);
