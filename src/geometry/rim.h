/* Finds where a PointTest changes its answer. Private to this folder. */
#pragma once

#include "geometry/region.h"

typedef struct {
    PointTest test;
    const void *context;
} Probe;

static inline bool probe_passes(Probe probe, Point point)
{
    return probe.test(probe.context, point);
}

/* Bisects from a point that passes toward one that does not, until they are `precision` apart.
 * The result passes. */
static inline Point rim_between(Probe probe, Point inside, Point outside, double precision)
{
    const Vec from = vec_of(inside);
    const Vec along = vec_from_to(inside, outside);
    const double length = vec_length(along);
    double reached = 0;
    double width = 1;
    while (width * length > precision) {
        width /= 2;
        const Point middle = point_nearest(vec_add(from, vec_scale(along, reached + width)));
        if (probe_passes(probe, middle)) {
            inside = middle;
            reached += width;
        }
    }
    return inside;
}
