/* Proposes cheap paths over a Ground. A proposal is only that: ground.h judges it. Every path
 * returned passes ground_first_block and keeps to the bounds; a clear straight line over open
 * ground is returned as it is. The same question always gets the same answer.
 *
 * A way round solids is within about 1% of the shortest, and gets through any gap 3 units wider
 * than the base. Among slow areas it may be a few percent dearer than the best. Each call takes
 * about 700 KB of stack. */
#pragma once

#include "geometry/ground.h"
#include "geometry/region.h"

/* The cheapest path found from `start` to `goal`, which may be on a hurdle. False if the goal is
 * inside a solid, out of bounds or walled off, or if no path costs `budget` (may be INFINITY) or
 * less. A small budget makes the search quick. */
bool route_find(const Ground *ground, Point start, Point goal, double budget, Path *path);

/* The same, to any spot where the base can stand (ground_occupant) with its centre between
 * `distance` and `distance` + 3 from the edge of `target`, which is convex: base contact. */
bool route_find_contact(const Ground *ground, Point start, const Shape *target, Length distance,
                        double budget, Path *path);

/* A start that has cost something to get to. */
typedef struct {
    Point at;
    double cost;
} Source;

enum { ROUTE_MAX_SOURCES = 256 };

/* For each of `count` rising budgets, the outline of all that the centre can reach from any of the
 * sources. Hurdles are not cut out. For shading only. */
void route_reach(const Ground *ground, const Source *sources, int source_count,
                 const double *budgets, int count, Region *regions);
