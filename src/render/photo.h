/* A player's own picture, for the ground. Others use it through art.h. */
#pragma once

#include <cairo.h>
#include <stdio.h>

#include "base/error.h"
#include "render/rect.h"

enum { PHOTO_MAX_SIDE = 16000, PHOTO_MAX_MEGAPIXELS = 160 };
#define PHOTO_EXTENSIONS ".png .jpg .jpeg .webp"

typedef struct Photo Photo;

/* NULL on failure, which names the file. Its size is checked before it is decoded. */
Photo *photo_load(const char *path, Error *err);
/* Accepts NULL. */
void photo_free(Photo *photo);
/* Covers `onto` without stretching it, so some may be cut off. An upright picture is laid on its
 * side for a wide table. */
void photo_paint(const Photo *photo, cairo_t *cr, Rect onto);

/* `image` is CAIRO_FORMAT_RGB24. */
bool photo_write_jpeg(cairo_surface_t *image, int quality, FILE *out);
/* The same into memory, for free(). NULL on failure. */
char *photo_jpeg(cairo_surface_t *image, int quality, size_t *size);
