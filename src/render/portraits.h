/* Players' own pictures for their pieces, as small squares. Others draw them through art.h. */
#pragma once

#include "render/photo.h"

typedef struct Portraits Portraits;

Portraits *portraits_new(void);
/* Accepts NULL. */
void portraits_free(Portraits *portraits);
/* Reads the file when it is first asked for. NULL if it cannot be read. */
cairo_surface_t *portraits_find(Portraits *portraits, const char *path);

/* Writes the small square of the picture at `original`, as a JPEG. */
bool portrait_save(const char *original, const char *path, Error *err);
