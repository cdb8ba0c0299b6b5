/* Interface text, set by SDL2_ttf and kept, since most of it is the same from frame to frame.
 * Everything here is in pixels. */
#pragma once

#include "render/art.h"

typedef enum {
    TYPE_DISPLAY,
    TYPE_TITLE,
    TYPE_HEADING,
    TYPE_LEAD,
    TYPE_PROSE,
    TYPE_STRONG,
    TYPE_BODY,
    TYPE_SMALL,
    TYPE_CAPTION,
    TYPE_COUNT
} Type;

typedef struct Typesetter Typesetter;

/* NULL on failure, which names the font. */
Typesetter *typesetter_new(const char *assets_folder, Error *err);
void typesetter_free(Typesetter *setter);
void typesetter_set_scale(Typesetter *setter, double scale);

/* From one line to the next, at a scale of 1. */
double type_leading(Type type);
double typeset_width(Typesetter *setter, Type type, const char *text);
/* In the source of `cr`. `at` is the left end, halfway up the capitals. */
void typeset_draw(Typesetter *setter, cairo_t *cr, Type type, Vec at, const char *text);
