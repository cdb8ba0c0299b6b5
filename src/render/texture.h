/* Seamless tiles of see-through light and shade, which make any flat colour look weathered. */
#pragma once

#include <cairo.h>

enum { TEXTURE_SIDE = 256 }; /* pixels */

typedef enum {
    TEXTURE_MOTTLE, /* broad, soft patches */
    TEXTURE_GRAIN,  /* fine speckle */
    TEXTURE_COUNT
} Texture;

/* The same every time. The caller destroys it. */
cairo_surface_t *texture_make(Texture texture);
