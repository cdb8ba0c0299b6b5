/* Things of stone: walls, stairs, rubble, ruined floors and wells. */
#include "render/scenery/painters.h"
#include "render/scenery/stamp.h"

enum { STONE = 0xa9a393, MORTAR = 0x413d36, TIMBER = 0x8a6238 };

/* Dressed stones, bright on their sunny edges. */
static void stamp_blocks(const Brush *brush, Colour colour)
{
    stamp(brush, (Stamp){MOTIF_BLOCK, colour_lit(colour, 0.8), 0.12, .joint = 0.012});
    stamp(brush, (Stamp){MOTIF_BLOCK, colour_lit(colour, 1.06), 0.12, .joint = 0.04, .lift = 0.16});
}

static const Pattern ASHLAR = {
    .pitch = {0.62, 0.42}, .staggered = true, .twist = 0.03, .inset = 0.1};

/* A wall too high to cross is of pale squared blocks with a heavy edge, so that players can tell.
 */
void paint_wall(Brush *brush)
{
    const bool is_tall = brush->feature->height - brush->feature->level >= LENGTH_INCH;
    brush_fill(brush, is_tall ? 0.05 : 0.01, colour_lit(colour_hex(MORTAR), is_tall ? 0.5 : 1));
    if (is_tall) {
        const Colour stone = colour_hex(0xc2bba9);
        scatter_rows(brush, &ASHLAR);
        stamp(brush, (Stamp){MOTIF_SLAB, colour_lit(stone, 0.74), 0.1, .joint = 0.014});
        stamp(brush, (Stamp){MOTIF_SLAB, stone, 0.1, .joint = 0.04, .lift = 0.16});
        return;
    }
    scatter_rows(brush, &(Pattern){.pitch = {0.42, 0.3},
                                   .staggered = true,
                                   .jitter = 0.06,
                                   .twist = 0.12,
                                   .unevenness = 0.08,
                                   .inset = 0.08});
    stamp_blocks(brush, colour_hex(STONE));
}

void paint_sills(Brush *brush)
{
    const Feature *floor = brush->original;
    const Table *table = brush->table;
    cairo_save(brush->cr);
    brush_trace(brush, 0.05);
    cairo_clip(brush->cr);
    for (const Feature *wall = table->features; wall < floor; wall++) {
        if (wall->kind == TERRAIN_WALL && wall->height == floor->height &&
            box_overlaps(wall->shape.bounds, floor->shape.bounds)) {
            brush_take(brush, wall);
            brush_fill(brush, 0.02, colour_hex(MORTAR));
            scatter_rows(brush, &ASHLAR);
            stamp(brush,
                  (Stamp){MOTIF_SLAB, colour_lit(colour_hex(STONE), 0.9), 0.08, .joint = 0.014});
        }
    }
    cairo_restore(brush->cr);
}

/* Each tread is lighter than the one below, and shades it. */
static void paint_flight(Brush *brush, Vec foot, Vec head)
{
    const double radius = brush_radius(brush);
    const Vec up = vec_unit(vec_sub(head, foot));
    const double length = vec_length(vec_sub(head, foot)) + 1.4 * radius;
    const int treads = (int)fmax(2, round(length / 0.44));
    const Vec half = {length / treads / 2, radius};
    for (int i = 0; i < treads; i++) {
        const Vec middle = vec_add(foot, vec_scale(up, (2 * i + 1) * half.x - 0.7 * radius));
        const Colour stone = colour_lit(colour_hex(STONE), 0.72 + 0.46 * i / (treads - 1));
        scatter_clear(brush);
        scatter_add(brush, 0, vec_sub(middle, vec_scale(up, 0.03)), up, half);
        stamp(brush, (Stamp){MOTIF_SLAB, colour_lit(colour_hex(MORTAR), 0.7), .joint = -0.04});
        scatter_clear(brush);
        scatter_add(brush, 0, middle, up, half);
        stamp(brush, (Stamp){MOTIF_SLAB, stone, .joint = 0.004});
    }
}

void paint_stairs(Brush *brush)
{
    const Shape *shape = &brush->feature->shape;
    if (!brush_is_line(brush)) {
        paint_wall(brush);
        return;
    }
    for (int i = 1; i < shape->count; i++) {
        paint_flight(brush, in_inches(shape->points[i - 1]), in_inches(shape->points[i]));
    }
}

void paint_rubble(Brush *brush)
{
    if (brush->magnification > 1) {
        paint_broken_ground(brush);
        return;
    }
    brush_feather(brush, 0.12, -0.15, colour_alpha(colour_hex(0x524d44), 0.92));
    scatter_area(brush, &(Pattern){1, .pitch = {0.22, 0.22}, .half = {0.1, 0.08}, .jitter = 0.5,
                                   .twist = 3, .unevenness = 0.5, .gaps = 0.25, .inset = 0.03});
    stamp(brush, (Stamp){MOTIF_STONE, colour_lit(colour_hex(STONE), 0.85), .variety = 0.25});
    scatter_area(brush, &(Pattern){2, .pitch = {1.2, 1.2}, .half = {0.55, 0.06}, .jitter = 0.4,
                                   .twist = 3, .unevenness = 0.3, .gaps = 0.3, .inset = 0.5});
    stamp_lumps(brush, MOTIF_SLAB, colour_hex(TIMBER));
    scatter_area(brush, &(Pattern){3, .pitch = {0.48, 0.48}, .half = {0.3, 0.23}, .jitter = 0.4,
                                   .twist = 3, .unevenness = 0.55, .gaps = 0.15, .inset = 0.2});
    stamp_lumps(brush, MOTIF_STONE, colour_hex(STONE));
}

/* Flagstones, with weeds in the cracks and chips of fallen wall round the edge. */
void paint_ruin(Brush *brush)
{
    brush_feather(brush, 0.4, 0.05, colour_alpha(colour_hex(0x5c5a3c), 0.6));
    brush_fill(brush, 0, colour_hex(0x4e5238));
    for (int i = 0; i < brush->pieces.count; i++) {
        const Polygon *piece = &brush->pieces.polygons[i];
        scatter_polygon(brush,
                        &(Pattern){.pitch = {0.85, 0.62},
                                   .staggered = true,
                                   .jitter = 0.015,
                                   .twist = 0.025,
                                   .gaps = 0.07},
                        piece);
        stamp(brush,
              (Stamp){MOTIF_SLAB, colour_hex(0x7d786e), 0.1, .joint = 0.025, .within = piece});
    }
    brush_weather(brush, TEXTURE_MOTTLE, 9);
    scatter_area(brush,
                 &(Pattern){1, .pitch = {0.3, 0.3}, .half = {0.15, 0.13}, .jitter = 0.5, .twist = 3,
                            .unevenness = 0.6, .gaps = 0.3, .patchiness = 1.3, .inset = 0.1});
    stamp(brush, (Stamp){MOTIF_LEAVES, colour_alpha(colour_hex(0x5d7a3a), 0.8), .variety = 0.15});
    scatter_rim(brush, &(Pattern){2, .pitch = {0.3, 0.5}, .half = {0.13, 0.1}, .jitter = 0.5,
                                  .twist = 3, .unevenness = 0.6, .gaps = 0.4, .inset = 0.5});
    stamp_lumps(brush, MOTIF_STONE, colour_hex(STONE));
}

static void paint_windlass(Brush *brush)
{
    const Polygon *mouth = &brush->pieces.polygons[0];
    const Vec middle = polygon_middle(mouth);
    const Vec along = brush_grain(brush);
    const Span extent = polygon_extent(mouth, middle, along);
    const double reach = fmin(-extent.enter, extent.leave) * 0.95;
    scatter_clear(brush);
    scatter_add(brush, 1, middle, along, (Vec){reach, 0.07});
    for (int end = -1; end <= 1; end += 2) {
        scatter_add(brush, 1, vec_add(middle, vec_scale(along, end * reach * 0.84)), along,
                    (Vec){0.1, 0.15});
    }
    stamp_lumps(brush, MOTIF_SLAB, colour_hex(TIMBER));
    scatter_clear(brush);
    scatter_add(brush, 2, middle, along, (Vec){reach * 0.22, 0.11});
    stamp_lumps(brush, MOTIF_BLOCK, colour_hex(0xd2bd8a));
}

void paint_well(Brush *brush)
{
    brush_fill(brush, 0.02, colour_hex(MORTAR));
    brush_fill(brush, -0.3, colour_hex(0x101c22));
    brush_feather(brush, -0.36, -0.5, colour_alpha(colour_hex(0x2f627a), 0.8));
    scatter_rim(brush, &(Pattern){.pitch = {0.36, 0.3}, .inset = 0.16});
    stamp_blocks(brush, colour_hex(0xbdb6a5));
    paint_windlass(brush);
}

static void paint_parapet(Brush *brush, Vec from, Vec to, uint64_t stream)
{
    trace_line(brush->cr, vec_sub(from, vec_scale(SUNWARD, 0.16)),
               vec_sub(to, vec_scale(SUNWARD, 0.16)));
    paint_stroke(brush->cr, shadow_colour(0.35), 0.5);
    trace_line(brush->cr, from, to);
    paint_cased_stroke(brush->cr, colour_hex(STONE), 0.42, 0.06);
    scatter_line(brush, &(Pattern){stream, .pitch = {0.62, 0.42}}, from, to);
    stamp(brush, (Stamp){MOTIF_BLOCK, colour_lit(colour_hex(STONE), 1.25), 0.08, .joint = 0.015});
}

/* A paved deck between two parapets. Its round ends are the ramps. */
void paint_bridge(Brush *brush)
{
    const Shape *shape = &brush->feature->shape;
    const double radius = brush_radius(brush);
    cairo_set_line_cap(brush->cr, CAIRO_LINE_CAP_BUTT);
    for (int i = 1; i < shape->count && brush_is_line(brush); i++) {
        const Vec drop = vec_scale(SUNWARD, 0.55);
        trace_line(brush->cr, vec_sub(in_inches(shape->points[i - 1]), drop),
                   vec_sub(in_inches(shape->points[i]), drop));
    }
    paint_stroke(brush->cr, shadow_colour(0.35), 2 * radius);
    cairo_set_line_cap(brush->cr, CAIRO_LINE_CAP_ROUND);
    brush_feather(brush, 0.1, -0.1, colour_alpha(colour_hex(0x8d8268), 0.97));
    scatter_area(brush,
                 &(Pattern){.pitch = {0.4, 0.5}, .staggered = true, .jitter = 0.05, .inset = 0.15});
    stamp(brush, (Stamp){MOTIF_BLOCK, colour_hex(0xa79d86), 0.08, .joint = 0.02});
    for (int i = 1; i < shape->count && brush_is_line(brush); i++) {
        const Vec from = in_inches(shape->points[i - 1]);
        const Vec to = in_inches(shape->points[i]);
        const Vec side = vec_scale(vec_right(vec_unit(vec_sub(to, from))), fmax(0, radius - 0.2));
        paint_parapet(brush, vec_add(from, side), vec_add(to, side), (uint64_t)i);
        paint_parapet(brush, vec_sub(from, side), vec_sub(to, side), (uint64_t)i + 1);
    }
}
