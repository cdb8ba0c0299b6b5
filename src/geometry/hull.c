#include "geometry/hull.h"

#include <assert.h>
#include <string.h>

static bool precedes(Vec a, Vec b)
{
    return a.x < b.x || (a.x == b.x && a.y < b.y);
}

static void sort_points(Vec *points, int count)
{
    for (int i = 1; i < count; i++) {
        const Vec point = points[i];
        int at = i;
        for (; at > 0 && precedes(point, points[at - 1]); at--) {
            points[at] = points[at - 1];
        }
        points[at] = point;
    }
}

/* Adds to a chain that turns only clockwise, keeping at least `fixed` of it. */
static int extend(Vec *chain, int count, int fixed, Vec point)
{
    while (count > fixed && vec_cross(vec_sub(chain[count - 1], chain[count - 2]),
                                      vec_sub(point, chain[count - 2])) <= LENGTH_EPSILON) {
        count--;
    }
    chain[count] = point;
    return count + 1;
}

int hull_wrap(Vec *points, int count)
{
    assert(count >= 2 && count <= HULL_MAX_INPUT);
    Vec chain[2 * HULL_MAX_INPUT];
    int length = 0;
    sort_points(points, count);
    for (int i = 0; i < count; i++) {
        length = extend(chain, length, 1, points[i]);
    }
    const int outward = length;
    for (int i = count - 2; i >= 0; i--) {
        length = extend(chain, length, outward, points[i]);
    }
    length = length - 1 < count ? length - 1 : count;
    memcpy(points, chain, (size_t)length * sizeof(Vec));
    return length;
}

Hull hull_swept(Block from, Block to)
{
    Hull hull;
    block_corners(from, hull.points);
    block_corners(to, hull.points + BLOCK_CORNERS);
    hull.count = hull_wrap(hull.points, 2 * BLOCK_CORNERS);
    Vec low = hull.points[0], high = low;
    for (const Vec *point = hull.points; point < hull.points + hull.count; point++) {
        low = (Vec){point->x < low.x ? point->x : low.x, point->y < low.y ? point->y : low.y};
        high = (Vec){point->x > high.x ? point->x : high.x, point->y > high.y ? point->y : high.y};
    }
    hull.bounds = box_grow((Box){point_nearest(low), point_nearest(high)}, 1);
    return hull;
}

static Segment edge_of(const Hull *hull, int index)
{
    return (Segment){hull->points[index], hull->points[index + 1 < hull->count ? index + 1 : 0]};
}

/* Whether all of the hull is more than `reach` to one side of `origin`, along `axis`. */
static bool clear_along(const Hull *hull, Vec origin, Vec axis, double reach)
{
    bool above = true, below = true;
    for (int i = 0; i < hull->count; i++) {
        const double along = vec_dot(vec_sub(hull->points[i], origin), axis);
        above = above && along > reach;
        below = below && along < -reach;
    }
    return above || below;
}

static bool far_from(const Hull *hull, Vec low, Vec high, double reach)
{
    return high.x + reach < hull->bounds.min.x || low.x - reach > hull->bounds.max.x ||
           high.y + reach < hull->bounds.min.y || low.y - reach > hull->bounds.max.y;
}

bool hull_meets_block(const Hull *hull, Block block)
{
    if (far_from(hull, block.centre, block.centre, block.half.x + block.half.y) ||
        clear_along(hull, block.centre, block.ahead, block.half.y) ||
        clear_along(hull, block.centre, vec_right(block.ahead), block.half.x)) {
        return false;
    }
    for (int i = 0; i < hull->count; i++) {
        const Segment edge = edge_of(hull, i);
        const Vec outward = vec_right(vec_sub(edge.from, edge.to));
        if (vec_dot(vec_sub(block.centre, edge.from), outward) > block_extent(block, outward)) {
            return false;
        }
    }
    return true;
}

static bool meets_edge(const Hull *hull, Segment edge, double radius)
{
    const Vec low = {fmin(edge.from.x, edge.to.x), fmin(edge.from.y, edge.to.y)};
    if (far_from(hull, low, vec_sub(vec_add(edge.from, edge.to), low), radius)) {
        return false;
    }
    if (hull_meets_block(hull, block_of_segment(edge))) {
        return true;
    }
    for (int i = 0; i < hull->count && radius > 0; i++) {
        if (segment_distance_squared(edge, hull->points[i]) <= radius * radius ||
            segment_distance_squared(edge_of(hull, i), edge.from) <= radius * radius ||
            segment_distance_squared(edge_of(hull, i), edge.to) <= radius * radius) {
            return true;
        }
    }
    return false;
}

bool hull_meets_shape(const Hull *hull, const Shape *shape)
{
    if (!box_overlaps(hull->bounds, shape->bounds)) {
        return false;
    }
    for (int i = 0; i < shape_edge_count(shape); i++) {
        if (meets_edge(hull, shape_edge(shape, i), shape->radius)) {
            return true;
        }
    }
    return shape->closed && shape_encloses(shape, hull->points[0]);
}
