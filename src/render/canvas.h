/* What every layer of the board is drawn with. From the bottom, the layers are terrain.h,
 * overlay.h, rulers.h, regiment.h, token.h, effects.h and labels.h; board.h draws a still scene.
 *
 * The user space of `cr` must be the camera's pixels. A layer keeps to the viewport and to the
 * clip of `cr`, skips what lies outside them, and leaves the state of `cr` as it found it. */
#pragma once

#include "render/art.h"
#include "render/camera.h"

typedef struct {
    cairo_t *cr;
    const Art *art;
    Camera camera;
    Theme theme;
} Canvas;

/* Saves the state of `cr` and clips to the viewport. Returns the pixels that can still change. */
Rect canvas_begin(const Canvas *canvas);
void canvas_end(const Canvas *canvas);

#define FULL_CIRCLE 6.283185307179586 /* radians */

/* Each of these adds one figure to the path of `cr`. */
void trace_line(cairo_t *cr, Vec from, Vec to);
void trace_rect(cairo_t *cr, Rect rect);
void trace_circle(cairo_t *cr, Vec centre, double radius);
void trace_rounded(cairo_t *cr, Rect rect, double corner_radius);
void trace_polygon(cairo_t *cr, const Vec *points, int count);
/* A disc, a polygon, or the spine of a chain, in the camera's pixels. */
void trace_shape(const Canvas *canvas, const Shape *shape);

/* These use up the path of `cr`. */
void paint_fill(cairo_t *cr, Colour colour);
void paint_stroke(cairo_t *cr, Colour colour, double width);
/* A stroke with a dark edge `casing` wide, so that it shows on any ground. */
void paint_cased_stroke(cairo_t *cr, Colour colour, double width, double casing);
/* The same, with the edge in the theme's background. */
void canvas_cased_stroke(const Canvas *canvas, Colour colour, double width, double casing);
