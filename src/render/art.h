/* The bundled fonts and icons, and drawing with them. Sizes and places are in the user space of
 * `cr`. An Art serves one thread at a time. */
#pragma once

#include "base/error.h"
#include "render/rect.h"
#include "render/texture.h"
#include "render/theme.h"

typedef struct Art Art;

/* Reads fonts/ and icons/ in the assets folder. NULL on failure, which names the file. */
Art *art_load(const char *assets_folder, Error *err);
void art_free(Art *art);

typedef enum { FONT_REGULAR, FONT_MEDIUM, FONT_TITLE, FONT_COUNT } Font;
typedef enum { ALIGN_LEFT, ALIGN_CENTRE, ALIGN_RIGHT } Align;

typedef struct {
    Font font;
    double size; /* of the em */
    Colour colour;
    Align align;
} TextStyle;

/* The file within the assets folder, such as "fonts/Roboto-Regular.ttf". */
const char *art_font_file(Font font);

/* Text is one line of valid UTF-8. Its width is in proportion to its size. */
double art_text_width(const Art *art, Font font, double size, const char *text);
/* `at.x` is where the text is aligned, and `at.y` is halfway up its capitals. */
void art_draw_text(const Art *art, cairo_t *cr, TextStyle style, Vec at, const char *text);

bool art_has_icon(const Art *art, const char *name);
/* Fills a square of side `size`. A name that is not known draws "warrior". */
void art_draw_icon(const Art *art, cairo_t *cr, const char *name, Vec centre, double size,
                   Colour colour);

/* The Art keeps the reference. */
cairo_surface_t *art_texture(const Art *art, Texture texture);
