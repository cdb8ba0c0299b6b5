/* A bank of dug earth, crowned with gabions and bristling with stakes. */
#include "render/scenery/painters.h"
#include "render/scenery/stamp.h"

enum { SOIL = 0x7d5f3c, WICKER = 0xc29d5e, FILL = 0x4f3a24, STAKE = 0xe0c592 };
static const double GABION = 0.62;

/* They lean out of the side that faces away from the middle of the work. */
static void paint_stakes(Brush *brush, Vec from, Vec to, uint64_t stream)
{
    const Box box = brush->feature->shape.bounds;
    const Vec middle = vec_between(in_inches(box.min), in_inches(box.max), 0.5);
    Vec out = vec_right(vec_unit(vec_sub(to, from)));
    out = vec_scale(out, vec_dot(out, vec_sub(from, middle)) > 0 ? 1 : -1);
    const Vec shift = vec_scale(out, brush_radius(brush) * 0.74);
    const Pattern row = {stream, .pitch = {0.36, 0.1}, .half = {0.045, brush_radius(brush) * 0.3},
                         .jitter = 0.2, .twist = 0.25};
    scatter_line(brush, &row, vec_add(from, shift), vec_add(to, shift));
    stamp(brush, (Stamp){MOTIF_SLAB, colour_hex(0x241a10), .joint = -0.025});
    stamp(brush, (Stamp){MOTIF_SLAB, colour_hex(STAKE), .variety = 0.14});
}

static void paint_gabions(Brush *brush)
{
    stamp(brush, (Stamp){MOTIF_OVAL, shadow_colour(0.45), .shrink = -0.1, .lift = -0.35});
    stamp(brush, (Stamp){MOTIF_OVAL, colour_hex(0x2e2114), .joint = -0.02});
    stamp(brush, (Stamp){MOTIF_OVAL, colour_hex(WICKER), 0.12, .joint = 0.015});
    stamp(brush, (Stamp){MOTIF_OVAL, colour_hex(FILL), 0.15, .shrink = 0.32});
    stamp(brush, (Stamp){MOTIF_STONE, colour_hex(SOIL), 0.2, .shrink = 0.56, .lift = 0.1});
}

void paint_earthwork(Brush *brush)
{
    const Shape *shape = &brush->feature->shape;
    const Colour soil = colour_hex(SOIL);
    const double radius = brush_is_line(brush) ? brush_radius(brush) : GABION;
    brush_fill(brush, 0, colour_lit(soil, 0.6));
    brush_feather(brush, 0, -radius * 0.7, colour_alpha(colour_lit(soil, 1.2), 0.9));
    brush_weather(brush, TEXTURE_GRAIN, 6);
    scatter_area(brush, &(Pattern){1, .pitch = {0.3, 0.3}, .half = {0.06, 0.045}, .jitter = 0.5,
                                   .twist = 3, .unevenness = 0.5, .gaps = 0.5, .inset = 0.08});
    stamp_lumps(brush, MOTIF_STONE, soil);
    Pattern crown = {.pitch = {GABION, GABION}, .jitter = 0.04};
    if (!brush_is_line(brush)) {
        crown.inset = GABION * 0.6;
        scatter_rim(brush, &crown);
        paint_gabions(brush);
        return;
    }
    for (int i = 1; i < shape->count; i++) {
        const Vec from = in_inches(shape->points[i - 1]);
        const Vec to = in_inches(shape->points[i]);
        paint_stakes(brush, from, to, (uint64_t)i);
        crown.stream = (uint64_t)i;
        scatter_line(brush, &crown, from, to);
        paint_gabions(brush);
    }
}
