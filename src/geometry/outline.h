/* Loops of any size, and how they are fitted into a Region. Private to this folder. */
#pragma once

#include "geometry/region.h"

typedef struct {
    int first, count; /* among the outline's points */
    double size;
} Loop;

/* Starts zeroed. */
typedef struct {
    Point *points;
    int point_count, point_capacity;
    Loop loops[REGION_MAX_LOOPS];
    int loop_count;
    int open_from; /* the first point of the loop being added */
} Outline;

void outline_add(Outline *outline, Point point);
/* Ends a loop. When there are too many, the smallest goes. */
void outline_close_loop(Outline *outline);
/* Writes the region and frees the outline. Points that stray less than `tolerance` from a straight
 * line are dropped, and more if it would not fit otherwise. */
void outline_finish(Outline *outline, double tolerance, Region *region);
