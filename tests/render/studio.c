#include "render/studio.h"

#include <stdlib.h>

#include "support/check.h"

#include "base/text.h"

static cairo_surface_t *new_sheet(void)
{
    return cairo_image_surface_create(CAIRO_FORMAT_RGB24, SHEET_SIDE, SHEET_SIDE);
}

int studio_open(void **fixture)
{
    Studio *studio = calloc(1, sizeof *studio);
    *fixture = studio;
    studio->setup = setup_new();
    studio->scene = calloc(1, sizeof *studio->scene);
    studio->art = art_load(ASSETS, NULL);
    assert_non_null(studio->art);

    Table *table = &studio->setup->table;
    table->width = table->depth = inches(STUDIO_TABLE_INCHES);
    cairo_surface_t *sheet = new_sheet();
    studio->canvas =
        (Canvas){cairo_create(sheet), studio->art,
                 .camera = camera_fit(table, (Rect){0, 0, SHEET_SIDE, SHEET_SIDE}, 32, 1)};
    cairo_surface_destroy(sheet);
    studio->kept = new_sheet();
    studio_wipe(studio);
    studio_keep(studio);
    return 0;
}

int studio_close(void **fixture)
{
    Studio *studio = *fixture;
    cairo_surface_destroy(studio->kept);
    cairo_destroy(studio->canvas.cr);
    art_free(studio->art);
    free(studio->scene);
    setup_free(studio->setup);
    free(studio);
    return 0;
}

Point at_inches(double x, double y)
{
    return point_nearest(vec_scale((Vec){x, y}, LENGTH_INCH));
}

Vec studio_pixel(const Studio *studio, double x, double y)
{
    return camera_to_pixel(&studio->canvas.camera, vec_of(at_inches(x, y)));
}

Token *studio_add_token(Studio *studio, PieceKind kind, Side side, Point at)
{
    PieceInfo info = {.kind = kind, .side = side, .footprint = {millimetres(25), 0}};
    TEXT_FORMAT(info.key, "p%d", studio->setup->piece_count);
    TEXT_COPY(info.icon, kind == PIECE_ITEM ? "barrel" : "sword");
    Token *token = &studio->scene->tokens[studio->scene->token_count++];
    *token = (Token){.piece = setup_add_piece(studio->setup, &info, NULL), .pose.at = at};
    return token;
}

Feature *studio_add_feature(Studio *studio, TerrainKind kind, Shape shape)
{
    Table *table = &studio->setup->table;
    Feature *feature = &table->features[table->feature_count++];
    *feature = (Feature){.kind = kind, .shape = shape, .height = terrain_usual_height(kind)};
    return feature;
}

void studio_wipe(Studio *studio)
{
    colour_use(studio->canvas.cr, colour_hex(0x808080));
    cairo_paint(studio->canvas.cr);
}

void studio_keep(Studio *studio)
{
    cairo_t *cr = cairo_create(studio->kept);
    cairo_set_source_surface(cr, cairo_get_target(studio->canvas.cr), 0, 0);
    cairo_paint(cr);
    cairo_destroy(cr);
}

static const uint32_t *pixels_of(cairo_surface_t *sheet)
{
    cairo_surface_flush(sheet);
    return (const uint32_t *)cairo_image_surface_get_data(sheet);
}

static int difference(uint32_t a, uint32_t b)
{
    int most = 0;
    for (unsigned shift = 0; a != b && shift < 24; shift += 8) {
        most = int_max(most, abs((int)(a >> shift & 255U) - (int)(b >> shift & 255U)));
    }
    return most;
}

int studio_change_at(const Studio *studio, Vec pixel)
{
    const int index = (int)pixel.y * SHEET_SIDE + (int)pixel.x;
    return difference(pixels_of(cairo_get_target(studio->canvas.cr))[index],
                      pixels_of(studio->kept)[index]);
}

int studio_light_at(const Studio *studio, Vec pixel)
{
    const int index = (int)pixel.y * SHEET_SIDE + (int)pixel.x;
    return (int)(pixels_of(cairo_get_target(studio->canvas.cr))[index] >> 8U & 255U);
}

Changes studio_changes(const Studio *studio, int tolerance)
{
    assert_int_equal(cairo_status(studio->canvas.cr), CAIRO_STATUS_SUCCESS);
    const uint32_t *now = pixels_of(cairo_get_target(studio->canvas.cr));
    const uint32_t *before = pixels_of(studio->kept);
    Changes changes = {0};
    for (int y = 0; y < SHEET_SIDE; y++) {
        for (int x = 0; x < SHEET_SIDE; x++) {
            if (difference(*now++, *before++) > tolerance) {
                changes.count++;
                changes.bounds = rect_union(changes.bounds, (Rect){x, y, 1, 1});
            }
        }
    }
    return changes;
}

void assert_drawn_within(const Studio *studio, Rect bounds)
{
    const Changes changes = studio_changes(studio, 0);
    const Rect drawn = changes.bounds;
    const Rect both = rect_union(drawn, bounds);
    assert_true(changes.count > 0);
    if (both.width > bounds.width || both.height > bounds.height) {
        fail_msg("drew on %gx%g at %g,%g, outside %gx%g at %g,%g", drawn.width, drawn.height,
                 drawn.x, drawn.y, bounds.width, bounds.height, bounds.x, bounds.y);
    }
}
