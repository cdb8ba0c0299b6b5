/* The bundled fonts and icons, and drawing with them. Sizes and places are in the user space of
 * `cr`. An Art serves one thread at a time. */
#pragma once

#include "base/error.h"
#include "core/table.h"
#include "render/photo.h"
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
/* How many bytes of `text` go on a line of that width: whole words if it can, and one character at
 * least. A newline ends the line. */
size_t art_text_fit(const Art *art, Font font, double size, const char *text, double width);
/* `at.x` is where the text is aligned, and `at.y` is halfway up its capitals. */
void art_draw_text(const Art *art, cairo_t *cr, TextStyle style, Vec at, const char *text);

/* Hears of each line drawn on a surface. The current point of `cr` is the start of its baseline. */
typedef struct {
    void (*hear)(void *context, cairo_t *cr, double size, double width, const char *text);
    void *context;
} TextListener;

/* `listener` must last as long as the surface is drawn on. */
void art_listen(cairo_surface_t *surface, TextListener *listener);

bool art_has_icon(const Art *art, const char *name);
/* Fills a square of side `size`. A name that is not known draws "warrior". */
void art_draw_icon(const Art *art, cairo_t *cr, const char *name, Vec centre, double size,
                   Colour colour);

/* Fills a disc with a player's picture. False, with nothing drawn, if `path` is NULL or cannot be
 * read. */
bool art_draw_portrait(const Art *art, cairo_t *cr, const char *path, Vec centre, double radius);

/* The Art keeps the reference. */
cairo_surface_t *art_texture(const Art *art, Texture texture);

/* Loads the table's own picture, if it has one, in place of any other table's. On failure the table
 * is drawn with its plain ground. */
bool art_load_photo(Art *art, const Table *table, Error *err);
/* NULL unless the table's picture is the one loaded. */
const Photo *art_photo(const Art *art, const Table *table);
