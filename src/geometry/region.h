/* Areas that are known only by a test of single points, such as "a barrel may stand here". */
#pragma once

#include "geometry/point.h"

enum { REGION_MAX_POINTS = 3072, REGION_MAX_LOOPS = 192 };

/* Closed loops, to be filled by the even-odd rule. Loop i has the points from ends[i - 1] (or 0)
 * up to ends[i]. */
typedef struct {
    int loop_count;
    int ends[REGION_MAX_LOOPS];
    Point points[REGION_MAX_POINTS];
} Region;

typedef bool (*PointTest)(const void *context, Point point);

/* Outlines the points of `bounds` that pass, by sampling a grid of `cell` and refining the rim.
 * Anything narrower than a cell may be missed. An outline with too many points is coarsened, and
 * of too many loops the smallest are left out. For drawing only. */
void region_trace(Box bounds, Length cell, PointTest test, const void *context, Region *region);

/* The point that passes nearest to `wanted` (itself, if it passes), looking in rings `step` apart
 * as far as `limit` and then closing in on the rim to within a unit or two. False if none. */
bool region_nearest(Point wanted, Length step, Length limit, PointTest test, const void *context,
                    Point *found);

/* Whether the point is in the region, or within `slack` of its rim. */
bool region_covers(const Region *region, Point point, Length slack);
