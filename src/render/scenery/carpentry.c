/* The timber of a building: upper floors and ladders. */
#include "render/scenery/painters.h"
#include "render/scenery/stamp.h"

enum { BOARD = 0x96703f, BLEACHED = 0xdcc196, JOIST = 0x2e2114, RUNG = 0xe6cd96 };
static const double BOARD_WIDTH = 0.44;
static const double BOARD_LENGTH = 2.6;

/* One row of boards from end to end, jointed at uneven places. */
static void lay_row(Brush *brush, Vec from, Vec to, double width, Random *random)
{
    const Vec along = vec_unit(vec_sub(to, from));
    const double length = vec_length(vec_sub(to, from));
    for (double laid = 0; laid < length;) {
        const double wanted = laid + BOARD_LENGTH * random_between(random, 0.6, 1.4);
        const double end = wanted > length - 0.8 ? length : wanted;
        const Vec middle = vec_add(from, vec_scale(along, (laid + end) / 2));
        const uint64_t stream = (uint64_t)random_below(random, 1 << 20);
        if (rect_contains(rect_grow(brush->view, BOARD_LENGTH), middle)) {
            scatter_add(brush, stream, middle, along, (Vec){(end - laid) / 2, width / 2});
        }
        laid = end;
    }
}

/* Boards that meet the edge square are sawn. Where it runs across them, they have snapped. */
static Vec board_end(const Brush *brush, Vec end, Vec outward, Random *random)
{
    const Vec aside = vec_scale(vec_right(outward), 0.1);
    const double slant = fabs(brush_distance(brush, vec_add(end, aside))) +
                         fabs(brush_distance(brush, vec_sub(end, aside)));
    const double snapped = random_between(random, -0.1, 0.24);
    return vec_add(end, vec_scale(outward, slant > 0.004 ? snapped : 0));
}

/* Across the longest edge, in rows fitted to the floor's breadth. */
static void lay_boards(Brush *brush)
{
    const Shape *shape = &brush->feature->shape;
    const Polygon outline = shape->closed ? polygon_of_shape(shape) : brush->pieces.polygons[0];
    const Vec across = vec_unit(polygon_edge(&outline, polygon_longest_edge(&outline)));
    const Vec along = vec_right(across);
    Span breadth = {INFINITY, -INFINITY};
    for (int i = 0; i < brush->pieces.count; i++) {
        const Span part = polygon_extent(&brush->pieces.polygons[i], (Vec){0, 0}, across);
        breadth = span_covering(breadth, part);
    }
    const double middle = vec_dot(in_inches(shape->points[0]), along);
    const double reach = point_distance(shape->bounds.min, shape->bounds.max) / LENGTH_INCH + 1;
    const int rows = (int)fmax(1, round((breadth.leave - breadth.enter) / BOARD_WIDTH));
    const double width = (breadth.leave - breadth.enter) / rows;
    scatter_clear(brush);
    for (int row = 0; row < rows; row++) {
        const Vec line = vec_scale(across, breadth.enter + (row + 0.5) * width);
        const Vec from = vec_add(line, vec_scale(along, middle - reach));
        const Vec to = vec_add(line, vec_scale(along, middle + reach));
        Random random = brush_random(brush, (uint64_t)row);
        Span spans[SHAPE_MAX_SPANS];
        const int count =
            shape_spans(shape, vec_scale(from, LENGTH_INCH), vec_scale(to, LENGTH_INCH), 0, spans);
        for (int i = 0; i < count; i++) {
            const Vec start = board_end(brush, vec_between(from, to, spans[i].enter),
                                        vec_scale(along, -1), &random);
            const Vec end = board_end(brush, vec_between(from, to, spans[i].leave), along, &random);
            lay_row(brush, start, end, width, &random);
        }
    }
}

/* The higher the floor, the paler its boards, so that one storey shows against the next. */
void paint_floor(Brush *brush)
{
    const double height = (double)brush->feature->height / LENGTH_INCH;
    const Colour wood =
        colour_mix(colour_hex(BOARD), colour_hex(BLEACHED), fmax(0, fmin(1, (height - 2.5) / 5)));
    brush_fill(brush, 0, colour_hex(JOIST));
    lay_boards(brush);
    stamp(brush, (Stamp){MOTIF_SLAB, colour_hex(JOIST), .joint = -0.03});
    stamp(brush, (Stamp){MOTIF_SLAB, wood, 0.11, .joint = 0.02});
    brush_weather(brush, TEXTURE_GRAIN, 7);
}

void paint_cut_floor(Brush *brush)
{
    const double dashes[] = {0.05, 0.22};
    cairo_save(brush->cr);
    cairo_set_dash(brush->cr, dashes, COUNT_OF(dashes), 0);
    brush_trace(brush, 0);
    paint_stroke(brush->cr, colour_alpha(colour_hex(RUNG), 0.75), 0.06);
    cairo_restore(brush->cr);
}

void paint_rising_shadow(Brush *brush)
{
    const Feature *feature = brush->feature;
    if (!brush_is_line(brush)) {
        brush_shadow(brush);
        return;
    }
    const double rise = (double)(feature->height - feature->level) / LENGTH_INCH;
    const int last = feature->shape.count - 1;
    for (int i = 0; i <= last; i++) {
        const Vec at = vec_add(in_inches(feature->shape.points[i]),
                               vec_scale(SUNWARD, -0.6 * shadow_length(rise) * i / last));
        cairo_line_to(brush->cr, at.x, at.y);
    }
    paint_stroke(brush->cr, shadow_colour(0.2), 2 * brush_radius(brush));
}

/* It widens towards its head, which is nearer to the eye. */
static void trace_ladder(cairo_t *cr, Vec foot, Vec head, double half_width)
{
    const Vec side = vec_scale(vec_right(vec_unit(vec_sub(head, foot))), half_width);
    const Vec left[] = {vec_sub(foot, vec_scale(side, 0.66)), vec_sub(head, side)};
    const Vec right[] = {vec_add(foot, vec_scale(side, 0.66)), vec_add(head, side)};
    const int rungs = (int)fmax(2, round(vec_length(vec_sub(head, foot)) / 0.36));
    trace_line(cr, left[0], left[1]);
    trace_line(cr, right[0], right[1]);
    for (int i = 0; i < rungs; i++) {
        const double part = (i + 0.5) / rungs;
        trace_line(cr, vec_between(left[0], left[1], part), vec_between(right[0], right[1], part));
    }
}

void paint_ladder(Brush *brush)
{
    const Shape *shape = &brush->feature->shape;
    brush_fill(brush, 0, shadow_colour(0.16));
    for (int i = 0; i < shape_edge_count(shape); i++) {
        trace_ladder(brush->cr, in_inches(shape->points[i]),
                     in_inches(shape->points[(i + 1) % shape->count]), brush_radius(brush));
    }
    colour_use(brush->cr, colour_hex(JOIST));
    cairo_set_line_width(brush->cr, 0.15);
    cairo_stroke_preserve(brush->cr);
    paint_stroke(brush->cr, colour_hex(RUNG), 0.08);
}
