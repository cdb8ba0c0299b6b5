#include "render/scenery/scatter.h"

#include <stdlib.h>

enum { FINEST_PITCH = 2 }; /* pixels; it keeps the number of spots in step with the view */

double scatter_coarsened(const Brush *brush, double pitch)
{
    return fmax(pitch, (FINEST_PITCH + 1) * brush->pixel);
}

void scatter_clear(Brush *brush)
{
    brush->spot_count = 0;
}

/* Without the memory for it, a spot is only left out. */
static void keep(Brush *brush, Spot spot)
{
    if (brush->spot_count == brush->spot_capacity) {
        const int capacity = int_max(1024, 2 * brush->spot_capacity);
        Spot *spots = realloc(brush->spots, (size_t)capacity * sizeof *spots);
        if (!spots) {
            return;
        }
        brush->spots = spots;
        brush->spot_capacity = capacity;
    }
    spot.shade = random_below(&spot.random, SPOT_SHADES);
    brush->spots[brush->spot_count++] = spot;
}

void scatter_add(Brush *brush, uint64_t stream, Vec at, Vec along, Vec half)
{
    keep(brush, (Spot){at, along, half, .random = brush_random(brush, stream)});
}

static Vec half_of(const Pattern *pattern)
{
    return pattern->half.x > 0 ? pattern->half : vec_scale(pattern->pitch, 0.5);
}

/* How far from its cell's centre a spot, stamped large and with a shadow, may leave a mark. */
static double reach_of(const Pattern *pattern)
{
    return 2 * vec_length(half_of(pattern)) + pattern->jitter * vec_length(pattern->pitch);
}

static bool can_be_seen(const Brush *brush, const Pattern *pattern)
{
    return sqrt(pattern->pitch.x * pattern->pitch.y) >= FINEST_PITCH * brush->pixel;
}

/* From 0 to 1, rising and falling over about one unit, with no repeat that the eye finds. */
static double drift(Vec at, double phase)
{
    return 0.5 + 0.25 * (sin(at.x * 2.3 + 1.7 * sin(at.y * 1.3) + phase) +
                         sin(at.y * 2.9 + 1.9 * sin(at.x * 1.1 + phase)));
}

/* Roughens the spot of one cell as the pattern says. False if it is a gap, or out of view. */
static bool make_spot(const Brush *brush, const Pattern *pattern, int column, int row, Spot *spot)
{
    Random *random = &spot->random;
    *random = random_new(brush->seed + pattern->stream, (uint64_t)row << 32U ^ (uint32_t)column);
    if (random_between(random, 0, 1) < pattern->gaps) {
        return false;
    }
    const Vec across = vec_right(spot->along);
    const Vec stray = vec_scale(pattern->pitch, pattern->jitter);
    spot->at = vec_add(spot->at, vec_scale(spot->along, random_between(random, -1, 1) * stray.x));
    spot->at = vec_add(spot->at, vec_scale(across, random_between(random, -1, 1) * stray.y));
    if (pattern->patchiness > 0 &&
        drift(vec_scale(spot->at, 1 / pattern->patchiness), (double)pattern->stream) <
            random_between(random, 0.45, 0.95)) {
        return false;
    }
    if (pattern->twist > 0) {
        const double turn = random_between(random, -1, 1) * pattern->twist;
        spot->along = vec_add(vec_scale(spot->along, cos(turn)), vec_scale(across, sin(turn)));
    }
    spot->half = vec_scale(spot->half, 1 - random_between(random, 0, pattern->unevenness));
    return rect_contains(rect_grow(brush->view, 2 * (spot->half.x + spot->half.y)), spot->at);
}

/* The cells along one axis that cover `extent`. */
static void cells_over(Span extent, double pitch, int *first, int *last)
{
    *first = (int)floor(extent.enter / pitch) - 1;
    *last = (int)floor(extent.leave / pitch);
}

static Polygon polygon_of_rect(Rect rect)
{
    const Vec end = {rect.x + rect.width, rect.y + rect.height};
    return (Polygon){4, {{rect.x, rect.y}, {end.x, rect.y}, end, {rect.x, end.y}}};
}

/* Fills the visible part of a convex `area`, keeping to the feature's shape if `keeps_to_shape`. */
static void scatter_grid(Brush *brush, const Pattern *pattern, Polygon area, bool keeps_to_shape)
{
    scatter_clear(brush);
    const Polygon seen = polygon_of_rect(rect_grow(brush->view, reach_of(pattern)));
    polygon_keep_inside(&area, &seen);
    if (area.count == 0 || !can_be_seen(brush, pattern)) {
        return;
    }
    const Vec along = vec_length(pattern->along) > 0 ? pattern->along : brush_grain(brush);
    const Vec across = vec_right(along);
    int first_column, last_column, first_row, last_row;
    cells_over(polygon_extent(&area, pattern->origin, along), pattern->pitch.x, &first_column,
               &last_column);
    cells_over(polygon_extent(&area, pattern->origin, across), pattern->pitch.y, &first_row,
               &last_row);
    for (int row = first_row; row <= last_row; row++) {
        const Vec start =
            vec_add(pattern->origin, vec_scale(across, (row + 0.5) * pattern->pitch.y));
        const double shift = pattern->staggered && row % 2 != 0 ? 1 : 0.5;
        for (int column = first_column; column <= last_column; column++) {
            Spot spot = {vec_add(start, vec_scale(along, (column + shift) * pattern->pitch.x)),
                         along, .half = half_of(pattern)};
            if (make_spot(brush, pattern, column, row, &spot) &&
                (!keeps_to_shape || brush_distance(brush, spot.at) <= -pattern->inset)) {
                keep(brush, spot);
            }
        }
    }
}

void scatter_area(Brush *brush, const Pattern *pattern)
{
    const Box box = brush->feature->shape.bounds;
    const Vec corner = in_inches(box.min);
    const Vec size = vec_sub(in_inches(box.max), corner);
    const double margin = fmax(0, -pattern->inset) + reach_of(pattern);
    scatter_grid(brush, pattern,
                 polygon_of_rect(rect_grow((Rect){corner.x, corner.y, size.x, size.y}, margin)),
                 true);
}

void scatter_polygon(Brush *brush, const Pattern *pattern, const Polygon *convex)
{
    scatter_grid(brush, pattern, *convex, false);
}

/* Adds a row, stretched a little so that a whole number of cells fits. */
static void add_row(Brush *brush, const Pattern *pattern, Vec from, Vec to, int row)
{
    const double length = vec_length(vec_sub(to, from));
    const int count = (int)fmax(1, round(length / pattern->pitch.x));
    Vec half = half_of(pattern);
    half.x = pattern->half.x > 0 ? half.x : length / count / 2;
    for (int i = 0; i < count && can_be_seen(brush, pattern); i++) {
        Spot spot = {vec_between(from, to, (i + 0.5) / count), vec_unit(vec_sub(to, from)),
                     .half = half};
        if (make_spot(brush, pattern, i, row, &spot)) {
            keep(brush, spot);
        }
    }
}

void scatter_line(Brush *brush, const Pattern *pattern, Vec from, Vec to)
{
    scatter_clear(brush);
    add_row(brush, pattern, from, to, 0);
}

void scatter_rows(Brush *brush, const Pattern *pattern)
{
    enum { MOST_ROWS = 4 };
    const Shape *shape = &brush->feature->shape;
    const double breadth = 2 * brush_radius(brush);
    const int rows = (int)fmax(1, round(breadth / pattern->pitch.y));
    if (!brush_is_line(brush) || rows > MOST_ROWS) {
        scatter_area(brush, pattern);
        return;
    }
    scatter_clear(brush);
    Pattern fitted = *pattern;
    fitted.pitch.y = breadth / rows;
    for (int leg = 1; leg < shape->count; leg++) {
        const Vec from = in_inches(shape->points[leg - 1]);
        const Vec to = in_inches(shape->points[leg]);
        const Vec ahead = vec_unit(vec_sub(to, from));
        /* The rows run on into the chain's two round ends. */
        const Vec head = vec_scale(ahead, leg == 1 ? breadth * 0.35 : 0);
        const Vec tail = vec_scale(ahead, leg == shape->count - 1 ? breadth * 0.35 : 0);
        for (int row = 0; row < rows; row++) {
            const Vec side =
                vec_scale(vec_right(ahead), (row + 0.5) * fitted.pitch.y - breadth / 2);
            fitted.pitch.x = pattern->pitch.x * (row % 2 ? 0.77 : 1); /* breaks the joints */
            add_row(brush, &fitted, vec_sub(vec_add(from, side), head),
                    vec_add(vec_add(to, side), tail), leg * MOST_ROWS + row);
        }
    }
}

/* Adds evenly spaced spots round one piece, but for those where another piece adjoins it. */
static void add_ring(Brush *brush, const Pattern *pattern, int index)
{
    const Polygon ring = polygon_grown(&brush->pieces.polygons[index], -pattern->inset);
    double perimeter = 0;
    for (int i = 0; i < ring.count; i++) {
        perimeter += vec_length(polygon_edge(&ring, i));
    }
    const double pitch = perimeter / fmax(1, round(perimeter / pattern->pitch.x));
    double passed = 0;
    for (int i = 0, cell = 0; i < ring.count; i++) {
        const Vec along = vec_unit(polygon_edge(&ring, i));
        const double length = vec_length(polygon_edge(&ring, i));
        for (; (cell + 0.5) * pitch < passed + length; cell++) {
            const Vec at = vec_add(ring.points[i], vec_scale(along, (cell + 0.5) * pitch - passed));
            const Vec outside = vec_sub(at, vec_scale(vec_right(along), pattern->inset + 0.05));
            Spot spot = {at, along, .half = half_of(pattern)};
            if (make_spot(brush, pattern, cell, index, &spot) &&
                brush_distance(brush, outside) > 0) {
                keep(brush, spot);
            }
        }
        passed += length;
    }
}

void scatter_rim(Brush *brush, const Pattern *pattern)
{
    scatter_clear(brush);
    for (int i = 0; i < brush->pieces.count && can_be_seen(brush, pattern); i++) {
        add_ring(brush, pattern, i);
    }
}

void scatter_rings(Brush *brush, const Pattern *pattern)
{
    const Vec centre = in_inches(brush->feature->shape.points[0]);
    const double outermost = brush_radius(brush) - pattern->inset;
    const int rings = (int)fmax(1, round(outermost / pattern->pitch.y));
    scatter_clear(brush);
    for (int ring = 0; ring < rings && can_be_seen(brush, pattern); ring++) {
        const double radius = (ring + 0.5) * outermost / rings;
        const int count = (int)fmax(3, round(FULL_CIRCLE * radius / pattern->pitch.x));
        const Vec half = {FULL_CIRCLE * radius / count / 2, outermost / rings / 2};
        for (int i = 0; i < count; i++) {
            const double angle = FULL_CIRCLE * i / count + ring;
            const Vec out = {cos(angle), sin(angle)};
            Spot spot = {vec_add(centre, vec_scale(out, radius)), vec_right(out), .half = half};
            if (make_spot(brush, pattern, i, ring, &spot)) {
                keep(brush, spot);
            }
        }
    }
}
