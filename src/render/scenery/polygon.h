/* The outlines that scenery is made of. They are in inches, and go clockwise. */
#pragma once

#include "geometry/shape.h"

enum { POLYGON_MAX_POINTS = 72, PIECES_MAX = SHAPE_MAX_POINTS };

typedef struct {
    int count;
    Vec points[POLYGON_MAX_POINTS];
} Polygon;

/* Convex polygons that together make one shape. */
typedef struct {
    int count;
    Polygon polygons[PIECES_MAX];
} Pieces;

static inline Vec in_inches(Point point)
{
    return vec_scale(vec_of(point), 1.0 / LENGTH_INCH);
}

/* `index` may have gone round, in either direction. */
static inline Vec polygon_point(const Polygon *polygon, int index)
{
    return polygon->points[(index + polygon->count) % polygon->count];
}

/* From the point of that index to the next. */
Vec polygon_edge(const Polygon *polygon, int index);
/* Of length 1, square to that edge. */
Vec polygon_inward(const Polygon *polygon, int index);
int polygon_longest_edge(const Polygon *polygon);
/* The mean of its points. */
Vec polygon_middle(const Polygon *polygon);
/* The least and greatest distances of its points along `direction`, from `origin`. */
Span polygon_extent(const Polygon *polygon, Vec origin, Vec direction);

/* Dropped if the polygon is full. */
void polygon_add(Polygon *polygon, Vec point);
/* Keeps the part on the side of the line through `on` that `normal` points to. */
void polygon_cut(Polygon *polygon, Vec on, Vec normal);
void polygon_keep_inside(Polygon *polygon, const Polygon *convex);
/* Moves every edge out, or in if `distance` is negative. For small distances only. */
Polygon polygon_grown(const Polygon *polygon, double distance);

/* The corners of a closed shape. */
Polygon polygon_of_shape(const Shape *shape);
/* Cuts a closed shape at its inside corners, as a house divides into wings. A chain becomes one
 * rounded piece for each leg. */
void pieces_of_shape(const Shape *shape, Pieces *pieces);
