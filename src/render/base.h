/* The base of one token, in pixels: its outline, and the face that is painted on it. */
#pragma once

#include "core/piece.h"
#include "render/canvas.h"

typedef struct {
    Vec centre;
    Vec half;       /* of its width, and of its depth */
    bool is_round;  /* then both halves are its radius */
    double heading; /* radians clockwise from north */
} Base;

typedef struct {
    const PieceInfo *info;
    const char *text; /* in place of the icon, unless empty */
    bool is_fallen;
    bool is_cargo; /* lies on a vehicle, so an item with a picture of its own needs no disc */
} BaseFace;

static inline double base_inner_radius(Base base)
{
    return fmin(base.half.x, base.half.y);
}

/* Of length 1. */
static inline Vec base_ahead(Base base)
{
    return (Vec){sin(base.heading), -cos(base.heading)};
}

/* True to scale. */
Base base_on_table(const Camera *camera, Footprint footprint, Pose pose);

/* Adds the outline, `grow` pixels outside the true one, to the path. */
void base_trace(cairo_t *cr, Base base, double grow);
Rect base_bounds(Base base);
/* Just inside the outline, the side's pattern: dashes for the first, a solid line for the second.
 */
void base_paint_rim(cairo_t *cr, Base base, Side side, Colour colour, double width);
/* Paints nothing outside the true outline. */
void base_paint(const Art *art, cairo_t *cr, Base base, BaseFace face);
