#include "geometry/vicinity.h"

static double outside(double value, double low, double high)
{
    if (value < low) {
        return low - value;
    }
    return value > high ? value - high : 0;
}

static double box_distance(Box box, Vec point)
{
    return vec_length(
        (Vec){outside(point.x, box.min.x, box.max.x), outside(point.y, box.min.y, box.max.y)});
}

bool vicinity_touches(const Vicinity *vicinity, Box box)
{
    const Ellipse *scope = &vicinity->scope;
    return length_within(box_distance(box, scope->foci[0]) + box_distance(box, scope->foci[1]),
                         scope->span);
}

bool vicinity_covers(const Vicinity *vicinity, Point point)
{
    return box_contains(vicinity->bounds, point) && vicinity_touches(vicinity, (Box){point, point});
}

void vicinity_gather(Vicinity *vicinity, const Ground *ground, Ellipse scope)
{
    vicinity->bounds = ground->bounds;
    vicinity->scope = scope;
    vicinity->solid_count = 0;
    vicinity->slow.count = 0;
    for (int i = 0; i < ground->count; i++) {
        const Obstacle *obstacle = &ground->obstacles[i];
        const Box box = box_grow(obstacle->shape.bounds, obstacle->clearance);
        if (obstacle->kind == OBSTACLE_HURDLE || !vicinity_touches(vicinity, box)) {
            continue;
        }
        if (obstacle->kind == OBSTACLE_SOLID) {
            vicinity->solids[vicinity->solid_count++] = (Solid){obstacle, box};
        } else {
            vicinity->slow.areas[vicinity->slow.count++] = obstacle;
        }
    }
}

bool vicinity_in_solid(const Vicinity *vicinity, Point point)
{
    for (int i = 0; i < vicinity->solid_count; i++) {
        const Solid *solid = &vicinity->solids[i];
        if (box_contains(solid->box, point) && obstacle_overlaps(solid->obstacle, point)) {
            return true;
        }
    }
    return false;
}

/* Whether the whole box lies to one side of the line. Works in doubled lengths, to stay exact. */
static bool line_misses(Segment line, Box box)
{
    const Vec along = vec_sub(line.to, line.from);
    const Vec size = vec_from_to(box.min, box.max);
    const Vec middle = vec_sub(vec_of(point_add(box.min, box.max)), vec_scale(line.from, 2));
    return fabs(vec_cross(along, middle)) > fabs(along.x) * size.y + fabs(along.y) * size.x;
}

/* box_overlaps with one branch, as its four would be guessed wrong in the hottest loop. */
static bool boxes_meet(const Box *a, const Box *b)
{
    return ((b->max.x - a->min.x) | (a->max.x - b->min.x) | (b->max.y - a->min.y) |
            (a->max.y - b->min.y)) >= 0;
}

static bool is_blocked(Vicinity *vicinity, Point from, Point to)
{
    const Segment leg = segment_of(from, to);
    const Box swept = box_including((Box){from, from}, to);
    for (int i = 0; i < vicinity->solid_count; i++) {
        const Box *box = &vicinity->solids[i].box;
        double fraction;
        if (boxes_meet(&swept, box) && !line_misses(leg, *box) &&
            obstacle_met(vicinity->solids[i].obstacle, leg, &fraction)) {
            const Solid solid = vicinity->solids[i];
            /* What blocks one leg is likely to block the next, so it goes to the front. */
            for (; i > 0; i--) {
                vicinity->solids[i] = vicinity->solids[i - 1];
            }
            vicinity->solids[0] = solid;
            return true;
        }
    }
    return false;
}

double vicinity_leg_cost(Vicinity *vicinity, Point from, Point to, double budget)
{
    const double length = point_distance(from, to);
    if (!length_within(length, budget) || is_blocked(vicinity, from, to)) {
        return INFINITY;
    }
    if (vicinity->slow.count == 0) {
        return length;
    }
    const Progress progress = slow_walk(&vicinity->slow, segment_of(from, to), budget);
    return progress.fraction < 1 ? INFINITY : progress.cost;
}
