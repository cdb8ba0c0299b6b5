/* Points on the table: origin north-west, y southward. */
#pragma once

#include <math.h>
#include <stdbool.h>

#include "geometry/units.h"

/* A stored position. */
typedef struct {
    Length x, y;
} Point;

/* A position or direction in the middle of a calculation. */
typedef struct {
    double x, y;
} Vec;

typedef struct {
    Point min, max;
} Box;

static inline Vec vec_of(Point p)
{
    return (Vec){p.x, p.y};
}

static inline Point point_nearest(Vec v)
{
    return (Point){(Length)floor(v.x + 0.5), (Length)floor(v.y + 0.5)};
}

static inline Vec vec_add(Vec a, Vec b)
{
    return (Vec){a.x + b.x, a.y + b.y};
}

static inline Vec vec_sub(Vec a, Vec b)
{
    return (Vec){a.x - b.x, a.y - b.y};
}

static inline Vec vec_scale(Vec v, double factor)
{
    return (Vec){v.x * factor, v.y * factor};
}

static inline double vec_dot(Vec a, Vec b)
{
    return a.x * b.x + a.y * b.y;
}

static inline double vec_cross(Vec a, Vec b)
{
    return a.x * b.y - a.y * b.x;
}

/* A quarter turn clockwise, as seen on the table. */
static inline Vec vec_right(Vec v)
{
    return (Vec){-v.y, v.x};
}

/* sqrt is exactly rounded everywhere; hypot is not. */
static inline double vec_length(Vec v)
{
    return sqrt(vec_dot(v, v));
}

static inline Vec vec_between(Vec from, Vec to, double fraction)
{
    return vec_add(from, vec_scale(vec_sub(to, from), fraction));
}

/* Of length 1; north for a vector of no length. */
static inline Vec vec_unit(Vec v)
{
    const double length = vec_length(v);
    return length > 0 ? vec_scale(v, 1 / length) : (Vec){0, -1};
}

static inline Vec vec_from_to(Point from, Point to)
{
    return vec_sub(vec_of(to), vec_of(from));
}

static inline bool point_equal(Point a, Point b)
{
    return a.x == b.x && a.y == b.y;
}

static inline Point point_add(Point a, Point b)
{
    return (Point){a.x + b.x, a.y + b.y};
}

static inline Point point_sub(Point a, Point b)
{
    return (Point){a.x - b.x, a.y - b.y};
}

static inline double point_distance(Point a, Point b)
{
    return vec_length(vec_from_to(a, b));
}

/* The point `distance` from `from` along a direction of length 1. */
static inline Point point_along(Point from, Vec direction, double distance)
{
    return point_nearest(vec_add(vec_of(from), vec_scale(direction, distance)));
}

static inline bool box_contains(Box box, Point p)
{
    return p.x >= box.min.x && p.x <= box.max.x && p.y >= box.min.y && p.y <= box.max.y;
}

/* A negative margin shrinks it. */
static inline Box box_grow(Box box, Length margin)
{
    return (Box){{box.min.x - margin, box.min.y - margin},
                 {box.max.x + margin, box.max.y + margin}};
}

static inline Box box_around(Point centre, Length reach)
{
    return box_grow((Box){centre, centre}, reach);
}

static inline bool box_overlaps(Box a, Box b)
{
    return a.min.x <= b.max.x && b.min.x <= a.max.x && a.min.y <= b.max.y && b.min.y <= a.max.y;
}

static inline Point box_centre(Box box)
{
    return (Point){(box.min.x + box.max.x) / 2, (box.min.y + box.max.y) / 2};
}

/* The point of the box nearest to `p`. */
Point box_clamp(Box box, Point p);
/* The smallest box that holds `box` and `p`. */
Box box_including(Box box, Point p);

static inline Box box_union(Box a, Box b)
{
    return box_including(box_including(a, b.min), b.max);
}
