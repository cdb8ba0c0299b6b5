/* An opaque picture that is kept between frames, and drawn on in the window's own pixels. */
#pragma once

#include "render/canvas.h"

/* A zeroed one is empty. */
typedef struct {
    cairo_surface_t *surface;
    Rect place;
} Layer;

/* True if the layer had to move or change size, which loses its picture. */
bool layer_place(Layer *layer, Rect place);
void layer_free(Layer *layer);
/* A context clipped to `part`, for cairo_destroy. */
cairo_t *layer_open(const Layer *layer, Rect part);
/* Copies it to `cr`, moved by whole pixels. */
void layer_paint(const Layer *layer, cairo_t *cr, Vec shift);
