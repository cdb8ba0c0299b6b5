#include "export/legend.h"

#include <stdlib.h>

#include "base/memory.h"
#include "base/text.h"
#include "render/terrain.h"
#include "render/token.h"

/* In pixels, at a scale of 1. */
enum {
    ROW_HEIGHT = 34,
    SAMPLE_WIDTH = 39,
    SAMPLE_HEIGHT = 26,
    TEXT_SIZE = 14,
    GAP = 7,
    SPACE = 20
};

typedef struct {
    const Canvas *canvas;
    Rect room;
    Vec pen; /* from the corner of the room */
} Rows;

/* Writes the name, and returns where its picture goes. */
static Rect add_entry(Rows *rows, double picture_width, const char *name)
{
    const Canvas *canvas = rows->canvas;
    const double scale = canvas->camera.ui_scale;
    const double lead = (picture_width + GAP) * scale;
    TextStyle style = {FONT_REGULAR, TEXT_SIZE * scale, themed_ink(canvas->theme, INK_TEXT),
                       ALIGN_LEFT};
    const double wanted = fmax(1, art_text_width(canvas->art, style.font, style.size, name));
    const double width = fmin(wanted, rows->room.width - lead);
    style.size *= width / wanted;
    if (rows->pen.x > 0 && rows->pen.x + lead + width > rows->room.width) {
        rows->pen = (Vec){0, rows->pen.y + ROW_HEIGHT * scale};
    }
    const Rect picture = {round(rows->room.x + rows->pen.x), round(rows->room.y + rows->pen.y),
                          round(picture_width * scale), round(SAMPLE_HEIGHT * scale)};
    rows->pen.x += lead + width + SPACE * scale;
    if (canvas->cr) {
        art_draw_text(canvas->art, canvas->cr, style,
                      (Vec){picture.x + lead, rect_centre(picture).y}, name);
    }
    return picture;
}

static void add_piece(Rows *rows, const PieceInfo *info, const char *name)
{
    const Rect picture = add_entry(rows, SAMPLE_HEIGHT, name);
    if (rows->canvas->cr) {
        token_draw_portrait(rows->canvas->art, rows->canvas->cr, info,
                            info->kind == PIECE_MARKER ? "?" : NULL, rect_centre(picture),
                            picture.height, (TokenLook){0});
    }
}

static bool is_first_of_its_look(const Setup *setup, const Scene *scene, int index)
{
    const PieceInfo *info = &setup->pieces[scene->tokens[index].piece];
    for (int i = 0; i < index; i++) {
        const PieceInfo *other = &setup->pieces[scene->tokens[i].piece];
        if (other->kind == info->kind && text_equal(other->icon, info->icon)) {
            return false;
        }
    }
    return true;
}

static void add_pieces(Rows *rows, const Tableau *tableau)
{
    const Setup *setup = tableau->setup;
    FOR_EACH_SIDE (side) {
        char name[LINE_SIZE];
        TEXT_FORMAT(name, "%s: %s", text_capitalised(setup->sides[side].key).text,
                    setup->sides[side].force);
        add_piece(rows, &(PieceInfo){.icon = "banner", .side = side}, name);
    }
    for (int i = 0; i < tableau->scene.token_count; i++) {
        const PieceInfo *info = &setup->pieces[tableau->scene.tokens[i].piece];
        if (info->kind != PIECE_FIGURE && is_first_of_its_look(setup, &tableau->scene, i)) {
            add_piece(rows, info, text_capitalised(info->icon).text);
        }
    }
}

void legend_draw_sample(Canvas canvas, const Table *table, const Feature *like, Rect rect)
{
    const Length depth = table->unit == UNIT_CM ? inches(3) / 2 : inches(3);
    Table *sample = memory_zeroed(1, sizeof *sample);
    *sample = (Table){3 * depth / 2, depth, table->unit, table->ground, .feature_count = 1};
    const Point middle = table_centre(sample);
    const Point ends[] = {{depth / 8, middle.y}, {sample->width - depth / 8, middle.y}};
    Feature *feature = &sample->features[0];
    *feature = *like;
    feature->height = int_min(like->height - like->level, inches(3));
    feature->level = 0;
    if (like->shape.closed) {
        feature->shape = shape_rectangle(middle, sample->width - depth / 4, depth - depth / 4, 0);
    } else if (like->shape.count == 1) {
        feature->shape = shape_disc(middle, 2 * depth / 5);
    } else {
        feature->shape = shape_chain(ends, 2, int_clamp(like->shape.radius, depth / 14, depth / 4));
    }
    canvas.camera.ui_scale *= 0.8;
    terrain_draw_filling(canvas, sample, rect);
    free(sample);
}

double legend_draw(const Canvas *canvas, Theme map_theme, const Tableau *tableau, Box region,
                   Rect room)
{
    const Table *table = &tableau->setup->table;
    const double row_height = ROW_HEIGHT * canvas->camera.ui_scale;
    Rows rows = {canvas, .room = room};
    add_pieces(&rows, tableau);
    Canvas samples = *canvas;
    samples.theme = map_theme;
    const bool painted = map_theme == THEME_PRINT || !table->picture[0] || !table->pictured_terrain;
    bool listed[TERRAIN_KIND_COUNT] = {0};
    for (int i = 0, count = 0; painted && i < table->feature_count; i++) {
        const Feature *feature = &table->features[i];
        if (listed[feature->kind] || !box_overlaps(feature->shape.bounds, region)) {
            continue;
        }
        listed[feature->kind] = true;
        if (count++ == 0) {
            rows.pen = (Vec){0, rows.pen.y + row_height};
        }
        const Rect sample = add_entry(&rows, SAMPLE_WIDTH,
                                      text_capitalised(TERRAIN_KIND_NAMES[feature->kind]).text);
        if (canvas->cr) {
            legend_draw_sample(samples, table, feature, sample);
        }
    }
    return rows.pen.y + row_height;
}
