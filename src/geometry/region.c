#include "geometry/region.h"

#include "geometry/segment.h"

bool region_covers(const Region *region, Point point, Length slack)
{
    bool inside = false;
    for (int loop = 0; loop < region->loop_count; loop++) {
        const int first = loop ? region->ends[loop - 1] : 0;
        for (int i = first; i < region->ends[loop]; i++) {
            const Segment edge = segment_of(
                region->points[i], region->points[i + 1 < region->ends[loop] ? i + 1 : first]);
            if (segment_distance_squared(edge, vec_of(point)) <= (double)slack * slack) {
                return true;
            }
            inside = inside != segment_lies_east(edge, vec_of(point));
        }
    }
    return inside;
}
