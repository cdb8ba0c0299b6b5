#include "geometry/outline.h"

#include <stdlib.h>

#include "base/memory.h"
#include "geometry/segment.h"

void outline_add(Outline *outline, Point point)
{
    outline->points = memory_reserve(outline->points, &outline->point_capacity,
                                     outline->point_count + 1, sizeof(Point));
    outline->points[outline->point_count++] = point;
}

void outline_close_loop(Outline *outline)
{
    const Point start = outline->points[outline->open_from];
    outline_add(outline, start);
    Loop loop = {outline->open_from, outline->point_count - outline->open_from, 0};
    outline->open_from = outline->point_count;

    Box box = {start, start};
    for (int i = 0; i < loop.count; i++) {
        box = box_including(box, outline->points[loop.first + i]);
    }
    loop.size = point_distance(box.min, box.max);
    if (outline->loop_count < REGION_MAX_LOOPS) {
        outline->loops[outline->loop_count++] = loop;
        return;
    }
    Loop *smallest = &loop;
    for (int i = 0; i < outline->loop_count; i++) {
        smallest = outline->loops[i].size < smallest->size ? &outline->loops[i] : smallest;
    }
    *smallest = loop;
}

/* Douglas and Peucker's method. Adds to the region's `count` points those to keep, from `first` up
 * to but not including `last`, and returns the new count, even if they do not fit. */
static int simplify(const Point *first, const Point *last, double tolerance, Region *region,
                    int count)
{
    const Segment chord = segment_of(*first, *last);
    const Point *farthest = NULL;
    double most = tolerance * tolerance;
    for (const Point *point = first + 1; point < last; point++) {
        const double squared = segment_distance_squared(chord, vec_of(*point));
        if (squared > most) {
            most = squared;
            farthest = point;
        }
    }
    if (farthest) {
        count = simplify(first, farthest, tolerance, region, count);
        return simplify(farthest, last, tolerance, region, count);
    }
    if (count < REGION_MAX_POINTS) {
        region->points[count] = *first;
    }
    return count + 1;
}

static bool fit(const Outline *outline, double tolerance, Region *region)
{
    int count = 0;
    region->loop_count = 0;
    for (int i = 0; i < outline->loop_count; i++) {
        const Point *first = &outline->points[outline->loops[i].first];
        const int end =
            simplify(first, first + outline->loops[i].count - 1, tolerance, region, count);
        if (end - count >= 3) {
            region->ends[region->loop_count++] = end;
            count = end;
        }
    }
    return count <= REGION_MAX_POINTS;
}

void outline_finish(Outline *outline, double tolerance, Region *region)
{
    while (!fit(outline, tolerance, region)) {
        tolerance *= 1.5;
    }
    free(outline->points);
}
