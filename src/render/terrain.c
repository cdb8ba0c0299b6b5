#include "render/terrain.h"

#include "render/linework.h"
#include "render/scenery/painters.h"
#include "render/storeys.h"

enum { OUTLINE_REACH = 4 }; /* pixels, at a ui_scale of 1 */

/* Neighbours in the table's list that share a Family are painted together, stage by stage. That
 * joins roads without a seam, and keeps one thing's shadow from dirtying the top of the next. */
typedef enum { FAMILY_NONE, FAMILY_WAYS, FAMILY_WATERS, FAMILY_FLOORS, FAMILY_STANDING } Family;
enum { STAGES = 3 };

typedef struct {
    unsigned sketch; /* its colour from afar */
    Family family;
    void (*stages[STAGES])(Brush *brush); /* NULL for nothing */
} Painter;

static const Painter PAINTERS[TERRAIN_KIND_COUNT] = {
    [TERRAIN_ROAD] = {0xa4916a, FAMILY_WAYS, {paint_verge, paint_road}},
    [TERRAIN_PAVING] = {0x8c8677, FAMILY_NONE, {paint_verge, paint_road}},
    [TERRAIN_FIELD] = {0x8a8448, FAMILY_NONE, {paint_field}},
    [TERRAIN_BUSHES] = {0x48652f, FAMILY_NONE, {paint_bushes}},
    [TERRAIN_BRAMBLES] = {0x3a4527, FAMILY_NONE, {paint_brambles}},
    [TERRAIN_TREE] = {0x44692f, FAMILY_STANDING, {brush_shadow, paint_tree}},
    [TERRAIN_WOOD] = {0x3c5c2b, FAMILY_NONE, {paint_wood}},
    [TERRAIN_RUBBLE] = {0x8d8268, FAMILY_NONE, {paint_rubble}},
    [TERRAIN_MARSH] = {0x4f6448, FAMILY_NONE, {paint_marsh}},
    [TERRAIN_WATER] = {0x477580, FAMILY_WATERS, {paint_bank, paint_water}},
    [TERRAIN_WALL] = {0xa9a393, FAMILY_STANDING, {brush_shadow, paint_wall}},
    [TERRAIN_HEDGE] = {0x3d622e, FAMILY_STANDING, {brush_shadow, paint_hedge}},
    [TERRAIN_FENCE] = {0x8a6238, FAMILY_STANDING, {brush_shadow, paint_fence}},
    [TERRAIN_HOUSE] = {0x8a5f48, FAMILY_STANDING, {paint_footing, paint_house}},
    [TERRAIN_RUIN] = {0x66624f, FAMILY_NONE, {paint_ruin}},
    [TERRAIN_WELL] = {0xa9a393, FAMILY_STANDING, {brush_shadow, paint_well}},
    [TERRAIN_HAYSTACK] = {0xc2a55c, FAMILY_STANDING, {brush_shadow, paint_haystack}},
    [TERRAIN_CRATES] = {0x96703f, FAMILY_STANDING, {brush_shadow, paint_crates}},
    [TERRAIN_EARTHWORK] = {0x7d5f3c, FAMILY_STANDING, {brush_shadow, paint_earthwork}},
    [TERRAIN_HILL] = {0x80904a, FAMILY_NONE, {paint_hill}},
    [TERRAIN_VILLAGE] = {0x857a54, FAMILY_NONE, {paint_village}},
    [TERRAIN_STREAM] = {0x6794a0, FAMILY_WATERS, {paint_bank, paint_stream}},
    [TERRAIN_BRIDGE] = {0xa9a393, FAMILY_NONE, {paint_bridge}},
    [TERRAIN_CLIFF] = {0x8f8b80, FAMILY_STANDING, {brush_shadow, paint_cliff}},
    [TERRAIN_FLOOR] = {0xa8824f, FAMILY_FLOORS, {brush_shadow, paint_floor, paint_sills}},
    [TERRAIN_LADDER] = {0xc8ab78, FAMILY_STANDING, {paint_rising_shadow, paint_ladder}},
    [TERRAIN_STAIRS] = {0xb0905e, FAMILY_STANDING, {paint_rising_shadow, paint_stairs}},
};

/* Makes the painter's inch the unit of the canvas, whose state the caller has saved. */
static void brush_begin(Brush *brush, const Canvas *canvas, Rect open, int magnification)
{
    const Camera *camera = &canvas->camera;
    const double pixel = magnification / (camera->zoom * LENGTH_INCH);
    *brush =
        (Brush){.cr = canvas->cr,
                .art = canvas->art,
                .pixel = pixel,
                .magnification = magnification,
                .view = {(open.x - camera->origin.x) * pixel, (open.y - camera->origin.y) * pixel,
                         open.width * pixel, open.height * pixel}};
    cairo_translate(brush->cr, camera->origin.x, camera->origin.y);
    cairo_scale(brush->cr, 1 / pixel, 1 / pixel);
    cairo_set_line_cap(brush->cr, CAIRO_LINE_CAP_ROUND);
    cairo_set_fill_rule(brush->cr, CAIRO_FILL_RULE_WINDING);
}

static Rect painted_inches(const Feature *feature, int magnification)
{
    const Vec min = vec_scale(in_inches(feature->shape.bounds.min), magnification);
    const Vec max = vec_scale(in_inches(feature->shape.bounds.max), magnification);
    return rect_grow((Rect){min.x, min.y, max.x - min.x, max.y - min.y}, feature_spill(feature));
}

static bool is_in_view(const Brush *brush, const Feature *feature)
{
    return rect_overlaps(brush->view, painted_inches(feature, brush->magnification));
}

static bool go_together(const Feature *a, const Feature *b)
{
    const Family family = PAINTERS[a->kind].family;
    return family != FAMILY_NONE && PAINTERS[b->kind].family == family &&
           feature_storey(a) == feature_storey(b);
}

static void paint_together(Brush *brush, const Feature *features, int count)
{
    for (int stage = 0; stage < STAGES; stage++) {
        for (const Feature *feature = features; feature < features + count; feature++) {
            if (PAINTERS[feature->kind].stages[stage] && is_in_view(brush, feature)) {
                brush_take(brush, feature);
                PAINTERS[feature->kind].stages[stage](brush);
            }
        }
    }
}

static void paint_table(Brush *brush, const Table *table, const Camera *camera)
{
    brush->table = table;
    /* A little too large, so that the clip alone makes the table's edge. */
    const Feature ground = {.material = table->ground,
                            .shape = shape_rectangle(table_centre(table), table->width + inches(2),
                                                     table->depth + inches(2), 0)};
    brush_take(brush, &ground);
    if (!art_photo(brush->art, table)) {
        paint_ground(brush);
    }
    brush->original = NULL;

    for (int first = 0, end = 0; first < table->feature_count; first = end) {
        const Feature *lead = &table->features[first];
        do {
            end++;
        } while (end < table->feature_count && go_together(lead, &table->features[end]));
        if (storey_shows(camera, lead)) {
            paint_together(brush, lead, end - first);
        }
    }
    for (const Feature *cut = table->features; cut < table->features + table->feature_count;
         cut++) {
        if (cut->kind == TERRAIN_FLOOR && !storey_shows(camera, cut) && is_in_view(brush, cut)) {
            brush_take(brush, cut);
            paint_cut_floor(brush);
        }
    }
}

static void draw_painted(const Canvas *canvas, const Table *table, Rect top, Rect open)
{
    const Photo *photo = art_photo(canvas->art, table);
    if (photo) {
        photo_paint(photo, canvas->cr, top);
    }
    if (photo && table->pictured_terrain) {
        linework_outline(canvas, table);
        return;
    }
    Brush brush;
    brush_begin(&brush, canvas, open, scenery_magnification(table));
    paint_table(&brush, table, &canvas->camera);
    brush_free(&brush);
}

static void draw_flat(const Canvas *canvas, const Table *table, Rect open)
{
    colour_use(canvas->cr, ground_colour(table->ground));
    cairo_paint(canvas->cr);
    Brush brush;
    brush_begin(&brush, canvas, open, 1);
    for (const Feature *feature = table->features; feature < table->features + table->feature_count;
         feature++) {
        if (storey_shows(&canvas->camera, feature) && is_in_view(&brush, feature)) {
            brush_take(&brush, feature);
            brush_fill(&brush, 0, colour_hex(PAINTERS[feature->kind].sketch));
        }
    }
}

/* Fills the surround, and returns the open part of the table, to which it clips. */
static Rect begin_table(const Canvas *canvas, const Table *table)
{
    cairo_t *cr = canvas->cr;
    const Rect open = rect_intersection(canvas_begin(canvas), terrain_top(&canvas->camera, table));
    colour_use(cr, themed_ink(canvas->theme, INK_WINDOW));
    cairo_paint(cr);
    trace_rect(cr, open);
    cairo_clip(cr);
    /* Not CAIRO_ANTIALIAS_FAST: with that, Cairo 1.16 can write past the end of a buffer
     * when it fills many long, thin bands. */
    cairo_set_antialias(cr, CAIRO_ANTIALIAS_GOOD);
    cairo_set_tolerance(cr, 0.2);
    return open;
}

void terrain_draw(const Canvas *canvas, const Table *table)
{
    const Rect open = begin_table(canvas, table);
    if (!rect_is_empty(open) && canvas->theme == THEME_PRINT) {
        linework_draw(canvas, table);
    } else if (!rect_is_empty(open)) {
        draw_painted(canvas, table, terrain_top(&canvas->camera, table), open);
    }
    canvas_end(canvas);
}

void terrain_sketch(const Canvas *canvas, const Table *table)
{
    draw_flat(canvas, table, begin_table(canvas, table));
    canvas_end(canvas);
}

Rect terrain_top(const Camera *camera, const Table *table)
{
    return rect_whole(camera_box_to_pixels(camera, table_box(table)));
}

Camera terrain_draw_filling(Canvas canvas, const Table *table, Rect rect)
{
    canvas.camera = camera_fit(table, rect, 0, canvas.camera.ui_scale);
    Camera *camera = &canvas.camera;
    camera->zoom = fmax(rect.width / table->width, rect.height / table->depth);
    camera->origin =
        vec_sub(rect_centre(rect), vec_scale(vec_of(table_centre(table)), camera->zoom));
    terrain_draw(&canvas, table);
    return *camera;
}

Rect terrain_feature_bounds(const Camera *camera, const Feature *feature)
{
    const Box painted =
        box_grow(feature->shape.bounds, (Length)ceil(feature_spill(feature) * LENGTH_INCH));
    return rect_whole(rect_intersection(camera_box_to_pixels(camera, painted), camera->viewport));
}

void terrain_draw_outline(const Canvas *canvas, const Feature *feature)
{
    cairo_t *cr = canvas->cr;
    canvas_begin(canvas);
    trace_rect(cr, terrain_outline_bounds(&canvas->camera, feature));
    cairo_clip(cr);
    Brush brush;
    brush_begin(&brush, canvas, canvas->camera.viewport, 1);
    brush_take(&brush, feature);
    /* A chain is made of overlapping parts, so its outline is what is left of a larger copy. */
    cairo_push_group(cr);
    brush_fill(&brush, 1.8 * canvas->camera.ui_scale * brush.pixel, theme_ink(INK_TEXT));
    cairo_set_operator(cr, CAIRO_OPERATOR_SOURCE);
    brush_fill(&brush, 0, colour_alpha(theme_ink(INK_TEXT), 0.1));
    cairo_pop_group_to_source(cr);
    cairo_paint_with_alpha(cr, 0.8);
    canvas_end(canvas);
}

Rect terrain_outline_bounds(const Camera *camera, const Feature *feature)
{
    const Rect shape = camera_box_to_pixels(camera, feature->shape.bounds);
    return rect_whole(rect_intersection(rect_grow(shape, OUTLINE_REACH * camera->ui_scale + 1),
                                        camera->viewport));
}
