/* One type for every outline: a spine of points, thickened by a radius. A disc is one point, a
 * wall an open chain, and a house or a stand a closed polygon, which may be concave. */
#pragma once

#include "geometry/point.h"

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
Shape shape_polygon(const Point *points, int count);
Shape shape_chain(const Point *points, int count, Length radius);
Shape shape_moved(const Shape *shape, Point offset);

/* From the shape's edge to the point. Zero or less if the point is on or in the shape. */
double shape_distance(const Shape *shape, Vec point);
/* Between the nearest points of two shapes; zero if they touch, negative if they overlap. */
double shape_gap(const Shape *a, const Shape *b);
/* Those nearest points, for drawing a ruler. Meaningful only while the gap is positive. */
void shape_nearest_points(const Shape *a, const Shape *b, Vec *on_a, Vec *on_b);

/* Part of a segment, as fractions of the way along it. */
typedef struct {
    double enter, leave;
} Span;

/* Where a point going from `from` to `to` is within `reach` of the shape (on or in it, for 0).
 * That is also where a disc of radius `reach` meets it. A tangent gives a span of no length.
 * Writes the spans in order, none overlapping, and returns how many. */
int shape_spans(const Shape *shape, Vec from, Vec to, double reach, Span spans[SHAPE_MAX_SPANS]);

/* The fraction of the way along a segment at which it is nearest to `point`. */
double segment_nearest(Vec from, Vec to, Vec point);

/* The points at `a_distance` from `a` and `b_distance` from `b`. False if there are none. */
bool circles_meet(Vec a, double a_distance, Vec b, double b_distance, Vec meetings[2]);
