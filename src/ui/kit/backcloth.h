/* The terrain as a kept picture. Painting it takes many frames' time, so where the camera has just
 * arrived it is made from an earlier picture, and sharpened a band at a time. */
#pragma once

#include "ui/kit/layer.h"

/* What is to be shown, and how. */
typedef struct {
    const Art *art;
    const Table *table;
    Camera camera;
    Theme theme;
} Prospect;

/* A zeroed one is empty. */
typedef struct {
    Camera camera; /* of `layer` */
    Layer layer;
    Rect sharp;     /* the part of it that is truly painted */
    Layer overview; /* the whole table, as it last was in view */
    Camera overview_camera;
    bool overview_stale;
} Backcloth;

/* Call before the camera moves. It keeps the picture as the overview, if it will serve as one. */
void backcloth_remember(Backcloth *cloth, const Table *table);
/* Paints the overview, if there is none. */
void backcloth_survey(Backcloth *cloth, const Prospect *prospect);

/* Each brings the picture roughly to the prospect's camera: after a zoom; and after a pan, or from
 * nothing. `spare` is as large as the viewport, and loses its picture. */
void backcloth_zoom(Backcloth *cloth, const Prospect *prospect, Layer *spare);
void backcloth_pan(Backcloth *cloth, const Prospect *prospect);

/* Paints that part truly, as when the terrain there has changed. */
void backcloth_repaint(Backcloth *cloth, const Prospect *prospect, Rect part);
bool backcloth_is_sharp(const Backcloth *cloth);
/* Paints one more band, or all that is left, and returns it. */
Rect backcloth_sharpen(Backcloth *cloth, const Prospect *prospect, bool at_once);

/* A picture of the table, and the camera that it was made with. */
typedef struct {
    const Layer *layer;
    const Camera *camera;
} Likeness;

/* Stretches the picture to the prospect's camera, with the overview round it.
 */
void backcloth_stretch(const Backcloth *cloth, const Prospect *prospect, Likeness picture,
                       cairo_t *cr, cairo_filter_t filter);
void backcloth_free(Backcloth *cloth);
