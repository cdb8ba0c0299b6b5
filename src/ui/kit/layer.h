/* An opaque picture that is kept between frames, and drawn on in the window's own pixels. */
#pragma once

#include "render/canvas.h"

/* A zeroed one is empty. */
typedef struct {
    cairo_surface_t *surface;
    Rect place;
    uint32_t *pixels; /* twice as many as the picture has, so that it can slide along them */
    ptrdiff_t start;
} Layer;

bool layer_lies_at(const Layer *layer, Rect place);
/* True if the layer had to move or change size, which loses its picture. */
bool layer_place(Layer *layer, Rect place);
void layer_free(Layer *layer);
/* A context clipped to `part`, for cairo_destroy. */
cairo_t *layer_open(const Layer *layer, Rect part);
void layer_paint(const Layer *layer, cairo_t *cr);
/* Copies it onto `place`, which is in whole pixels. */
void layer_stretch(const Layer *layer, cairo_t *cr, Rect place, cairo_filter_t filter);

/* What a scroll leaves to be drawn. Either may be empty. */
typedef struct {
    Rect side, end;
} Strips;

/* Moves its picture within it, by whole pixels. */
Strips layer_scroll(Layer *layer, Vec shift);
