/* One type for every outline: a spine of points, thickened by a radius. A disc is one point, a
 * wall an open chain, and a house or a stand a closed polygon, which may be concave. */
#pragma once

#include "geometry/segment.h"

enum { SHAPE_MAX_POINTS = 32, SHAPE_MAX_SPANS = SHAPE_MAX_POINTS };

typedef struct {
    int count;
    bool closed; /* the inside belongs to the shape */
    Length radius;
    Box bounds; /* radius included; kept right by the functions below */
    Point points[SHAPE_MAX_POINTS];
} Shape;

Shape shape_disc(Point centre, Length radius);
/* `width` runs across the heading and `depth` along it. Corners go clockwise from front left. */
Shape shape_rectangle(Point centre, Length width, Length depth, Angle heading);
Shape shape_box(Box box);
Shape shape_polygon(const Point *points, int count);
Shape shape_chain(const Point *points, int count, Length radius);
Shape shape_moved(const Shape *shape, Point offset);
/* A disc's radius is scaled too, but a chain keeps its width. */
Shape shape_scaled(const Shape *shape, Point about, double factor);
/* The same shape with other points, of which a polygon has three or more. */
Shape shape_through(const Shape *shape, const Point *points, int count);

/* The spine's edges, in order. A disc has one, of no length. */
static inline int shape_edge_count(const Shape *shape)
{
    return shape->closed || shape->count < 2 ? shape->count : shape->count - 1;
}

static inline Segment shape_edge(const Shape *shape, int index)
{
    const int next = index + 1 < shape->count ? index + 1 : 0;
    return segment_of(shape->points[index], shape->points[next]);
}

/* Whether a closed spine goes round the point. On the spine itself, the answer may be either. */
bool shape_encloses(const Shape *shape, Vec point);
/* From the shape's edge to the point. Zero or less if the point is on or in the shape. */
double shape_distance(const Shape *shape, Vec point);
/* The point of the spine that is nearest to `point`. */
Vec shape_nearest_on_spine(const Shape *shape, Vec point);
/* The spot `distance` from the shape's edge, on the side nearest to `from`, which may be inside. */
Point shape_beside(const Shape *shape, Point from, double distance);
/* Between the nearest points of two shapes; zero if they touch, negative if they overlap. A
 * negative gap is the depth of the overlap only if one of them is a disc. */
double shape_gap(const Shape *a, const Shape *b);
/* Whether their gap is less than that. Quick for shapes that are far apart. */
bool shapes_near(const Shape *a, const Shape *b, Length gap);
/* Those nearest points, for drawing a ruler. Meaningful only while the gap is positive. */
void shape_nearest_points(const Shape *a, const Shape *b, Vec *on_a, Vec *on_b);

/* Whether `inner` is wholly within `outer`, which is a disc or a polygon. Their edges may touch. */
bool shape_holds(const Shape *outer, const Shape *inner);
/* Finds two edges of the spine that cross. */
bool shape_crosses_itself(const Shape *shape, int *first, int *second);
/* Of a closed spine; negative if it runs anticlockwise. */
double shape_area(const Shape *shape);

/* Where a point going from `from` to `to` is within `reach` of the shape (on or in it, for 0).
 * That is also where a disc of radius `reach` meets it. A tangent gives a span of no length.
 * A negative reach asks where the point is at least that deep inside.
 * Writes the spans in order, none overlapping, and returns how many. */
int shape_spans(const Shape *shape, Vec from, Vec to, double reach, Span spans[SHAPE_MAX_SPANS]);

/* The points at `a_distance` from `a` and `b_distance` from `b`. False if there are none. */
bool circles_meet(Vec a, double a_distance, Vec b, double b_distance, Vec meetings[2]);
