/* A picture as a PNG, JPEG, SVG or PDF file. It needs no display, and may run on any thread that
 * has an Art of its own. */
#pragma once

#include "export/picture.h"
#include "export/sink.h"

#define PICTURE_EXTENSIONS ".png .jpg .jpeg .svg .pdf"

/* Writes the format that the name asks for. On failure, a file that was there is as it was. */
bool picture_save(const Picture *picture, const char *path, Labour *labour, Error *err);
bool picture_write_jpeg(const Picture *picture, int quality, Sink *sink);

/* A PDF surface, measured in points, with nothing in its metadata but the title and our name. */
cairo_surface_t *pdf_begin(Sink *sink, Vec size, const char *title);
/* Destroys `cr` and its surface, and says whether all went well. */
bool surface_finish(cairo_t *cr);
