#include "geometry/block.h"

#include "base/macros.h"
#include "geometry/angle.h"

enum { AXES = 4 };
/* Blocks that share less of an edge than this meet corner to corner. */
static const double LEAST_CONTACT = LENGTH_MM;

Block block_at(Point centre, Length width, Length depth, Angle heading)
{
    return (Block){vec_of(centre), angle_direction(heading), {width / 2.0, depth / 2.0}};
}

Block block_of_segment(Segment segment)
{
    const Vec along = vec_sub(segment.to, segment.from);
    return (Block){vec_between(segment.from, segment.to, 0.5),
                   vec_right(vec_unit(along)),
                   {vec_length(along) / 2, 0}};
}

Block block_moved(Block block, Vec by)
{
    block.centre = vec_add(block.centre, by);
    return block;
}

Block block_grown(Block block, double margin)
{
    block.half = vec_add(block.half, (Vec){margin, margin});
    return block;
}

void block_corners(Block block, Vec corners[BLOCK_CORNERS])
{
    static const Vec SIGNS[BLOCK_CORNERS] = {{-1, 1}, {1, 1}, {1, -1}, {-1, -1}};
    for (int i = 0; i < BLOCK_CORNERS; i++) {
        corners[i] =
            block_global(block, (Vec){SIGNS[i].x * block.half.x, SIGNS[i].y * block.half.y});
    }
}

Shape block_shape(Block block)
{
    Vec corners[BLOCK_CORNERS];
    Point points[BLOCK_CORNERS];
    block_corners(block, corners);
    for (int i = 0; i < BLOCK_CORNERS; i++) {
        points[i] = point_nearest(corners[i]);
    }
    return shape_polygon(points, BLOCK_CORNERS);
}

Box block_bounds(Block block)
{
    const Point centre = point_nearest(block.centre);
    return box_around(centre, (Length)(block.half.x + block.half.y) + 2);
}

Vec block_local(Block block, Vec point)
{
    const Vec offset = vec_sub(point, block.centre);
    return (Vec){vec_dot(offset, vec_right(block.ahead)), vec_dot(offset, block.ahead)};
}

Vec block_global(Block block, Vec local)
{
    return vec_add(block.centre, vec_add(vec_scale(vec_right(block.ahead), local.x),
                                         vec_scale(block.ahead, local.y)));
}

Vec block_nearest(Block block, Vec point)
{
    const Vec local = block_local(block, point);
    return block_global(block, (Vec){fmax(-block.half.x, fmin(block.half.x, local.x)),
                                     fmax(-block.half.y, fmin(block.half.y, local.y))});
}

double block_extent(Block block, Vec direction)
{
    return block.half.x * fabs(vec_dot(direction, vec_right(block.ahead))) +
           block.half.y * fabs(vec_dot(direction, block.ahead));
}

/* Two convex shapes are apart if and only if they are apart along one of their edges' normals. */
static Vec axis_of(Block a, Block b, int index)
{
    const Vec ahead = index < 2 ? a.ahead : b.ahead;
    return index % 2 ? vec_right(ahead) : ahead;
}

static double separation(Block a, Block b, int index)
{
    const Vec axis = axis_of(a, b, index);
    return fabs(vec_dot(vec_sub(b.centre, a.centre), axis)) - block_extent(a, axis) -
           block_extent(b, axis);
}

/* Most pairs are told apart by the first axis that is tried. */
static bool are_apart(Block a, Block b, double by)
{
    for (int i = 0; i < AXES; i++) {
        if (separation(a, b, i) >= by) {
            return true;
        }
    }
    return false;
}

/* The least and the most by which they are apart along an axis; negative where they overlap. */
static Span separations(Block a, Block b)
{
    Span range = {INFINITY, -INFINITY};
    for (int i = 0; i < AXES; i++) {
        const double gap = separation(a, b, i);
        range = span_covering(range, (Span){gap, gap});
    }
    return range;
}

double block_travel(Block from, Block to)
{
    Vec before[BLOCK_CORNERS], after[BLOCK_CORNERS];
    block_corners(from, before);
    block_corners(to, after);
    double most = 0;
    for (int i = 0; i < BLOCK_CORNERS; i++) {
        const Vec moved = vec_sub(after[i], before[i]);
        most = vec_dot(moved, moved) > most ? vec_dot(moved, moved) : most;
    }
    return sqrt(most);
}

Segment blocks_bridge(Block a, Block b)
{
    Vec corners[2 * BLOCK_CORNERS];
    block_corners(a, corners);
    block_corners(b, corners + BLOCK_CORNERS);
    Segment best = {0};
    double least = INFINITY;
    for (int i = 0; i < COUNT_OF(corners); i++) {
        const Segment bridge = i < BLOCK_CORNERS
                                   ? (Segment){corners[i], block_nearest(b, corners[i])}
                                   : (Segment){block_nearest(a, corners[i]), corners[i]};
        const Vec across = vec_sub(bridge.to, bridge.from);
        if (vec_dot(across, across) < least) {
            least = vec_dot(across, across);
            best = bridge;
        }
    }
    return best;
}

double blocks_gap(Block a, Block b)
{
    if (separations(a, b).leave <= 0) {
        return 0;
    }
    const Segment bridge = blocks_bridge(a, b);
    return vec_length(vec_sub(bridge.to, bridge.from));
}

bool block_meets_segment(Block block, Segment segment)
{
    const Vec middle = block_local(block, vec_between(segment.from, segment.to, 0.5));
    const Vec half = vec_sub(block_local(block, segment.to), middle);
    return fabs(middle.x) <= block.half.x + fabs(half.x) &&
           fabs(middle.y) <= block.half.y + fabs(half.y) &&
           fabs(vec_cross(middle, half)) <=
               block.half.x * fabs(half.y) + block.half.y * fabs(half.x);
}

bool blocks_overlap(Block a, Block b)
{
    return !are_apart(a, b, -BLOCK_SLACK);
}

bool blocks_touch(Block a, Block b, double slack)
{
    const Span range = separations(a, b);
    return range.leave <= slack && range.enter < -LEAST_CONTACT;
}

bool block_is_within(Block block, Box box)
{
    const Vec reach = {block_extent(block, (Vec){1, 0}) - BLOCK_SLACK,
                       block_extent(block, (Vec){0, 1}) - BLOCK_SLACK};
    return block.centre.x - reach.x >= box.min.x && block.centre.x + reach.x <= box.max.x &&
           block.centre.y - reach.y >= box.min.y && block.centre.y + reach.y <= box.max.y;
}

/* Where the mover is more than `depth` into the other. */
static Span sunken_span(Block mover, Vec direction, Block other, double depth)
{
    Span span = {-INFINITY, INFINITY};
    for (int i = 0; i < AXES; i++) {
        const Vec axis = axis_of(mover, other, i);
        const double apart = vec_dot(vec_sub(other.centre, mover.centre), axis);
        const double reach = block_extent(mover, axis) + block_extent(other, axis) - depth;
        const double speed = vec_dot(direction, axis);
        if (fabs(speed) > 1e-9) {
            span.enter = fmax(span.enter, apart / speed - reach / fabs(speed));
            span.leave = fmin(span.leave, apart / speed + reach / fabs(speed));
        } else if (fabs(apart) >= reach) {
            return (Span){0, 0};
        }
    }
    return span;
}

bool block_sweep(Block mover, Vec direction, Block other, Span *distances)
{
    const Span deep = sunken_span(mover, direction, other, BLOCK_SLACK);
    *distances = sunken_span(mover, direction, other, 0);
    /* Backing out of something that it touches, it may be long in getting quite clear. */
    if (deep.leave <= BLOCK_SLACK) {
        distances->leave = fmin(distances->leave, 0);
    }
    return deep.enter < deep.leave;
}

/* Along one axis. A block that runs along a side is not stopped by it. */
static double room_along(double centre, double extent, double speed, Length low, Length high)
{
    const double gap = (speed > 0 ? high - centre : centre - low) - extent;
    return fabs(speed) > 1e-9 ? fmax(0, gap) / fabs(speed) : INFINITY;
}

double block_room(Block block, Vec direction, Box box)
{
    return fmin(room_along(block.centre.x, block_extent(block, (Vec){1, 0}), direction.x, box.min.x,
                           box.max.x),
                room_along(block.centre.y, block_extent(block, (Vec){0, 1}), direction.y, box.min.y,
                           box.max.y));
}
