#include "render/glyphs.h"

#include <stdlib.h>

#include "base/memory.h"
#include "render/rect.h"

enum { SLOTS = 2048, PHASES = 4, LARGEST_SIZE = 48 };

typedef struct {
    const cairo_font_face_t *face;
    double size;
    unsigned long index;
    int phase;
    cairo_surface_t *mask; /* NULL in a free slot */
    Vec corner;            /* from the glyph's origin */
} Glyph;

struct Glyphs {
    Glyph slots[SLOTS];
};

Glyphs *glyphs_new(void)
{
    return memory_zeroed(1, sizeof(Glyphs));
}

void glyphs_free(Glyphs *glyphs)
{
    for (int i = 0; glyphs && i < SLOTS; i++) {
        cairo_surface_destroy(glyphs->slots[i].mask);
    }
    free(glyphs);
}

static void render(Glyph *glyph, cairo_scaled_font_t *font)
{
    const cairo_glyph_t placed = {glyph->index, (double)glyph->phase / PHASES, 0};
    cairo_text_extents_t ink;
    cairo_scaled_font_glyph_extents(font, &placed, 1, &ink);
    const Rect box = rect_whole(
        rect_grow((Rect){placed.x + ink.x_bearing, ink.y_bearing, ink.width, ink.height}, 0.5));
    glyph->corner = (Vec){box.x, box.y};
    glyph->mask = cairo_image_surface_create(CAIRO_FORMAT_A8, (int)box.width, (int)box.height);
    cairo_t *cr = cairo_create(glyph->mask);
    cairo_translate(cr, -box.x, -box.y);
    cairo_set_scaled_font(cr, font);
    cairo_glyph_path(cr, &placed, 1);
    cairo_fill(cr);
    cairo_destroy(cr);
}

/* Each has one slot, which it takes from any other. */
static const Glyph *find(Glyphs *glyphs, cairo_scaled_font_t *font, Glyph wanted)
{
    const uintptr_t style = (uintptr_t)(wanted.size * 8) + (uintptr_t)wanted.face / 64;
    Glyph *slot =
        &glyphs->slots[(wanted.index * PHASES + (unsigned)wanted.phase + style * 389) % SLOTS];
    if (slot->face != wanted.face || slot->size != wanted.size || slot->index != wanted.index ||
        slot->phase != wanted.phase) {
        cairo_surface_destroy(slot->mask);
        *slot = wanted;
        render(slot, font);
    }
    return slot;
}

static bool keeps_pixels(const cairo_matrix_t *matrix)
{
    return matrix->xx == 1 && matrix->yy == 1 && matrix->xy == 0 && matrix->yx == 0 &&
           matrix->x0 == round(matrix->x0) && matrix->y0 == round(matrix->y0);
}

void glyphs_show(Glyphs *glyphs, cairo_t *cr, const char *text)
{
    cairo_matrix_t matrix, size;
    cairo_get_matrix(cr, &matrix);
    cairo_get_font_matrix(cr, &size);
    if (!keeps_pixels(&matrix) || size.yy > LARGEST_SIZE) {
        cairo_text_path(cr, text);
        cairo_set_fill_rule(cr, CAIRO_FILL_RULE_WINDING);
        cairo_fill(cr);
        return;
    }
    cairo_scaled_font_t *font = cairo_get_scaled_font(cr);
    cairo_glyph_t *run = NULL;
    int count = 0;
    Vec at;
    cairo_get_current_point(cr, &at.x, &at.y);
    cairo_scaled_font_text_to_glyphs(font, at.x, at.y, text, -1, &run, &count, NULL, NULL, NULL);
    for (int i = 0; i < count; i++) {
        const double x = round(run[i].x * PHASES) / PHASES;
        const Glyph *glyph = find(glyphs, font,
                                  (Glyph){cairo_get_font_face(cr), size.yy, run[i].index,
                                          .phase = (int)((x - floor(x)) * PHASES)});
        cairo_mask_surface(cr, glyph->mask, floor(x) + glyph->corner.x, at.y + glyph->corner.y);
    }
    cairo_glyph_free(run);
    cairo_new_path(cr);
}
