/* Small text from kept pictures of its glyphs. Cairo 1.16 keeps such pictures too, but puts each on
 * a whole pixel, which spaces small text unevenly; these are kept for each quarter of one. */
#pragma once

#include <cairo.h>

typedef struct Glyphs Glyphs;

Glyphs *glyphs_new(void);
/* Accepts NULL. */
void glyphs_free(Glyphs *glyphs);

/* As cairo_show_text, for an image surface and a current point on a whole row of pixels. */
void glyphs_show(Glyphs *glyphs, cairo_t *cr, const char *text);
