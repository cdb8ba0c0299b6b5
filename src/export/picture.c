#include "export/picture.h"

#include <stdlib.h>

#include "base/memory.h"
#include "base/text.h"
#include "core/rules.h"
#include "export/legend.h"
#include "render/board.h"
#include "render/overlay.h"
#include "render/rulers.h"
#include "render/terrain.h"

/* Text and lines grow with the picture. At these widths they are the size that the window shows. */
enum { WIDTH_AT_SCALE_ONE = 1200, BLOG_WIDTH_AT_SCALE_ONE = 760 };
/* In pixels, at a scale of 1. */
enum { MARGIN = RULER_BREADTH + 2, HEADING_HEIGHT = 58, SCALE_BAR_HEIGHT = 30 };

const char *const PICTURE_PART_NAMES[PART_COUNT] = {"title",  "scale", "rulers",
                                                    "legend", "zones", "labels"};
const char *const PICTURE_STYLE_NAMES[STYLE_COUNT] = {"colour", "print", "blog"};

static bool settle_options(const Table *table, PictureOptions *options, Error *err)
{
    const Box all = table_box(table);
    const Box asked = options->cropped ? options->region : all;
    const Box region = {box_clamp(all, asked.min), box_clamp(all, asked.max)};
    options->region = region;
    if (!options->width) {
        options->width = options->style == STYLE_BLOG ? PICTURE_BLOG_WIDTH : PICTURE_USUAL_WIDTH;
    }
    if (options->width < PICTURE_MIN_WIDTH || options->width > PICTURE_MAX_WIDTH) {
        return fail(err, ERR_LIMIT, "A picture can be %d to %d pixels wide, not %d.",
                    PICTURE_MIN_WIDTH, PICTURE_MAX_WIDTH, options->width);
    }
    return int_min(region.max.x - region.min.x, region.max.y - region.min.y) >=
               PICTURE_SMALLEST_REGION ||
           fail(err, ERR_BAD_INPUT,
                "The region must take in at least %s each way of the table, which is %s by %s.",
                length_label(PICTURE_SMALLEST_REGION, table->unit).text,
                length_label(table->width, table->unit).text,
                length_label(table->depth, table->unit).text);
}

/* Beside a whole table there is room for what stands on its very edge. A region is cut off. */
static Camera camera_of(const Picture *picture, double zoom, double scale)
{
    const Rect map = picture->map;
    const double ruler = floor(RULER_BREADTH * scale);
    const Vec corner = vec_scale(vec_of(picture->options.region.min), zoom);
    return (Camera){.viewport = picture->options.cropped
                                    ? (Rect){map.x - ruler, map.y - ruler, map.width + ruler,
                                             map.height + ruler}
                                    : rect_grow(map, ruler),
                    .ui_scale = scale,
                    .zoom = zoom,
                    .origin = vec_sub((Vec){map.x, map.y}, corner),
                    .ceiling = LENGTH_LIMIT};
}

static Rect take_row(Rect *flow, bool left_out, double height)
{
    const Rect row = {flow->x, flow->y, flow->width, left_out ? 0 : ceil(height)};
    flow->y += row.height;
    return row;
}

bool picture_lay_out(const Art *art, const Tableau *tableau, PictureOptions options,
                     Picture *picture, Error *err)
{
    if (!settle_options(&tableau->setup->table, &options, err)) {
        return false;
    }
    *picture = (Picture){art, tableau, .options = options};
    const double scale =
        fmax(0.6, (double)options.width /
                      (options.style == STYLE_BLOG ? BLOG_WIDTH_AT_SCALE_ONE : WIDTH_AT_SCALE_ONE));
    const double margin = round(MARGIN * scale);
    const Vec extent = vec_from_to(options.region.min, options.region.max);
    const bool *without = options.without;
    Rect flow = {margin, 0, options.width - 2 * margin, 0};
    const double zoom = flow.width / extent.x;
    picture->heading = take_row(&flow, without[PART_TITLE], (HEADING_HEIGHT + 8) * scale);
    flow.y += margin;
    picture->map = take_row(&flow, false, extent.y * zoom - LENGTH_EPSILON);
    picture->camera = camera_of(picture, zoom, scale);
    flow.y += margin;
    picture->scale_bar = take_row(&flow, without[PART_SCALE], (SCALE_BAR_HEIGHT + 8) * scale);
    const Canvas measuring = {.art = art, .camera = picture->camera};
    picture->legend =
        take_row(&flow, without[PART_LEGEND],
                 legend_draw(&measuring, THEME_COLOUR, tableau, options.region, flow) + 14 * scale);
    picture->size = (Vec){options.width, flow.y};
    return flow.y <= PICTURE_MAX_HEIGHT ||
           fail(err, ERR_LIMIT,
                "At %d pixels wide this picture would be %.0f high, and the most is %d.",
                options.width, flow.y, PICTURE_MAX_HEIGHT);
}

/* Made smaller if it would be too long. */
static void draw_line(const Canvas *canvas, TextStyle style, Rect room, double y, const char *text)
{
    style.size *=
        fmin(1, room.width / fmax(1, art_text_width(canvas->art, style.font, style.size, text)));
    art_draw_text(canvas->art, canvas->cr, style, (Vec){room.x, y}, text);
}

static void draw_heading(const Canvas *canvas, const Tableau *tableau, Rect room)
{
    const Setup *setup = tableau->setup;
    const Table *table = &setup->table;
    const double scale = canvas->camera.ui_scale;
    char line[2 * LINE_SIZE];
    TEXT_FORMAT(line, "%s · %s × %s · %s", setup->system->title,
                length_label(table->width, table_shown_unit(table)).text,
                length_label(table->depth, table_shown_unit(table)).text, tableau->caption);
    draw_line(canvas,
              (TextStyle){FONT_TITLE, 32 * scale, themed_ink(canvas->theme, INK_TEXT), ALIGN_LEFT},
              room, room.y + 29 * scale, setup->title);
    draw_line(
        canvas,
        (TextStyle){FONT_MEDIUM, 14 * scale, themed_ink(canvas->theme, INK_ACTION), ALIGN_LEFT},
        room, room.y + HEADING_HEIGHT * scale, line);
}

static void draw_scale_bar(const Canvas *canvas, Unit unit, Rect room)
{
    static const int LENGTHS[][6] = {
        [UNIT_INCH] = {24, 12, 6, 3, 2, 1}, [UNIT_CM] = {100, 50, 20, 10, 5, 1}};
    const double scale = canvas->camera.ui_scale, step = unit_length(unit) * canvas->camera.zoom;
    const Colour ink = themed_ink(canvas->theme, INK_TEXT);
    const int *units = LENGTHS[unit];
    while (*units > 1 && *units * step > room.width / 3) {
        units++;
    }
    const int blocks = int_min(*units, unit == UNIT_INCH ? 6 : *units == 20 ? 4 : 5);
    const Rect bar = {room.x, room.y + 8 * scale, *units * step, 8 * scale};
    for (int i = 0; i < blocks; i += 2) {
        trace_rect(canvas->cr,
                   (Rect){bar.x + i * bar.width / blocks, bar.y, bar.width / blocks, bar.height});
    }
    paint_fill(canvas->cr, ink);
    trace_rect(canvas->cr, bar);
    paint_stroke(canvas->cr, ink, scale);
    TextStyle style = {FONT_MEDIUM, 14 * scale, ink, ALIGN_LEFT};
    const double middle = rect_centre(bar).y;
    art_draw_text(canvas->art, canvas->cr, style, (Vec){bar.x + bar.width + 10 * scale, middle},
                  length_label(*units * unit_length(unit), unit).text);
    const Vec tip = {room.x + room.width - 6 * scale, middle - 9 * scale};
    trace_polygon(canvas->cr,
                  (Vec[]){tip,
                          {tip.x + 6 * scale, tip.y + 18 * scale},
                          {tip.x, tip.y + 13 * scale},
                          {tip.x - 6 * scale, tip.y + 18 * scale}},
                  4);
    paint_fill(canvas->cr, ink);
    style.align = ALIGN_RIGHT;
    art_draw_text(canvas->art, canvas->cr, style, (Vec){tip.x - 10 * scale, middle}, "N");
}

static void drop_marks(Marks *marks, const bool without[PART_COUNT])
{
    int kept = 0;
    for (int i = 0; i < marks->count; i++) {
        if (!without[mark_is_area(&marks->marks[i]) ? PART_ZONES : PART_LABELS]) {
            marks->marks[kept++] = marks->marks[i];
        }
    }
    marks->count = kept;
}

static void clip(cairo_t *cr, Rect rect)
{
    trace_rect(cr, rect);
    cairo_clip(cr);
}

static void draw_map(const Picture *picture, const Canvas *map, const Canvas *surround)
{
    cairo_t *cr = map->cr;
    const Setup *setup = picture->tableau->setup;
    const bool *without = picture->options.without;
    Scene *scene = memory_copy(&picture->tableau->scene, 1, sizeof *scene);
    drop_marks(&scene->marks, without);
    if (!without[PART_RULERS]) {
        rulers_draw(surround, &setup->table);
    }
    cairo_save(cr);
    clip(cr, picture->map);
    terrain_draw(map, &setup->table);
    if (picture->tableau->heat) {
        heat_map_draw(map, &setup->table, picture->tableau->heat, picture->tableau->heat_map);
    }
    overlay_draw(map, setup, scene, &scene->marks, OVERLAY_ALL);
    cairo_restore(cr);
    if (map->theme == THEME_PRINT) {
        trace_rect(cr, picture->map);
        paint_stroke(cr, themed_ink(THEME_PRINT, INK_TEXT), 1.2 * map->camera.ui_scale);
    }
    cairo_save(cr);
    clip(cr, picture->options.cropped ? picture->map : map->camera.viewport);
    board_draw_pieces(map, setup, scene);
    if (!without[PART_LABELS]) {
        board_draw_labels(map, setup, scene);
    }
    cairo_restore(cr);
    free(scene);
}

void picture_draw(const Picture *picture, cairo_t *cr)
{
    const PictureOptions *options = &picture->options;
    const Canvas map = {cr, picture->art, picture->camera,
                        options->style == STYLE_PRINT ? THEME_PRINT : THEME_COLOUR};
    Canvas surround = map;
    surround.theme = options->on_paper ? THEME_PRINT : map.theme;
    trace_rect(cr, (Rect){0, 0, picture->size.x, picture->size.y});
    paint_fill(cr, themed_ink(surround.theme, INK_WINDOW));
    draw_map(picture, &map, &surround);
    if (!options->without[PART_TITLE]) {
        draw_heading(&surround, picture->tableau, picture->heading);
    }
    if (!options->without[PART_SCALE]) {
        draw_scale_bar(&surround, table_shown_unit(&picture->tableau->setup->table),
                       picture->scale_bar);
    }
    if (!options->without[PART_LEGEND]) {
        legend_draw(&surround, map.theme, picture->tableau, options->region, picture->legend);
    }
}
