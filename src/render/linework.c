#include "render/linework.h"

#include "render/storeys.h"

/* In pixels, at a ui_scale of 1. */
enum { PITCH = 13 };

typedef enum { PLAIN, FURROWS, HATCH, PLANKS, DOTS, RINGS, TUFTS, WAVES, BLOCKS, STONES } Figure;

typedef struct {
    unsigned tint, ink;
    Figure figure;
    double line; /* its width */
    bool dashed;
} Style;

enum {
    WHITE = 0xffffff,
    BLACK = 0x222222,
    GREY = 0x77736b,
    GREEN = 0x3d6b35,
    BLUE = 0x2f6a9b,
    BROWN = 0x84602f
};

/* The patterns alone tell the kinds apart, since many printers have no colour. */
static const Style STYLES[TERRAIN_KIND_COUNT] = {
    [TERRAIN_ROAD] = {0xf6f4ef, GREY, PLAIN, 1, false},
    [TERRAIN_PAVING] = {0xf6f4ef, GREY, PLAIN, 1, false},
    [TERRAIN_FIELD] = {WHITE, BROWN, FURROWS, 0.8, false},
    [TERRAIN_BUSHES] = {WHITE, GREEN, DOTS, 1, true},
    [TERRAIN_BRAMBLES] = {WHITE, GREEN, HATCH, 1, true},
    [TERRAIN_TREE] = {0xeaf3e6, GREEN, PLAIN, 1.4, false},
    [TERRAIN_WOOD] = {0xf5faf3, GREEN, RINGS, 1.4, false},
    [TERRAIN_RUBBLE] = {WHITE, GREY, STONES, 1, true},
    [TERRAIN_MARSH] = {WHITE, BLUE, TUFTS, 1, true},
    [TERRAIN_WATER] = {0xeaf4fb, BLUE, WAVES, 1.2, false},
    [TERRAIN_WALL] = {0x555555, BLACK, PLAIN, 0.6, false},
    [TERRAIN_HEDGE] = {0xcfe3c8, GREEN, PLAIN, 1.2, true},
    [TERRAIN_FENCE] = {WHITE, BROWN, PLAIN, 0.8, true},
    [TERRAIN_HOUSE] = {WHITE, BLACK, HATCH, 1.8, false},
    [TERRAIN_RUIN] = {0xf6f5f2, GREY, PLAIN, 0.8, true},
    [TERRAIN_WELL] = {0xeaf4fb, BLACK, PLAIN, 2.4, false},
    [TERRAIN_HAYSTACK] = {WHITE, BROWN, DOTS, 1.4, false},
    [TERRAIN_CRATES] = {0xefe4d2, BROWN, PLAIN, 1.4, false},
    [TERRAIN_FLOOR] = {0xfbf7ef, BROWN, PLANKS, 1.4, false},
    [TERRAIN_LADDER] = {WHITE, BROWN, PLAIN, 1.2, false},
    [TERRAIN_STAIRS] = {WHITE, BLACK, PLAIN, 1.2, false},
    [TERRAIN_EARTHWORK] = {0xefe4d2, BROWN, PLAIN, 2, false},
    [TERRAIN_HILL] = {0xfdfbf4, BROWN, PLAIN, 1.4, false},
    [TERRAIN_VILLAGE] = {WHITE, BLACK, BLOCKS, 1, true},
    [TERRAIN_STREAM] = {0xeaf4fb, BLUE, PLAIN, 1, false},
    [TERRAIN_BRIDGE] = {WHITE, BLACK, PLAIN, 2, false},
    [TERRAIN_CLIFF] = {0xe9e7e3, BLACK, STONES, 2, false},
};

static bool is_chain(const Shape *shape)
{
    return !shape->closed && shape->count > 1;
}

/* One cell of a pattern, in a square of side `size` about `at`. */
static void trace_figure(cairo_t *cr, Figure figure, Vec at, double size)
{
    static const struct {
        int count;
        Vec points[6];
    } STROKES[] = {
        [FURROWS] = {2, {{-0.5, 0}, {0.5, 0}}},
        [HATCH] = {2, {{-0.5, 0.5}, {0.5, -0.5}}},
        [PLANKS] = {2, {{0, -0.5}, {0, 0.5}}},
        [TUFTS] = {5, {{-0.3, -0.1}, {0, 0.15}, {0, -0.25}, {0, 0.15}, {0.3, -0.1}}},
        [WAVES] = {4, {{-0.3, 0.07}, {-0.1, -0.07}, {0.1, 0.07}, {0.3, -0.07}}},
        [BLOCKS] = {5,
                    {{-0.25, -0.17}, {0.25, -0.17}, {0.25, 0.17}, {-0.25, 0.17}, {-0.25, -0.17}}},
        [STONES] = {4, {{-0.17, 0.12}, {0.04, -0.17}, {0.17, 0.12}, {-0.17, 0.12}}},
    };
    if (figure == DOTS || figure == RINGS) {
        trace_circle(cr, at, size * (figure == DOTS ? 0.06 : 0.28));
    }
    cairo_new_sub_path(cr);
    for (int i = 0; i < STROKES[figure].count; i++) {
        const Vec point = vec_add(at, vec_scale(STROKES[figure].points[i], size));
        cairo_line_to(cr, point.x, point.y);
    }
}

static void draw_pattern(const Canvas *canvas, const Shape *shape, Style style)
{
    cairo_t *cr = canvas->cr;
    const bool ruled = style.figure <= PLANKS;
    const double pitch = PITCH * canvas->camera.ui_scale * (ruled ? 0.55 : 1);
    const Rect box = rect_intersection(camera_box_to_pixels(&canvas->camera, shape->bounds),
                                       canvas->camera.viewport);
    cairo_save(cr);
    trace_shape(canvas, shape);
    cairo_clip(cr);
    for (int row = 0; row * pitch < box.height + pitch; row++) {
        for (int column = 0; column * pitch < box.width + pitch; column++) {
            const double across = column + (ruled ? 0 : row % 2 / 2.0);
            trace_figure(cr, style.figure, (Vec){box.x + across * pitch, box.y + row * pitch},
                         pitch);
        }
    }
    paint_stroke(cr, colour_mix(colour_hex(style.ink), colour_hex(WHITE), 0.3),
                 0.7 * canvas->camera.ui_scale);
    cairo_restore(cr);
}

static void draw_contours(const Canvas *canvas, const Shape *shape, Style style)
{
    const Point middle = box_centre(shape->bounds);
    cairo_save(canvas->cr);
    trace_shape(canvas, shape);
    cairo_clip(canvas->cr);
    for (int step = 1; step <= 2; step++) {
        const Shape contour = shape_scaled(shape, middle, 1 - 0.24 * step);
        trace_shape(canvas, &contour);
    }
    paint_stroke(canvas->cr, colour_hex(style.ink), 0.7 * canvas->camera.ui_scale);
    cairo_restore(canvas->cr);
}

static void set_cap(cairo_t *cr, const Feature *feature)
{
    const bool square = STYLES[feature->kind].dashed || feature_joins_levels(feature) ||
                        feature->kind == TERRAIN_BRIDGE;
    cairo_set_line_cap(cr, square ? CAIRO_LINE_CAP_BUTT : CAIRO_LINE_CAP_ROUND);
}

/* The outline is the outer half of a stroke, whose inner half the filling covers. */
static void draw_edge(const Canvas *canvas, const Feature *feature)
{
    const Style style = STYLES[feature->kind];
    const double scale = canvas->camera.ui_scale;
    const double body =
        is_chain(&feature->shape) ? 2 * feature->shape.radius * canvas->camera.zoom : 0;
    set_cap(canvas->cr, feature);
    cairo_set_dash(canvas->cr, (double[]){4 * scale, 3 * scale}, style.dashed ? 2 : 0, 0);
    trace_shape(canvas, &feature->shape);
    paint_stroke(canvas->cr, colour_hex(style.ink), body + 2 * style.line * scale);
    cairo_set_dash(canvas->cr, NULL, 0, 0);
}

static void draw_filling(const Canvas *canvas, const Feature *feature)
{
    cairo_t *cr = canvas->cr;
    const Shape *shape = &feature->shape;
    const Style style = STYLES[feature->kind];
    const double scale = canvas->camera.ui_scale, body = 2 * shape->radius * canvas->camera.zoom;
    set_cap(cr, feature);
    trace_shape(canvas, shape);
    if (!is_chain(shape)) {
        paint_fill(cr, colour_hex(style.tint));
        if (style.figure != PLAIN) {
            draw_pattern(canvas, shape, style);
        } else if (feature->kind == TERRAIN_HILL) {
            draw_contours(canvas, shape, style);
        }
        return;
    }
    paint_stroke(cr, colour_hex(style.tint), body);
    if (feature_joins_levels(feature) || feature->kind == TERRAIN_EARTHWORK) {
        cairo_set_line_cap(cr, CAIRO_LINE_CAP_BUTT);
        cairo_set_dash(cr, (double[]){scale, 4 * scale}, 2, 0);
        trace_shape(canvas, shape);
        paint_stroke(cr, colour_hex(style.ink), feature_joins_levels(feature) ? body : body / 4);
        cairo_set_dash(cr, NULL, 0, 0);
    }
}

static bool shows(const Canvas *canvas, const Feature *feature)
{
    return storey_shows(&canvas->camera, feature) &&
           rect_overlaps(camera_box_to_pixels(&canvas->camera, feature->shape.bounds),
                         canvas->camera.viewport);
}

void linework_draw(const Canvas *canvas, const Table *table)
{
    const Feature *const features = table->features;
    for (int first = 0, end = 0; first < table->feature_count; first = end) {
        /* Roads that are listed together join without a seam. */
        do {
            end++;
        } while (end < table->feature_count && feature_is_way(&features[first]) &&
                 feature_is_way(&features[end]));
        for (int i = first; i < end; i++) {
            if (shows(canvas, &features[i])) {
                draw_edge(canvas, &features[i]);
            }
        }
        for (int i = first; i < end; i++) {
            if (shows(canvas, &features[i])) {
                draw_filling(canvas, &features[i]);
            }
        }
    }
}

void linework_outline(const Canvas *canvas, const Table *table)
{
    const double scale = canvas->camera.ui_scale;
    for (const Feature *feature = table->features; feature < table->features + table->feature_count;
         feature++) {
        if (!shows(canvas, feature)) {
            continue;
        }
        trace_shape(canvas, &feature->shape);
        if (is_chain(&feature->shape)) {
            paint_stroke(canvas->cr, colour_alpha(colour_hex(WHITE), 0.3),
                         2 * feature->shape.radius * canvas->camera.zoom);
        } else {
            paint_cased_stroke(canvas->cr, colour_alpha(colour_hex(WHITE), 0.8), scale, scale);
        }
    }
}
