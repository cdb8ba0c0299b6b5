#include "render/scenery/polygon.h"

#include "render/canvas.h"

/* The sine of a bend that is too slight to count as a corner. */
static const double STRAIGHT = 0.01;

Vec polygon_edge(const Polygon *polygon, int index)
{
    return vec_sub(polygon_point(polygon, index + 1), polygon_point(polygon, index));
}

Vec polygon_inward(const Polygon *polygon, int index)
{
    return vec_right(vec_unit(polygon_edge(polygon, index)));
}

int polygon_longest_edge(const Polygon *polygon)
{
    int longest = 0;
    for (int i = 1; i < polygon->count; i++) {
        /* The margin keeps rounding from choosing between equal edges. */
        if (vec_length(polygon_edge(polygon, i)) >
            vec_length(polygon_edge(polygon, longest)) + 0.01) {
            longest = i;
        }
    }
    return longest;
}

Vec polygon_middle(const Polygon *polygon)
{
    Vec middle = {0, 0};
    for (int i = 0; i < polygon->count; i++) {
        middle = vec_add(middle, vec_scale(polygon->points[i], 1.0 / polygon->count));
    }
    return middle;
}

Span polygon_extent(const Polygon *polygon, Vec origin, Vec direction)
{
    Span extent = {0, 0};
    for (int i = 0; i < polygon->count; i++) {
        const double along = vec_dot(vec_sub(polygon->points[i], origin), direction);
        extent.enter = i == 0 ? along : fmin(extent.enter, along);
        extent.leave = i == 0 ? along : fmax(extent.leave, along);
    }
    return extent;
}

void polygon_add(Polygon *polygon, Vec point)
{
    if (polygon->count < POLYGON_MAX_POINTS) {
        polygon->points[polygon->count++] = point;
    }
}

void polygon_cut(Polygon *polygon, Vec on, Vec normal)
{
    if (polygon_extent(polygon, on, normal).enter >= 0) {
        return;
    }
    const Polygon whole = *polygon;
    polygon->count = 0;
    for (int i = 0; i < whole.count; i++) {
        const Vec from = whole.points[i];
        const Vec to = polygon_point(&whole, i + 1);
        const double from_side = vec_dot(vec_sub(from, on), normal);
        const double to_side = vec_dot(vec_sub(to, on), normal);
        if (from_side >= 0) {
            polygon_add(polygon, from);
        }
        if (from_side * to_side < 0) {
            polygon_add(polygon, vec_between(from, to, from_side / (from_side - to_side)));
        }
    }
}

void polygon_keep_inside(Polygon *polygon, const Polygon *convex)
{
    for (int i = 0; i < convex->count; i++) {
        const Vec edge = polygon_edge(convex, i);
        /* A sliver of an edge, left by cutting, points nowhere in particular. */
        if (vec_dot(edge, edge) > 1e-8) {
            polygon_cut(polygon, convex->points[i], vec_right(edge));
        }
    }
}

Polygon polygon_grown(const Polygon *polygon, double distance)
{
    Polygon grown = *polygon;
    for (int i = 0; i < polygon->count; i++) {
        const Vec before = polygon_inward(polygon, i - 1);
        const Vec after = polygon_inward(polygon, i);
        const double mitre = distance / fmax(0.5, 1 + vec_dot(before, after));
        grown.points[i] = vec_sub(polygon->points[i], vec_scale(vec_add(before, after), mitre));
    }
    return grown;
}

/* Negative at an inside corner. */
static double bend_at(const Polygon *polygon, int index)
{
    return vec_cross(polygon_inward(polygon, index - 1), polygon_inward(polygon, index));
}

/* Drops repeated points, and those that lie along an edge. */
static void tidy(Polygon *polygon)
{
    for (int i = polygon->count - 1; i >= 0 && polygon->count > 3; i--) {
        if (vec_length(polygon_edge(polygon, i)) < 0.005 ||
            (vec_length(polygon_edge(polygon, i - 1)) >= 0.005 &&
             fabs(bend_at(polygon, i)) < STRAIGHT / 4)) {
            polygon->count--;
            for (int k = i; k < polygon->count; k++) {
                polygon->points[k] = polygon->points[k + 1];
            }
        }
    }
}

Polygon polygon_of_shape(const Shape *shape)
{
    double area = 0;
    for (int i = 0; i < shape->count; i++) {
        area += vec_cross(vec_of(shape->points[i]), vec_of(shape->points[(i + 1) % shape->count]));
    }
    Polygon polygon = {0};
    for (int i = 0; i < shape->count; i++) {
        polygon_add(&polygon, in_inches(shape->points[area >= 0 ? i : shape->count - 1 - i]));
    }
    tidy(&polygon);
    return polygon;
}

/* A straight cut from a corner to a point on the edge of that index. */
typedef struct {
    double length;
    int edge;
    Vec end;
} Cut;

/* Makes `best` the cut from `corner` along `direction`, if that is shorter. */
static void try_cut(const Polygon *polygon, int corner, Vec direction, Cut *best)
{
    const Vec start = polygon->points[corner];
    for (int step = 1; step < polygon->count - 1; step++) {
        const int index = (corner + step) % polygon->count;
        const Vec edge = polygon_edge(polygon, index);
        const Vec offset = vec_sub(polygon->points[index], start);
        const double slant = vec_cross(direction, edge);
        if (slant <= 0) {
            continue;
        }
        const double length = vec_cross(offset, edge) / slant;
        const double fraction = vec_cross(offset, direction) / slant;
        if (length > 0 && length < best->length && fraction >= -1e-9 && fraction <= 1 + 1e-9) {
            *best = (Cut){length, index, vec_add(start, vec_scale(direction, length))};
        }
    }
}

/* The points from `first` round to `last`, and then `extra`. */
static Polygon part_of(const Polygon *polygon, int first, int last, Vec extra)
{
    Polygon part = {0};
    for (int step = 0; step <= (last - first + polygon->count) % polygon->count; step++) {
        polygon_add(&part, polygon_point(polygon, first + step));
    }
    polygon_add(&part, extra);
    tidy(&part);
    return part;
}

/* Carries a wall on through the first inside corner. False if there is none. */
static bool split(Polygon *polygon, Polygon *other)
{
    for (int corner = 0; corner < polygon->count; corner++) {
        Cut cut = {.length = INFINITY};
        if (bend_at(polygon, corner) < -STRAIGHT) {
            try_cut(polygon, corner, vec_unit(polygon_edge(polygon, corner - 1)), &cut);
            try_cut(polygon, corner, vec_unit(vec_scale(polygon_edge(polygon, corner), -1)), &cut);
        }
        if (isfinite(cut.length)) {
            *other = part_of(polygon, corner, cut.edge, cut.end);
            *polygon = part_of(polygon, (cut.edge + 1) % polygon->count, corner, cut.end);
            return true;
        }
    }
    return false;
}

static Polygon rounded_leg(Vec from, Vec to, double radius)
{
    enum { HALF_TURN_STEPS = 10 };
    const Vec ahead = vec_scale(vec_unit(vec_sub(to, from)), radius);
    Polygon leg = {0};
    for (int end = 0; end < 2; end++) {
        for (int step = 0; step <= HALF_TURN_STEPS; step++) {
            const double angle = FULL_CIRCLE / 2 * (end - 0.5 + (double)step / HALF_TURN_STEPS);
            const Vec spoke =
                vec_add(vec_scale(ahead, cos(angle)), vec_scale(vec_right(ahead), sin(angle)));
            polygon_add(&leg, vec_add(end ? from : to, spoke));
        }
    }
    tidy(&leg);
    return leg;
}

void pieces_of_shape(const Shape *shape, Pieces *pieces)
{
    if (!shape->closed) {
        pieces->count = shape->count > 1 ? shape->count - 1 : 1;
        for (int i = 0; i < pieces->count; i++) {
            pieces->polygons[i] = rounded_leg(in_inches(shape->points[i]),
                                              in_inches(shape->points[(i + 1) % shape->count]),
                                              (double)shape->radius / LENGTH_INCH);
        }
        return;
    }
    pieces->count = 1;
    pieces->polygons[0] = polygon_of_shape(shape);
    for (int i = 0; i < pieces->count; i++) {
        while (pieces->count < PIECES_MAX &&
               split(&pieces->polygons[i], &pieces->polygons[pieces->count])) {
            pieces->count++;
        }
    }
}
