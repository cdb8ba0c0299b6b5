/* What lies flat: the table's surface, roads, paving and fields. */
#include "render/scenery/painters.h"
#include "render/scenery/stamp.h"

enum { GRASS = 0x667f3f, DUST = 0xb09a6c, COBBLE = 0x979183, JOINT = 0x686152, SOIL = 0x6b5036 };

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

static void lay_cobbles(Brush *brush)
{
    brush_fill(brush, 0, colour_hex(JOINT));
    scatter_area(brush, &(Pattern){.pitch = {0.44, 0.31},
                                   .staggered = true,
                                   .jitter = 0.05,
                                   .twist = 0.09,
                                   .unevenness = 0.1,
                                   .gaps = 0.012,
                                   .inset = 0.04});
    stamp(brush, (Stamp){MOTIF_BLOCK, colour_hex(COBBLE), 0.11, .joint = 0.014});
    brush_weather(brush, TEXTURE_MOTTLE, 23);
}

void paint_ground(Brush *brush)
{
    const Material material = brush->feature->material;
    if (material == MATERIAL_COBBLES) {
        lay_cobbles(brush);
        return;
    }
    const bool is_bare = material == MATERIAL_EARTH;
    brush_fill(brush, 0, colour_hex(is_bare ? 0x786d54 : GRASS));
    brush_weather(brush, TEXTURE_MOTTLE, 50);
    weather(brush);
    grow_grass(brush, is_bare ? 0.8 : 0);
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

void paint_verge(Brush *brush)
{
    brush_feather(brush, 0.42, 0.06, colour_alpha(colour_hex(0x7d7446), 0.6));
    scatter_rim(brush, &(Pattern){.pitch = {0.42, 0.2},
                                  .half = {0.42, 0.17},
                                  .jitter = 0.3,
                                  .twist = 0.3,
                                  .unevenness = 0.6});
    const Colour worn = colour_lit(colour_hex(DUST), is_cobbled(brush->feature) ? 0.75 : 0.9);
    stamp(brush, (Stamp){MOTIF_STONE, .colour = colour_alpha(worn, 0.75)});
    brush_fill(brush, 0, worn);
}

void paint_road(Brush *brush)
{
    if (is_cobbled(brush->feature)) {
        lay_cobbles(brush);
        return;
    }
    brush_fill(brush, -0.1, colour_lit(colour_hex(DUST), 0.95));
    brush_fill(brush, -0.24, colour_hex(DUST));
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

void paint_ruts(Brush *brush)
{
    if (is_cobbled(brush->feature)) {
        return;
    }
    const double gauge = fmin(0.55, brush_radius(brush) * 0.42);
    if (brush_is_line(brush) && brush_radius(brush) > 0.7) {
        static const double widths[] = {0.34, 0.13, 0.07};
        for (int i = 0; i < COUNT_OF(widths); i++) {
            trace_track(brush, gauge, i < 2 ? 1 : 3);
            trace_track(brush, -gauge, i < 2 ? 2 : 4);
            paint_stroke(brush->cr, colour_alpha(colour_hex(0x6a5230), 0.15), widths[i]);
        }
    }
    scatter_area(brush, &(Pattern){5, .pitch = {0.7, 0.5}, .half = {0.42, 0.2}, .jitter = 0.5,
                                   .twist = 0.4, .unevenness = 0.7, .gaps = 0.45, .inset = 0.3});
    stamp(brush, (Stamp){MOTIF_STONE, colour_alpha(colour_hex(DUST), 0.3), .variety = 0.16});
    strew_pebbles(brush, 0.68);
}

static void grow_corn(Brush *brush, Pattern rows)
{
    rows.pitch.x = 0.15;
    rows.half = (Vec){0.2, 0.27};
    rows.jitter = 0.14;
    scatter_area(brush, &rows);
    stamp(brush, (Stamp){MOTIF_TUFT, colour_hex(0xd0ad52), .variety = 0.16});
}

static void grow_greens(Brush *brush, Pattern rows)
{
    static const unsigned crops[] = {0x5b9142, 0x5f9664, 0x74993c};
    Random random = brush_random(brush, 0);
    rows.pitch.x = 0.4;
    rows.half = (Vec){0.21, 0.2};
    rows.jitter = 0.06;
    rows.twist = 3;
    rows.gaps = 0.04;
    scatter_area(brush, &rows);
    stamp_lumps(brush, MOTIF_LEAVES, colour_hex(crops[random_below(&random, COUNT_OF(crops))]));
}

/* Earth is left ploughed, thatch is ripe corn, and anything else is green. */
void paint_field(Brush *brush)
{
    const Material material = brush->feature->material;
    const Colour soil = colour_hex(material == MATERIAL_THATCH ? 0x9a7c3c : SOIL);
    const double spacing = material == MATERIAL_THATCH || material == MATERIAL_EARTH ? 0.42 : 0.56;
    const Pattern rows = {.pitch = {1, spacing}, .unevenness = 0.3, .inset = 0.24};
    brush_feather(brush, 0.22, 0.04, colour_alpha(colour_hex(0x4c5228), 0.6));
    brush_fill(brush, 0, colour_lit(soil, 0.8));
    scatter_area(brush, &(Pattern){.pitch = {0.3, spacing},
                                   .half = {0.24, spacing * 0.3},
                                   .jitter = 0.035,
                                   .inset = 0.2});
    stamp(brush, (Stamp){MOTIF_SLAB, .colour = colour_lit(soil, 1.12)});
    weather(brush);
    if (material == MATERIAL_THATCH) {
        grow_corn(brush, rows);
    } else if (material != MATERIAL_EARTH) {
        grow_greens(brush, rows);
    }
}
