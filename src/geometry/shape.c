#include "geometry/shape.h"

#include <assert.h>

#include "base/macros.h"
#include "geometry/angle.h"

static Shape shape_of(const Point *points, int count, bool closed, Length radius)
{
    assert(count >= 1 && count <= SHAPE_MAX_POINTS);
    Shape shape = {.count = count, .closed = closed, .radius = radius};
    Box bounds = {points[0], points[0]};
    for (int i = 0; i < count; i++) {
        shape.points[i] = points[i];
        bounds = box_including(bounds, points[i]);
    }
    shape.bounds = box_grow(bounds, radius);
    return shape;
}

Shape shape_disc(Point centre, Length radius)
{
    return shape_of(&centre, 1, false, radius);
}

Shape shape_rectangle(Point centre, Length width, Length depth, Angle heading)
{
    const double x = width / 2.0;
    const double y = depth / 2.0;
    const Vec offsets[] = {{-x, -y}, {x, -y}, {x, y}, {-x, y}};
    Point corners[COUNT_OF(offsets)];
    for (int i = 0; i < COUNT_OF(offsets); i++) {
        corners[i] = point_add(centre, point_nearest(angle_rotate(offsets[i], heading)));
    }
    return shape_polygon(corners, COUNT_OF(corners));
}

Shape shape_polygon(const Point *points, int count)
{
    return shape_of(points, count, true, 0);
}

Shape shape_chain(const Point *points, int count, Length radius)
{
    return shape_of(points, count, false, radius);
}

Shape shape_moved(const Shape *shape, Point offset)
{
    Shape moved = *shape;
    for (int i = 0; i < moved.count; i++) {
        moved.points[i] = point_add(moved.points[i], offset);
    }
    moved.bounds = (Box){point_add(moved.bounds.min, offset), point_add(moved.bounds.max, offset)};
    return moved;
}

bool shape_encloses(const Shape *shape, Vec point)
{
    if (!shape->closed) {
        return false;
    }
    bool inside = false;
    for (int i = 0; i < shape->count; i++) {
        inside = inside != segment_lies_east(shape_edge(shape, i), point);
    }
    return inside;
}

double shape_distance(const Shape *shape, Vec point)
{
    double least = INFINITY;
    for (int i = 0; i < shape_edge_count(shape); i++) {
        const double squared = segment_distance_squared(shape_edge(shape, i), point);
        least = squared < least ? squared : least;
    }
    /* A point of a slanting edge is on it, though rounding may put it a hair outside. */
    const double distance = least < 1e-18 ? 0 : sqrt(least);
    return (shape_encloses(shape, point) ? -distance : distance) - shape->radius;
}

Vec shape_nearest_on_spine(const Shape *shape, Vec point)
{
    int nearest = 0;
    double least = INFINITY;
    for (int i = 0; i < shape_edge_count(shape); i++) {
        const double squared = segment_distance_squared(shape_edge(shape, i), point);
        if (squared < least) {
            least = squared;
            nearest = i;
        }
    }
    return segment_nearest_point(shape_edge(shape, nearest), point);
}

Point shape_beside(const Shape *shape, Point from, double distance)
{
    Vec source = vec_of(from);
    Vec spine = shape_nearest_on_spine(shape, source);
    if (shape->count > 1 && length_within(vec_length(vec_sub(source, spine)), 0)) {
        source = vec_add(source, (Vec){0.03, 0.04}); /* on the spine, there is no way out to see */
        spine = shape_nearest_on_spine(shape, source);
    }
    const double reach = shape->radius + distance;
    const Vec out = vec_unit(vec_sub(source, spine));
    return point_nearest(
        vec_add(spine, vec_scale(out, shape_encloses(shape, source) ? -reach : reach)));
}

/* The shortest line from one spine to the other; it has no length if they cross. */
static Segment spines_bridge(const Shape *a, const Shape *b)
{
    Segment best = {{0, 0}, {0, 0}};
    double least = INFINITY;
    for (int i = 0; i < shape_edge_count(a); i++) {
        for (int j = 0; j < shape_edge_count(b); j++) {
            const Segment bridge = segments_bridge(shape_edge(a, i), shape_edge(b, j));
            const Vec across = vec_sub(bridge.to, bridge.from);
            if (segments_cross(shape_edge(a, i), shape_edge(b, j))) {
                return (Segment){bridge.from, bridge.from};
            }
            if (vec_dot(across, across) < least) {
                least = vec_dot(across, across);
                best = bridge;
            }
        }
    }
    return best;
}

/* Whether `a` gets inside the polygon `b`, rather than only meeting its outline. */
static bool intrudes(const Shape *a, const Shape *b)
{
    if (!b->closed || !box_overlaps(a->bounds, b->bounds)) {
        return false;
    }
    for (int i = 0; i < shape_edge_count(a); i++) {
        const Segment edge = shape_edge(a, i);
        Span spans[SHAPE_MAX_SPANS];
        if (shape_spans(b, edge.from, edge.to, -b->radius - LENGTH_EPSILON, spans) > 0) {
            return true;
        }
    }
    /* Outlines that coincide never cross, so look just to each side of one. */
    const Segment edge = shape_edge(a, 0);
    const Vec middle = vec_between(edge.from, edge.to, 0.5);
    const Vec aside = vec_scale(vec_unit(vec_right(vec_sub(edge.to, edge.from))), 0.01);
    const Vec right = vec_add(middle, aside);
    const Vec left = vec_sub(middle, aside);
    return (shape_encloses(a, right) && shape_encloses(b, right)) ||
           (shape_encloses(a, left) && shape_encloses(b, left));
}

double shape_gap(const Shape *a, const Shape *b)
{
    if (a->count == 1) {
        return shape_distance(b, vec_of(a->points[0])) - a->radius;
    }
    if (b->count == 1) {
        return shape_distance(a, vec_of(b->points[0])) - b->radius;
    }
    const Length radii = a->radius + b->radius;
    if (intrudes(a, b) || intrudes(b, a)) {
        return -1.0 - radii;
    }
    const Segment bridge = spines_bridge(a, b);
    const double apart = vec_length(vec_sub(bridge.to, bridge.from));
    return (length_within(apart, 0) ? 0 : apart) - radii;
}

void shape_nearest_points(const Shape *a, const Shape *b, Vec *on_a, Vec *on_b)
{
    const Segment bridge = spines_bridge(a, b);
    const Vec direction = vec_unit(vec_sub(bridge.to, bridge.from));
    *on_a = vec_add(bridge.from, vec_scale(direction, a->radius));
    *on_b = vec_sub(bridge.to, vec_scale(direction, b->radius));
}

/* Adds to `count` spans that are in order and apart, joining those that it meets. */
static int add_span(Span *spans, int count, Span added)
{
    int kept = 0;
    for (int i = 0; i < count; i++) {
        if (spans[i].leave < added.enter || spans[i].enter > added.leave) {
            spans[kept++] = spans[i];
        } else {
            added = span_covering(added, spans[i]);
        }
    }
    int at = kept;
    for (; at > 0 && spans[at - 1].enter > added.enter; at--) {
        spans[at] = spans[at - 1];
    }
    spans[at] = added;
    return kept + 1;
}

static bool passes_by(Box box, Segment way, double reach)
{
    /* The box lies wholly to one side of the way's line, or beyond its ends. */
    const Vec along = vec_sub(way.to, way.from);
    const Vec half = vec_scale(vec_from_to(box.min, box.max), 0.5);
    const double aside = vec_cross(along, vec_sub(vec_add(vec_of(box.min), half), way.from));
    return fabs(aside) >
               (half.x + reach + 1) * fabs(along.y) + (half.y + reach + 1) * fabs(along.x) ||
           (way.from.x < box.min.x - reach && way.to.x < box.min.x - reach) ||
           (way.from.x > box.max.x + reach && way.to.x > box.max.x + reach) ||
           (way.from.y < box.min.y - reach && way.to.y < box.min.y - reach) ||
           (way.from.y > box.max.y + reach && way.to.y > box.max.y + reach);
}

int shape_spans(const Shape *shape, Vec from, Vec to, double reach, Span spans[SHAPE_MAX_SPANS])
{
    const Segment way = {from, to};
    const double thickness = shape->radius + reach;
    if (passes_by(shape->bounds, way, reach + LENGTH_EPSILON)) {
        return 0;
    }
    Span near[SHAPE_MAX_SPANS];
    int near_count = 0;
    for (int i = 0; i < shape_edge_count(shape); i++) {
        Span span;
        if (segment_span(way, shape_edge(shape, i), fabs(thickness), &span)) {
            near_count = add_span(near, near_count, span);
        }
    }
    /* Between the stretches near the spine, the way is wholly inside it or wholly outside. */
    int count = 0;
    for (int i = 0; i <= near_count && count < SHAPE_MAX_SPANS; i++) {
        const Span gap = {i > 0 ? near[i - 1].leave : 0, i < near_count ? near[i].enter : 1};
        if (gap.enter < gap.leave &&
            shape_encloses(shape, vec_between(from, to, (gap.enter + gap.leave) / 2))) {
            count = add_span(spans, count, gap);
        }
        if (i < near_count && thickness >= 0) {
            count = add_span(spans, count, near[i]);
        }
    }
    return count;
}

bool circles_meet(Vec a, double a_distance, Vec b, double b_distance, Vec meetings[2])
{
    const double apart = vec_length(vec_sub(b, a));
    if (apart <= 0 || !length_within(apart, a_distance + b_distance) ||
        !length_at_least(apart, fabs(a_distance - b_distance))) {
        return false;
    }
    const double ahead =
        (apart + (a_distance - b_distance) * (a_distance + b_distance) / apart) / 2;
    const double aside = sqrt(fmax(0, (a_distance - ahead) * (a_distance + ahead)));
    const Vec direction = vec_unit(vec_sub(b, a));
    const Vec middle = vec_add(a, vec_scale(direction, ahead));
    meetings[0] = vec_add(middle, vec_scale(vec_right(direction), aside));
    meetings[1] = vec_sub(middle, vec_scale(vec_right(direction), aside));
    return true;
}

bool shape_holds(const Shape *outer, const Shape *inner)
{
    enum { ROUNDING = 2 }; /* of a turned rectangle's corners */
    for (int i = 0; i < inner->count; i++) {
        const Vec point = vec_of(inner->points[i]);
        const double to_spine = vec_length(vec_sub(shape_nearest_on_spine(outer, point), point));
        const bool enclosed = outer->closed && shape_encloses(outer, point);
        if (outer->radius + (enclosed ? to_spine : -to_spine) + ROUNDING < inner->radius) {
            return false;
        }
    }
    /* A notch in a polygon may pass between the other's corners. */
    for (int i = 0; outer->closed && i < shape_edge_count(outer); i++) {
        Span spans[SHAPE_MAX_SPANS];
        const Segment edge = shape_edge(outer, i);
        if (inner->closed && shape_spans(inner, edge.from, edge.to, -2 * ROUNDING, spans) > 0) {
            return false;
        }
    }
    return true;
}

bool shape_crosses_itself(const Shape *shape, int *first, int *second)
{
    for (*first = 0; *first < shape_edge_count(shape); ++*first) {
        for (*second = *first + 1; *second < shape_edge_count(shape); ++*second) {
            if (segments_cross(shape_edge(shape, *first), shape_edge(shape, *second))) {
                return true;
            }
        }
    }
    return false;
}

double shape_area(const Shape *shape)
{
    double twice = 0;
    for (int i = 0; shape->closed && i < shape->count; i++) {
        const Segment edge = shape_edge(shape, i);
        twice += vec_cross(edge.from, edge.to);
    }
    return twice / 2;
}

Shape shape_box(Box box)
{
    const Point corners[] = {box.min, {box.max.x, box.min.y}, box.max, {box.min.x, box.max.y}};
    return shape_polygon(corners, 4);
}

Shape shape_through(const Shape *shape, const Point *points, int count)
{
    return shape->closed ? shape_polygon(points, count) : shape_chain(points, count, shape->radius);
}

Shape shape_scaled(const Shape *shape, Point about, double factor)
{
    Point points[SHAPE_MAX_POINTS] = {0};
    for (int i = 0; i < shape->count; i++) {
        points[i] = point_along(about, vec_from_to(about, shape->points[i]), factor);
    }
    return shape->count == 1 ? shape_disc(points[0], (Length)floor(shape->radius * factor + 0.5))
                             : shape_through(shape, points, shape->count);
}

bool shapes_near(const Shape *a, const Shape *b, Length gap)
{
    return box_overlaps(box_grow(a->bounds, gap), b->bounds) && shape_gap(a, b) < gap;
}
