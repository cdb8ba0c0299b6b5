/* Straight pieces of line, of which shapes and paths are made. A segment may have no length. */
#pragma once

#include "geometry/point.h"

typedef struct {
    Vec from, to;
} Segment;

/* Part of a segment, as fractions of the way along it. */
typedef struct {
    double enter, leave;
} Span;

static inline Span span_covering(Span a, Span b)
{
    return (Span){a.enter < b.enter ? a.enter : b.enter, a.leave > b.leave ? a.leave : b.leave};
}

static inline Segment segment_of(Point from, Point to)
{
    return (Segment){vec_of(from), vec_of(to)};
}

/* The fraction of the way along a segment at which it is nearest to `point`. */
static inline double segment_nearest(Vec from, Vec to, Vec point)
{
    const Vec along = vec_sub(to, from);
    const double reached = vec_dot(vec_sub(point, from), along);
    const double whole = vec_dot(along, along);
    if (reached <= 0) {
        return 0;
    }
    return reached < whole ? reached / whole : 1;
}

static inline Vec segment_nearest_point(Segment segment, Vec point)
{
    return vec_between(segment.from, segment.to, segment_nearest(segment.from, segment.to, point));
}

static inline double segment_distance_squared(Segment segment, Vec point)
{
    const Vec offset = vec_sub(point, segment_nearest_point(segment, point));
    return vec_dot(offset, offset);
}

/* Whether a ray due east from the point crosses the edge, for even-odd tests. */
static inline bool segment_lies_east(Segment edge, Vec point)
{
    const bool southward = edge.to.y > point.y;
    return (edge.from.y > point.y) != southward &&
           (vec_cross(vec_sub(edge.to, edge.from), vec_sub(point, edge.from)) > 0) == southward;
}

/* Whether each passes from one side of the other to the other side. Touching is not crossing. */
bool segments_cross(Segment a, Segment b);
/* The shortest line from `a` to `b`, if they do not cross. */
Segment segments_bridge(Segment a, Segment b);
/* The part of `way` that is within `reach` of `edge`. False if there is none. */
bool segment_span(Segment way, Segment edge, double reach, Span *span);
