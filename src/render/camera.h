/* Which part of the table is seen, and where. Pixels are those of the surface drawn on. */
#pragma once

#include "core/table.h"
#include "render/rect.h"

typedef struct {
    Rect viewport;   /* all that the board may draw on, its rulers included */
    double ui_scale; /* of text, lines and badges: 1 suits 1920x1080, and 2 suits 3840x2160 */
    double zoom;     /* pixels to one Length */
    Vec origin;      /* the pixel of the table's north-west corner */
    Length ceiling;  /* floors above this level are cut away; LENGTH_LIMIT shows them all */
} Camera;

/* The whole table in the middle of the viewport, with at least `margin` pixels on every side.
 * The rulers lie in that margin if it is RULER_BREADTH * ui_scale or more. */
Camera camera_fit(const Table *table, Rect viewport, double margin, double ui_scale);

Vec camera_to_pixel(const Camera *camera, Vec on_table);
/* Kept within LENGTH_LIMIT. */
Point camera_to_table(const Camera *camera, Vec pixel);
Rect camera_box_to_pixels(const Camera *camera, Box box);

/* These keep some of the table in the middle of the viewport, and `origin` on a whole pixel, so
 * that after a pan a cached layer can be copied across and only the new strips drawn. */

/* Keeps the spot under `pixel` there. Stops when the table fills half of the viewport, and when
 * some five inches fill it. */
void camera_zoom(Camera *camera, const Table *table, Vec pixel, double factor);
void camera_pan(Camera *camera, const Table *table, Vec by_pixels);
void camera_centre_on(Camera *camera, const Table *table, Point point);

/* Whether a layer drawn with one serves for the other, their ceilings apart. */
bool camera_equal(const Camera *a, const Camera *b);
