#include "ui/kit/typeset.h"

#include <SDL_ttf.h>
#include <stdlib.h>

#include "base/memory.h"
#include "store/file.h"
#include "ui/kit/stamp.h"

enum { CACHE_SLOTS = 8192, CACHE_MOST = CACHE_SLOTS / 2 };

static const struct {
    Font font;
    double size, leading;
} TYPES[TYPE_COUNT] = {
    [TYPE_DISPLAY] = {FONT_TITLE, 64, 76},    [TYPE_TITLE] = {FONT_TITLE, 38, 48},
    [TYPE_HEADING] = {FONT_TITLE, 23, 30},    [TYPE_LEAD] = {FONT_MEDIUM, 20, 28},
    [TYPE_PROSE] = {FONT_REGULAR, 18, 28},    [TYPE_STRONG] = {FONT_MEDIUM, 16, 22},
    [TYPE_BODY] = {FONT_REGULAR, 16, 22},     [TYPE_SMALL] = {FONT_REGULAR, 14.5, 20},
    [TYPE_CAPTION] = {FONT_MEDIUM, 13.5, 18},
};

typedef struct {
    Stamp key; /* 0 in a free slot */
    int width;
    cairo_surface_t *mask; /* NULL until it is first drawn */
} Line;

struct Typesetter {
    double scale;
    char *files[FONT_COUNT]; /* in memory, since each glyph is read every time that it is set */
    TTF_Font *fonts[TYPE_COUNT];
    double middles[TYPE_COUNT]; /* from the top of a line to halfway up its capitals */
    int line_count;
    Line lines[CACHE_SLOTS];
};

static void forget_lines(Typesetter *setter)
{
    for (int i = 0; i < CACHE_SLOTS; i++) {
        cairo_surface_destroy(setter->lines[i].mask);
        setter->lines[i] = (Line){0};
    }
    setter->line_count = 0;
}

/* Once for each type that uses it. */
static bool open_font(Typesetter *setter, Font font, const char *path, Error *err)
{
    size_t size = 0;
    setter->files[font] = file_read(path, &size, err);
    for (Type type = 0; setter->files[font] && type < TYPE_COUNT; type++) {
        if (TYPES[type].font != font) {
            continue;
        }
        setter->fonts[type] = TTF_OpenFontRW(SDL_RWFromConstMem(setter->files[font], (int)size), 1,
                                             (int)TYPES[type].size);
        if (!setter->fonts[type]) {
            return fail(err, ERR_IO, "%s: %s", path, TTF_GetError());
        }
        TTF_SetFontHinting(setter->fonts[type], TTF_HINTING_LIGHT_SUBPIXEL);
    }
    return setter->files[font] != NULL;
}

Typesetter *typesetter_new(const char *assets_folder, Error *err)
{
    Typesetter *setter = memory_zeroed(1, sizeof *setter);
    if (TTF_Init() != 0) {
        error_set(err, ERR_INTERNAL, "", "Text cannot be set up: %s", TTF_GetError());
        free(setter);
        return NULL;
    }
    for (Font font = 0; font < FONT_COUNT; font++) {
        if (!open_font(setter, font, file_path("%s/%s", assets_folder, art_font_file(font)).text,
                       err)) {
            typesetter_free(setter);
            return NULL;
        }
    }
    return setter;
}

void typesetter_free(Typesetter *setter)
{
    if (!setter) {
        return;
    }
    forget_lines(setter);
    for (Type type = 0; type < TYPE_COUNT; type++) {
        TTF_CloseFont(setter->fonts[type]);
    }
    for (Font font = 0; font < FONT_COUNT; font++) {
        free(setter->files[font]);
    }
    TTF_Quit();
    free(setter);
}

void typesetter_set_scale(Typesetter *setter, double scale)
{
    if (scale == setter->scale) {
        return;
    }
    setter->scale = scale;
    forget_lines(setter);
    for (Type type = 0; type < TYPE_COUNT; type++) {
        TTF_Font *font = setter->fonts[type];
        int capital = 0;
        TTF_SetFontSize(font, (int)ceil(TYPES[type].size * scale - 0.51));
        TTF_GlyphMetrics32(font, 'H', NULL, NULL, NULL, &capital, NULL);
        setter->middles[type] = TTF_FontAscent(font) - capital / 2.0;
    }
}

double type_leading(Type type)
{
    return TYPES[type].leading;
}

static Line *find_line(Typesetter *setter, Type type, const char *text)
{
    if (setter->line_count == CACHE_MOST) {
        forget_lines(setter);
    }
    const Stamp key = stamp_text(stamp_number(0, type), text) | 1U;
    size_t slot = (key >> 1U) % CACHE_SLOTS;
    while (setter->lines[slot].key && setter->lines[slot].key != key) {
        slot = (slot + 1) % CACHE_SLOTS;
    }
    Line *line = &setter->lines[slot];
    if (!line->key) {
        line->key = key;
        setter->line_count++;
        TTF_SizeUTF8(setter->fonts[type], text, &line->width, NULL);
    }
    return line;
}

double typeset_width(Typesetter *setter, Type type, const char *text)
{
    return find_line(setter, type, text)->width;
}

/* A shaded rendering has one byte a pixel, which is the coverage that a mask wants. */
static cairo_surface_t *render_mask(TTF_Font *font, const char *text)
{
    SDL_Surface *shaded = TTF_RenderUTF8_Shaded(font, text, (SDL_Color){255, 255, 255, 255},
                                                (SDL_Color){0, 0, 0, 255});
    if (!shaded) {
        return NULL;
    }
    cairo_surface_t *mask = cairo_image_surface_create(CAIRO_FORMAT_A8, shaded->w, shaded->h);
    unsigned char *rows = cairo_image_surface_get_data(mask);
    for (int y = 0; rows && y < shaded->h; y++) {
        memcpy(rows + y * cairo_image_surface_get_stride(mask),
               (const unsigned char *)shaded->pixels + y * shaded->pitch, (size_t)shaded->w);
    }
    cairo_surface_mark_dirty(mask);
    SDL_FreeSurface(shaded);
    return mask;
}

void typeset_draw(Typesetter *setter, cairo_t *cr, Type type, Vec at, const char *text)
{
    Line *line = find_line(setter, type, text);
    if (!line->mask) {
        line->mask = render_mask(setter->fonts[type], text);
    }
    if (line->mask) {
        cairo_mask_surface(cr, line->mask, round(at.x), round(at.y - setter->middles[type]));
    }
}
