/* Things of wood and straw: fences, haystacks and crates. */
#include "render/scenery/painters.h"
#include "render/scenery/stamp.h"

enum { PLANK = 0xb08a55, DARK_WOOD = 0x3d2c1b, STRAW = 0xc7a85c };
enum { LID_FROM = 8 }; /* pixels: a smaller crate is a plain square */

static void paint_rails(Brush *brush, Vec from, Vec to, double breadth, uint64_t stream)
{
    const Vec along = vec_unit(vec_sub(to, from));
    scatter_line(brush, &(Pattern){stream, .pitch = {0.95, breadth * 0.62}, .twist = 0.04}, from,
                 to);
    stamp(brush, (Stamp){MOTIF_SLAB, colour_hex(DARK_WOOD), .joint = -0.02});
    stamp(brush, (Stamp){MOTIF_SLAB, colour_hex(PLANK), .variety = 0.12});

    /* A post ends each rail, so the row of posts overhangs by half a rail at either end. */
    const double length = vec_length(vec_sub(to, from));
    const double rail = length / fmax(1, round(length / 0.95));
    const Vec overhang = vec_scale(along, rail / 2);
    const Pattern posts = {stream, .pitch = {rail, breadth}, .half = {breadth / 2, breadth / 2}};
    scatter_line(brush, &posts, vec_sub(from, overhang), vec_add(to, overhang));
    stamp(brush, (Stamp){MOTIF_BLOCK, colour_hex(DARK_WOOD), .joint = -0.025});
    stamp(brush, (Stamp){MOTIF_BLOCK, colour_hex(0xc9a66e), 0.1, .joint = 0.012});
}

/* A fence that is not a thin line is a pen, all of which counts as fence. */
void paint_fence(Brush *brush)
{
    const Shape *shape = &brush->feature->shape;
    if (brush_is_line(brush) && brush_radius(brush) <= 0.25) {
        for (int i = 1; i < shape->count; i++) {
            paint_rails(brush, in_inches(shape->points[i - 1]), in_inches(shape->points[i]),
                        2 * brush_radius(brush), (uint64_t)i);
        }
        return;
    }
    brush_fill(brush, 0, colour_hex(0x76623f));
    brush_weather(brush, TEXTURE_GRAIN, 11);
    scatter_rim(brush, &(Pattern){.pitch = {0.5, 0.12}, .inset = 0.1});
    stamp_lumps(brush, MOTIF_SLAB, colour_hex(PLANK));
    scatter_rim(brush, &(Pattern){.pitch = {1, 0.2}, .half = {0.1, 0.1}, .inset = 0.1});
    stamp_lumps(brush, MOTIF_BLOCK, colour_hex(PLANK));
}

/* Combs the straws down from the top of the stack, and shades them by which way they face. */
static void comb_straws(Brush *brush, Vec top)
{
    for (Spot *straw = brush->spots; straw < brush->spots + brush->spot_count; straw++) {
        const Vec down = vec_unit(vec_sub(straw->at, top));
        const double sunniness = vec_dot(down, SUNWARD) + random_between(&straw->random, -0.7, 0.7);
        straw->along = vec_unit(vec_add(down, vec_scale(straw->along, 0.25)));
        straw->shade = int_clamp((int)round(2 + 1.5 * sunniness), 0, SPOT_SHADES - 1);
    }
}

void paint_haystack(Brush *brush)
{
    const Colour straw = colour_hex(STRAW);
    const Vec top = polygon_middle(&brush->pieces.polygons[0]);
    scatter_rim(
        brush,
        &(Pattern){
            .pitch = {0.07, 0.3}, .half = {0.16, 0.022}, .jitter = 0.5, .twist = 3, .inset = -0.1});
    stamp(brush, (Stamp){MOTIF_SLIVER, colour_alpha(straw, 0.7), .variety = 0.15});
    brush_fill(brush, 0, colour_lit(straw, 0.55));
    brush_feather(brush, -0.06, -0.3, colour_alpha(colour_lit(straw, 0.86), 0.9));
    const double pitch = scatter_coarsened(brush, 0.11);
    scatter_area(brush, &(Pattern){1, .pitch = {pitch, pitch}, .half = {0.27, pitch * 0.38},
                                   .jitter = 0.5, .twist = 3, .unevenness = 0.3, .inset = 0.18});
    comb_straws(brush, top);
    stamp(brush, (Stamp){MOTIF_SLIVER, straw, .variety = 0.27});
    scatter_clear(brush);
    scatter_add(brush, 2, top, brush_grain(brush), (Vec){0.09, 0.09});
    stamp_lumps(brush, MOTIF_OVAL, colour_hex(0x7a5630));
}

/* A frame round three planks, and a brace across them. */
static void paint_lid(cairo_t *cr, const Spot *crate)
{
    const Colour wood = colour_lit(colour_hex(PLANK), 0.86 + 0.07 * crate->shade);
    cairo_save(cr);
    cairo_translate(cr, crate->at.x, crate->at.y);
    cairo_rotate(cr, atan2(crate->along.y, crate->along.x));
    cairo_scale(cr, crate->half.x, crate->half.y);
    cairo_rectangle(cr, -0.9, -0.9, 1.8, 1.8);
    paint_fill(cr, colour_lit(wood, 1.14));
    cairo_rectangle(cr, -0.68, -0.68, 1.36, 1.36);
    paint_fill(cr, colour_lit(wood, 0.45));
    for (int plank = 0; plank < 3; plank++) {
        cairo_rectangle(cr, -0.6, -0.6 + 0.44 * plank, 1.25, 0.37);
    }
    paint_fill(cr, colour_lit(wood, 0.88));
    const double slant = crate->shade % 2 ? 0.68 : -0.68;
    trace_line(cr, (Vec){-0.68, slant}, (Vec){0.68, -slant});
    paint_stroke(cr, colour_lit(wood, 1.14), 0.24);
    cairo_restore(cr);
}

/* As many crates as go evenly into each piece of the shape. */
void paint_crates(Brush *brush)
{
    const Vec along = brush_grain(brush);
    brush_fill(brush, 0.01, colour_hex(DARK_WOOD));
    cairo_save(brush->cr);
    brush_trace(brush, 0);
    cairo_clip(brush->cr);
    for (int i = 0; i < brush->pieces.count; i++) {
        const Polygon *piece = &brush->pieces.polygons[i];
        const Span length = polygon_extent(piece, (Vec){0, 0}, along);
        const Span breadth = polygon_extent(piece, (Vec){0, 0}, vec_right(along));
        const Vec size = {fmax(0.1, length.leave - length.enter),
                          fmax(0.1, breadth.leave - breadth.enter)};
        const Pattern stack = {
            .pitch = {size.x / ceil(size.x / 0.95), size.y / ceil(size.y / 0.95)},
            .origin =
                vec_add(vec_scale(along, length.enter), vec_scale(vec_right(along), breadth.enter)),
            .twist = 0.05};
        scatter_polygon(brush, &stack, piece);
        stamp(brush, (Stamp){MOTIF_SLAB, colour_hex(PLANK), 0.1, .shrink = 0.12});
        for (int k = 0; k < brush->spot_count && stack.pitch.x > LID_FROM * brush->pixel; k++) {
            paint_lid(brush->cr, &brush->spots[k]);
        }
    }
    cairo_restore(brush->cr);
}
