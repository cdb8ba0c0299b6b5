#include "render/art.h"

#include <cairo-ft.h>
#include <stdlib.h>

#include "base/memory.h"
#include "base/text.h"
#include "render/canvas.h"
#include "render/glyphs.h"
#include "render/icons.h"
#include "render/portraits.h"

enum { ASSET_PATH_SIZE = 4096, MEASURING_SIZE = 256 };

static const char FALLBACK_ICON[] = "warrior";

typedef struct {
    cairo_font_face_t *face;
    cairo_scaled_font_t *measure; /* at MEASURING_SIZE */
    double capital_height;        /* as a fraction of the em */
} Typeface;

struct Art {
    cairo_font_options_t *unhinted;
    Typeface fonts[FONT_COUNT];
    cairo_surface_t **textures; /* each made when it is first wanted */
    Glyphs *glyphs;
    Icons icons;
    Portraits *portraits;
    Photo *photo;
    char photo_path[TABLE_PICTURE_PATH_SIZE];
};

static const cairo_user_data_key_t LISTENER = {0};

const char *art_font_file(Font font)
{
    static const char *const files[FONT_COUNT] = {
        [FONT_REGULAR] = "fonts/Roboto-Regular.ttf",
        [FONT_MEDIUM] = "fonts/Roboto-Medium.ttf",
        [FONT_TITLE] = "fonts/Vollkorn-Bold.ttf",
    };
    return files[font];
}

static void close_freetype(void *library)
{
    FT_Done_FreeType(library);
}

/* Cairo's caches may keep a face after its Art has gone, so each face owns a FreeType of its own,
 * which is closed when Cairo lets go. */
static cairo_font_face_t *open_face(const char *path)
{
    static const cairo_user_data_key_t owner = {0};
    FT_Library library = NULL;
    FT_Face file = NULL;
    if (FT_Init_FreeType(&library) != 0) {
        return NULL;
    }
    if (FT_New_Face(library, path, 0, &file) == 0) {
        cairo_font_face_t *face = cairo_ft_font_face_create_for_ft_face(file, 0);
        if (cairo_font_face_set_user_data(face, &owner, library, close_freetype) == 0) {
            return face;
        }
        cairo_font_face_destroy(face);
    }
    close_freetype(library);
    return NULL;
}

static bool load_font(Art *art, Font font, const char *folder, Error *err)
{
    char path[ASSET_PATH_SIZE];
    TEXT_FORMAT(path, "%s/%s", folder, art_font_file(font));
    Typeface *typeface = &art->fonts[font];
    typeface->face = open_face(path);
    if (!typeface->face) {
        return fail(err, ERR_IO, "%s: the font is missing or damaged", path);
    }
    cairo_matrix_t size;
    cairo_matrix_t identity;
    cairo_matrix_init_scale(&size, MEASURING_SIZE, MEASURING_SIZE);
    cairo_matrix_init_identity(&identity);
    typeface->measure = cairo_scaled_font_create(typeface->face, &size, &identity, art->unhinted);
    cairo_text_extents_t capital;
    cairo_scaled_font_text_extents(typeface->measure, "H", &capital);
    typeface->capital_height = -capital.y_bearing / MEASURING_SIZE;
    return true;
}

static bool load_icons(Art *art, const char *folder, Error *err)
{
    char filled[ASSET_PATH_SIZE];
    char stroked[ASSET_PATH_SIZE];
    TEXT_FORMAT(filled, "%s/icons/game-icons.txt", folder);
    TEXT_FORMAT(stroked, "%s/icons/lucide.txt", folder);
    if (!icons_read(&art->icons, filled, ICON_FILLED, err) ||
        !icons_read(&art->icons, stroked, ICON_STROKED, err)) {
        return false;
    }
    return art_has_icon(art, FALLBACK_ICON) ||
           fail(err, ERR_BAD_INPUT, "%s: there is no \"%s\" icon", filled, FALLBACK_ICON);
}

Art *art_load(const char *assets_folder, Error *err)
{
    Art *art = memory_zeroed(1, sizeof *art);
    art->portraits = portraits_new();
    art->glyphs = glyphs_new();
    art->textures = memory_zeroed(TEXTURE_COUNT, sizeof(cairo_surface_t *));
    art->unhinted = cairo_font_options_create();
    cairo_font_options_set_antialias(art->unhinted, CAIRO_ANTIALIAS_GRAY);
    cairo_font_options_set_hint_style(art->unhinted, CAIRO_HINT_STYLE_NONE);
    cairo_font_options_set_hint_metrics(art->unhinted, CAIRO_HINT_METRICS_OFF);
    bool ok = true;
    for (Font font = FONT_REGULAR; ok && font < FONT_COUNT; font++) {
        ok = load_font(art, font, assets_folder, err);
    }
    if (!ok || !load_icons(art, assets_folder, err)) {
        art_free(art);
        return NULL;
    }
    return art;
}

void art_free(Art *art)
{
    if (!art) {
        return;
    }
    for (int i = 0; i < FONT_COUNT; i++) {
        cairo_scaled_font_destroy(art->fonts[i].measure);
        cairo_font_face_destroy(art->fonts[i].face);
    }
    for (int i = 0; i < TEXTURE_COUNT; i++) {
        cairo_surface_destroy(art->textures[i]);
    }
    free(art->textures);
    cairo_font_options_destroy(art->unhinted);
    glyphs_free(art->glyphs);
    icons_free(&art->icons);
    portraits_free(art->portraits);
    photo_free(art->photo);
    free(art);
}

cairo_surface_t *art_texture(const Art *art, Texture texture)
{
    if (!art->textures[texture]) {
        art->textures[texture] = texture_make(texture);
    }
    return art->textures[texture];
}

bool art_load_photo(Art *art, const Table *table, Error *err)
{
    if (!table->picture[0] || art_photo(art, table)) {
        return true;
    }
    Photo *photo = photo_load(table->picture, err);
    if (photo) {
        photo_free(art->photo);
        art->photo = photo;
        TEXT_COPY(art->photo_path, table->picture);
    }
    return photo != NULL;
}

const Photo *art_photo(const Art *art, const Table *table)
{
    return text_equal(art->photo_path, table->picture) ? art->photo : NULL;
}

double art_text_width(const Art *art, Font font, double size, const char *text)
{
    cairo_text_extents_t extents;
    cairo_scaled_font_text_extents(art->fonts[font].measure, text, &extents);
    return extents.x_advance * size / MEASURING_SIZE;
}

size_t art_text_fit(const Art *art, Font font, double size, const char *text, double width)
{
    size_t length = 0, words = 0;
    while (text[length] && text[length] != '\n') {
        char character[8];
        const size_t next = text_next(text, length);
        TEXT_FORMAT(character, "%.*s", (int)(next - length), text + length);
        words = text[length] == ' ' ? length : words;
        width -= art_text_width(art, font, size, character);
        if (width < 0 && length > 0) {
            return words ? words : length;
        }
        length = next;
    }
    return length;
}

void art_listen(cairo_surface_t *surface, TextListener *listener)
{
    cairo_surface_set_user_data(surface, &LISTENER, listener, NULL);
}

void art_draw_text(const Art *art, cairo_t *cr, TextStyle style, Vec at, const char *text)
{
    const Typeface *typeface = &art->fonts[style.font];
    if (style.size <= 0) {
        return; /* Cairo would put `cr` out of use */
    }
    if (style.align != ALIGN_LEFT) {
        const double width = art_text_width(art, style.font, style.size, text);
        at.x -= style.align == ALIGN_CENTRE ? width / 2 : width;
    }
    cairo_save(cr);
    cairo_set_font_face(cr, typeface->face);
    cairo_set_font_options(cr, art->unhinted);
    cairo_set_font_size(cr, style.size);
    colour_use(cr, style.colour);
    cairo_new_path(cr);
    const bool in_pixels = cairo_surface_get_type(cairo_get_target(cr)) == CAIRO_SURFACE_TYPE_IMAGE;
    const double baseline = at.y + typeface->capital_height * style.size / 2;
    cairo_move_to(cr, at.x, in_pixels ? round(baseline) : baseline);
    const TextListener *listener = cairo_surface_get_user_data(cairo_get_target(cr), &LISTENER);
    if (listener) {
        listener->hear(listener->context, cr, style.size,
                       art_text_width(art, style.font, style.size, text), text);
    }
    if (in_pixels) {
        glyphs_show(art->glyphs, cr, text);
    } else {
        cairo_show_text(cr, text);
        cairo_new_path(cr);
    }
    cairo_restore(cr);
}

bool art_draw_portrait(const Art *art, cairo_t *cr, const char *path, Vec centre, double radius)
{
    cairo_surface_t *square = path && radius > 0 ? portraits_find(art->portraits, path) : NULL;
    if (!square) {
        return false;
    }
    const double half = cairo_image_surface_get_width(square) / 2.0;
    cairo_save(cr);
    cairo_translate(cr, centre.x, centre.y);
    cairo_scale(cr, radius / half, radius / half);
    cairo_set_source_surface(cr, square, -half, -half);
    cairo_new_path(cr);
    cairo_arc(cr, 0, 0, half, 0, FULL_CIRCLE);
    cairo_fill(cr);
    cairo_restore(cr);
    return true;
}

bool art_has_icon(const Art *art, const char *name)
{
    return icons_find(&art->icons, name) != NULL;
}

void art_draw_icon(const Art *art, cairo_t *cr, const char *name, Vec centre, double size,
                   Colour colour)
{
    const Icon *icon = icons_find(&art->icons, name);
    if (!icon) {
        icon = icons_find(&art->icons, FALLBACK_ICON);
    }
    if (size <= 0) {
        return;
    }
    cairo_save(cr);
    cairo_translate(cr, centre.x - size / 2, centre.y - size / 2);
    cairo_scale(cr, size / ICON_BOX, size / ICON_BOX);
    cairo_new_path(cr);
    cairo_append_path(cr, icon->path);
    colour_use(cr, colour);
    if (icon->style == ICON_STROKED) {
        cairo_set_dash(cr, NULL, 0, 0);
        cairo_set_line_width(cr, ICON_BOX / 12.0);
        cairo_set_line_cap(cr, CAIRO_LINE_CAP_ROUND);
        cairo_set_line_join(cr, CAIRO_LINE_JOIN_ROUND);
        cairo_stroke(cr);
    } else {
        cairo_set_fill_rule(cr, CAIRO_FILL_RULE_WINDING);
        cairo_fill(cr);
    }
    cairo_restore(cr);
}
