/* What lies flat: the table's surface, roads, paving and fields. */
#include "render/scenery/painters.h"
#include "render/scenery/stamp.h"

enum { GRASS = 0x657c42, DUST = 0xab976d, COBBLE = 0x979183, JOINT = 0x736b59, SOIL = 0x6b5036 };

/* Textures have one size everywhere, so that overlapping roads match. */
static void weather(const Brush *brush)
{
    brush_weather(brush, TEXTURE_GRAIN, 11);
}

static void strew_pebbles(Brush *brush, double gaps)
{
    scatter_area(brush, &(Pattern){1, .pitch = {0.6, 0.6}, .half = {0.075, 0.055}, .jitter = 0.5,
                                   .twist = 3, .unevenness = 0.6, .gaps = gaps, .inset = 0.1});
    stamp(brush, (Stamp){MOTIF_STONE, shadow_colour(0.25), .lift = -0.6});
    stamp(brush, (Stamp){MOTIF_STONE, colour_hex(0xc4b899), .variety = 0});
}

static void grow_grass(Brush *brush, double gaps)
{
    Pattern tufts = {2,
                     .pitch = {0.42, 0.42},
                     .half = {0.12, 0.11},
                     .along = {1, 0},
                     .jitter = 0.5,
                     .twist = 0.35,
                     .unevenness = 0.5,
                     .gaps = gaps,
                     .patchiness = 3.1};
    scatter_area(brush, &tufts);
    stamp(brush, (Stamp){MOTIF_TUFT, .colour = colour_alpha(colour_hex(0x35522a), 0.5)});
    tufts.stream = 4;
    scatter_area(brush, &tufts);
    stamp(brush, (Stamp){MOTIF_TUFT, .colour = colour_alpha(colour_hex(0xa4b662), 0.5)});
}

static void grow_flowers(Brush *brush)
{
    static const unsigned petals[] = {0xf1ecd2, 0xecd05a};
    for (int i = 0; i < COUNT_OF(petals); i++) {
        scatter_area(brush,
                     &(Pattern){(uint64_t)(7 + 4 * i), .pitch = {0.6, 0.6}, .half = {0.042, 0.042},
                                .jitter = 0.5, .unevenness = 0.3, .gaps = 0.72, .patchiness = 4.3});
        stamp(brush, (Stamp){MOTIF_OVAL, .colour = colour_alpha(colour_hex(petals[i]), 0.7)});
    }
}

static void lay_kerb(Brush *brush, Vec centre, double radius)
{
    const int count = (int)fmax(8, round(FULL_CIRCLE * radius / 0.8));
    scatter_clear(brush);
    for (int i = 0; i < count; i++) {
        const Vec out = {cos(FULL_CIRCLE * i / count), sin(FULL_CIRCLE * i / count)};
        scatter_add(brush, (uint64_t)i, vec_add(centre, vec_scale(out, radius)), vec_right(out),
                    (Vec){FULL_CIRCLE * radius / count / 2, 0.17});
    }
    stamp(brush, (Stamp){MOTIF_SLAB, colour_hex(JOINT), .joint = -0.03});
    stamp(brush, (Stamp){MOTIF_SLAB, colour_lit(colour_hex(COBBLE), 1.08), 0.07, .joint = 0.014});
}

/* A round place is laid in rings, with a kerb, and a star of darker stone in the middle. */
static void lay_circus(Brush *brush, const Pattern *setts)
{
    enum { RAYS = 8 };
    const Vec centre = in_inches(brush->feature->shape.points[0]);
    const double radius = brush_radius(brush);
    scatter_rings(brush, setts);
    stamp(brush, (Stamp){MOTIF_BLOCK, colour_hex(COBBLE), 0.09, .joint = 0.014});
    for (int i = 0; i < 2 * RAYS; i++) {
        const double angle = FULL_CIRCLE * i / (2 * RAYS);
        const double reach = radius * (i % 2 ? 0.17 : i % 4 ? 0.32 : 0.46);
        cairo_line_to(brush->cr, centre.x + reach * cos(angle), centre.y + reach * sin(angle));
    }
    paint_fill(brush->cr, shadow_colour(0.17));
    trace_circle(brush->cr, centre, radius * 0.52);
    paint_stroke(brush->cr, shadow_colour(0.14), setts->pitch.y);
    lay_kerb(brush, centre, radius - 0.17);
}

static const Pattern SETTS = {.pitch = {0.44, 0.31},
                              .staggered = true,
                              .jitter = 0.05,
                              .twist = 0.09,
                              .unevenness = 0.1,
                              .gaps = 0.012,
                              .inset = 0.04};

static void lay_cobbles(Brush *brush)
{
    brush_fill(brush, -0.12, colour_hex(JOINT));
    if (brush->feature->shape.count == 1) {
        lay_circus(brush, &SETTS);
    } else {
        scatter_area(brush, &SETTS);
        stamp(brush, (Stamp){MOTIF_BLOCK, colour_hex(COBBLE), 0.09, .joint = 0.014});
    }
    brush_weather(brush, TEXTURE_MOTTLE, 23);
}

Colour ground_colour(Material material)
{
    return colour_hex(material == MATERIAL_COBBLES ? 0x655e4e
                      : material == MATERIAL_EARTH ? 0x786d54
                                                   : GRASS);
}

/* A town's ground: old setts, most of them lost under dirt, so that its streets stand out. */
static void lay_town_ground(Brush *brush)
{
    Pattern sunken = SETTS;
    sunken.pitch = vec_scale(SETTS.pitch, 1.2);
    sunken.patchiness = 4.6;
    sunken.twist = 0.16;
    sunken.unevenness = 0.25;
    scatter_area(brush, &sunken);
    stamp(brush, (Stamp){MOTIF_BLOCK, colour_hex(0x767062), 0.08, .joint = 0.02});
    brush_weather(brush, TEXTURE_MOTTLE, 50);
    weather(brush);
    if (brush->pixel < 1.0 / 22) {
        grow_grass(brush, 0.85);
    }
    strew_pebbles(brush, 0.9);
}

void paint_ground(Brush *brush)
{
    const Material material = brush->feature->material;
    brush_fill(brush, 0, ground_colour(material));
    if (material == MATERIAL_COBBLES) {
        lay_town_ground(brush);
        return;
    }
    const bool is_bare = material == MATERIAL_EARTH;
    brush_weather(brush, TEXTURE_MOTTLE, 50);
    weather(brush);
    if (brush->pixel < 1.0 / 22) { /* from farther off, tufts add nothing to the grain */
        grow_grass(brush, is_bare ? 0.8 : 0);
    }
    if (is_bare) {
        strew_pebbles(brush, 0.88);
    } else {
        grow_flowers(brush);
    }
}

/* Paving is cobbled unless it is said to be earth, and a road is earth unless said otherwise. */
static bool is_cobbled(const Feature *feature)
{
    return feature->kind == TERRAIN_PAVING ? feature->material != MATERIAL_EARTH
                                           : feature->material == MATERIAL_COBBLES;
}

/* In a town it is a gutter, and elsewhere worn earth. */
void paint_verge(Brush *brush)
{
    if (brush->table->ground == MATERIAL_COBBLES) {
        brush_feather(brush, 0.3, 0.05, shadow_colour(0.2));
        brush_fill(brush, 0, colour_lit(colour_hex(JOINT), 0.85));
        return;
    }
    brush_feather(brush, 0.4, 0.16, colour_alpha(colour_hex(0x7d7446), 0.5));
    scatter_rim(brush, &(Pattern){.pitch = {0.55, 0.2},
                                  .half = {0.5, 0.17},
                                  .jitter = 0.3,
                                  .twist = 0.3,
                                  .unevenness = 0.6});
    const Colour worn = colour_lit(colour_hex(DUST), is_cobbled(brush->feature) ? 0.84 : 0.91);
    stamp(brush, (Stamp){MOTIF_STONE, .colour = colour_lit(worn, 0.93)});
    brush_fill(brush, 0, worn);
}

/* A curve beside the road's spine that wanders a little, and cuts its corners as a cart would. */
static void trace_track(const Brush *brush, double offset, uint64_t stream)
{
    const Shape *shape = &brush->feature->shape;
    Random random = brush_random(brush, stream);
    Vec corner = {0, 0};
    for (int i = 0; i < shape->count; i++) {
        const Vec ahead = vec_unit(vec_from_to(shape->points[int_max(0, i - 1)],
                                               shape->points[int_min(shape->count - 1, i + 1)]));
        const double aside = offset + random_between(&random, -0.07, 0.07) * brush_radius(brush);
        const Vec next = vec_add(in_inches(shape->points[i]), vec_scale(vec_right(ahead), aside));
        if (i == 0) {
            cairo_move_to(brush->cr, next.x, next.y);
        } else {
            const Vec end = vec_between(corner, next, 0.5);
            cairo_curve_to(brush->cr, corner.x, corner.y, corner.x, corner.y, end.x, end.y);
        }
        corner = next;
    }
    cairo_line_to(brush->cr, corner.x, corner.y);
}

static void wear_ruts(const Brush *brush)
{
    static const double widths[] = {0.36, 0.14, 0.07};
    const double gauge = fmin(0.55, brush_radius(brush) * 0.42);
    for (int i = 0; i < COUNT_OF(widths) && widths[i] > 1.5 * brush->pixel; i++) {
        trace_track(brush, gauge, i < 2 ? 1 : 3);
        trace_track(brush, -gauge, i < 2 ? 2 : 4);
        paint_stroke(brush->cr, colour_alpha(colour_hex(0x66502f), 0.14), widths[i]);
    }
}

/* It stops short of the edge, so that where roads meet their verges show no seam. */
void paint_road(Brush *brush)
{
    if (is_cobbled(brush->feature)) {
        lay_cobbles(brush);
        return;
    }
    brush_fill(brush, -0.14, colour_lit(colour_hex(DUST), 0.955));
    brush_fill(brush, -0.3, colour_hex(DUST));
    if (brush_is_line(brush) && brush_radius(brush) > 0.7) {
        wear_ruts(brush);
    }
    weather(brush);
    strew_pebbles(brush, 0.68);
}

static void grow_corn(Brush *brush, Pattern rows)
{
    rows.pitch.x = scatter_coarsened(brush, 0.13);
    rows.half = (Vec){rows.pitch.x * 0.35, 0.27};
    rows.jitter = 0.2;
    rows.twist = 0.4;
    scatter_area(brush, &rows);
    stamp(brush, (Stamp){MOTIF_SLIVER, colour_hex(0xc9ae62), .variety = 0.17});
}

static void grow_greens(Brush *brush, Pattern rows)
{
    static const unsigned crops[] = {0x5b9142, 0x5f9664, 0x74993c};
    Random random = brush_random(brush, 0);
    rows.pitch.x = 0.42;
    rows.half = (Vec){0.26, 0.25};
    rows.jitter = 0.06;
    rows.twist = 3;
    rows.gaps = 0.04;
    scatter_area(brush, &rows);
    stamp_lumps(brush, MOTIF_LEAVES, colour_hex(crops[random_below(&random, COUNT_OF(crops))]));
}

/* Rows about `spacing` apart, fitted to the field's breadth. */
static Pattern plan_rows(const Brush *brush, double spacing)
{
    const double headland = 0.08;
    const Vec across = vec_right(brush_grain(brush));
    const Span extent = polygon_extent(&brush->pieces.polygons[0], (Vec){0, 0}, across);
    const double breadth = fmax(spacing, extent.leave - extent.enter - 2 * headland);
    return (Pattern){.pitch = {1, breadth / round(breadth / spacing)},
                     .origin = vec_scale(across, extent.enter + headland),
                     .unevenness = 0.3,
                     .inset = 0.2};
}

static void plough(Brush *brush, Pattern rows, Colour soil)
{
    rows.pitch.x = 0.4;
    rows.half = (Vec){0.29, rows.pitch.y * 0.32};
    rows.jitter = 0.035;
    rows.unevenness = 0.15;
    scatter_area(brush, &rows);
    stamp(brush, (Stamp){MOTIF_SLAB, .colour = colour_lit(soil, 1.12)});
}

/* From afar single plants are only noise, so a crop is a colour with plain furrows. */
static void stripe(Brush *brush, Colour crop, double contrast)
{
    const Vec along = brush_grain(brush);
    const Vec across = vec_right(along);
    const double pitch = fmax(0.58, 3.6 * brush->pixel);
    brush_fill(brush, -0.1, crop);
    for (int i = 0; i < brush->pieces.count; i++) {
        const Polygon piece = polygon_grown(&brush->pieces.polygons[i], -0.15);
        const Span extent = polygon_extent(&piece, (Vec){0, 0}, across);
        for (int row = (int)floor(extent.enter / pitch); row * pitch < extent.leave; row++) {
            Polygon furrow = piece;
            polygon_cut(&furrow, vec_scale(across, row * pitch), across);
            polygon_cut(&furrow, vec_scale(across, (row + 0.4) * pitch), vec_scale(across, -1));
            trace_polygon(brush->cr, furrow.points, furrow.count);
        }
    }
    paint_fill(brush->cr, colour_alpha(colour_hex(0x43341c), contrast));
}

/* Earth is left ploughed, thatch is ripe corn, and anything else is green. */
void paint_field(Brush *brush)
{
    const Material material = brush->feature->material;
    const bool is_corn = material == MATERIAL_THATCH;
    const bool is_green = !is_corn && material != MATERIAL_EARTH;
    const Colour soil = colour_hex(is_corn ? 0xa08848 : SOIL);
    const Pattern rows = plan_rows(brush, is_green ? 0.58 : 0.42);
    brush_feather(brush, 0.22, 0.04, colour_alpha(colour_hex(0x54552c), 0.6));
    scatter_rim(brush, &(Pattern){.pitch = {0.3, 0.2},
                                  .half = {0.3, 0.12},
                                  .jitter = 0.2,
                                  .twist = 0.3,
                                  .unevenness = 0.5,
                                  .inset = 0.03});
    stamp(brush, (Stamp){MOTIF_STONE, .colour = colour_lit(soil, 0.82)});
    brush_fill(brush, 0, colour_lit(soil, 0.82));
    if (brush->magnification > 1 && brush->pixel > 1.0 / 16) {
        stripe(brush,
               colour_hex(is_corn    ? 0xb9a25c
                          : is_green ? 0x7b9a4a
                                     : 0x7a5e41),
               is_green ? 0.55 : 0.24);
        brush_weather(brush, TEXTURE_MOTTLE, 29);
        return;
    }
    plough(brush, rows, soil);
    if (is_corn) {
        grow_corn(brush, rows);
    } else if (is_green) {
        grow_greens(brush, rows);
    }
    brush_weather(brush, is_corn ? TEXTURE_MOTTLE : TEXTURE_GRAIN, 13);
}
