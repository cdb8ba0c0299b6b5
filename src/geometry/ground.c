#include "geometry/ground.h"

#include <assert.h>
#include <stddef.h>

#include "geometry/slow.h"

/* The stretches of a leg on which the base does more than touch the obstacle. */
static int overlaps_along(const Obstacle *obstacle, Segment leg, Span spans[SHAPE_MAX_SPANS])
{
    return shape_spans(&obstacle->shape, leg.from, leg.to, obstacle->clearance - LENGTH_EPSILON,
                       spans);
}

bool obstacle_met(const Obstacle *obstacle, Segment leg, double *fraction)
{
    Span spans[SHAPE_MAX_SPANS];
    if (overlaps_along(obstacle, leg, spans) == 0) {
        return false;
    }
    *fraction = spans[0].enter;
    return true;
}

bool obstacle_overlaps(const Obstacle *obstacle, Point at)
{
    return box_contains(box_grow(obstacle->shape.bounds, obstacle->clearance), at) &&
           !length_at_least(shape_distance(&obstacle->shape, vec_of(at)), obstacle->clearance);
}

void ground_begin(Ground *ground, Box bounds)
{
    ground->bounds = bounds;
    ground->count = 0;
}

void ground_add(Ground *ground, const Obstacle *obstacle)
{
    assert(ground->count < GROUND_MAX_OBSTACLES);
    ground->obstacles[ground->count++] = *obstacle;
}

const Obstacle *ground_occupant(const Ground *ground, Point at)
{
    for (int i = 0; i < ground->count; i++) {
        const Obstacle *obstacle = &ground->obstacles[i];
        if (obstacle->kind != OBSTACLE_SLOW && obstacle_overlaps(obstacle, at)) {
            return obstacle;
        }
    }
    return NULL;
}

/* The leg that ends at points[end]. */
static Segment leg_to(const Path *path, int end)
{
    return segment_of(path->points[end - 1], path->points[end]);
}

static double leg_length(Segment leg)
{
    return vec_length(vec_sub(leg.to, leg.from));
}

const Obstacle *ground_first_block(const Ground *ground, const Path *path, double *distance)
{
    const Obstacle *first = NULL;
    double gone = 0;
    for (int end = 1; end < path->count && !first; end++) {
        const Segment leg = leg_to(path, end);
        const Box swept = box_including(box_around(path->points[end - 1], 0), path->points[end]);
        double earliest = 1;
        for (int i = 0; i < ground->count; i++) {
            const Obstacle *obstacle = &ground->obstacles[i];
            double fraction;
            if (obstacle->kind == OBSTACLE_SOLID &&
                box_overlaps(box_grow(swept, obstacle->clearance + 1), obstacle->shape.bounds) &&
                obstacle_met(obstacle, leg, &fraction) && (!first || fraction < earliest)) {
                first = obstacle;
                earliest = fraction;
            }
        }
        gone += earliest * leg_length(leg);
    }
    if (first && distance) {
        *distance = gone;
    }
    return first;
}

/* What the path costs, as far as `budget` goes; `distance` gets how far that is. */
static double spend(const Ground *ground, const Path *path, double budget, double *distance)
{
    SlowAreas slow;
    slow.count = 0;
    for (int i = 0; i < ground->count; i++) {
        if (ground->obstacles[i].kind == OBSTACLE_SLOW) {
            slow.areas[slow.count++] = &ground->obstacles[i];
        }
    }
    double cost = 0;
    Progress progress = {0, 1};
    *distance = 0;
    for (int end = 1; end < path->count && progress.fraction >= 1; end++) {
        progress = slow_walk(&slow, leg_to(path, end), budget - cost);
        cost += progress.cost;
        *distance += progress.fraction * leg_length(leg_to(path, end));
    }
    return cost;
}

double ground_cost(const Ground *ground, const Path *path)
{
    double distance;
    return spend(ground, path, INFINITY, &distance);
}

/* The fraction of the way from `from` to `to` at which it leaves `low` .. `high`, or 1. */
static double fraction_inside(double from, double to, double low, double high)
{
    if (to > high) {
        return from < high ? (high - from) / (to - from) : 0;
    }
    if (to < low) {
        return from > low ? (low - from) / (to - from) : 0;
    }
    return 1;
}

static double distance_in_bounds(Box bounds, const Path *path)
{
    double gone = 0;
    double fraction = 1;
    for (int end = 1; end < path->count && fraction >= 1; end++) {
        const Segment leg = leg_to(path, end);
        fraction = fmin(fraction_inside(leg.from.x, leg.to.x, bounds.min.x, bounds.max.x),
                        fraction_inside(leg.from.y, leg.to.y, bounds.min.y, bounds.max.y));
        gone += fraction * leg_length(leg);
    }
    return gone;
}

/* The last place on the leg, up to `fraction`, that is clear of every hurdle. */
static double back_off_hurdles(const Ground *ground, Segment leg, double fraction)
{
    for (int i = 0; i < ground->count; i++) {
        const Obstacle *obstacle = &ground->obstacles[i];
        Span spans[SHAPE_MAX_SPANS];
        const int count =
            obstacle->kind == OBSTACLE_HURDLE ? overlaps_along(obstacle, leg, spans) : 0;
        for (int s = 0; s < count; s++) {
            if (spans[s].enter < fraction && fraction <= spans[s].leave) {
                fraction = spans[s].enter;
                i = -1; /* that may be on a hurdle already passed over */
            }
        }
    }
    return fraction;
}

typedef struct {
    const Ground *ground;
    double length, budget;
} Limits;

static bool is_legal(const Limits *limits, const Path *path)
{
    return box_contains(limits->ground->bounds, path_end(path)) &&
           length_within(path_length(path), limits->length) &&
           !ground_occupant(limits->ground, path_end(path)) &&
           !ground_first_block(limits->ground, path, NULL) &&
           length_within(ground_cost(limits->ground, path), limits->budget);
}

/* Ends `part` on one of the four whole points round `end`, trying the nearest first. */
static bool end_near(const Limits *limits, Vec end, Path *part)
{
    const Point nearest = point_nearest(end);
    const Point other = {end.x < nearest.x ? -1 : 1, end.y < nearest.y ? -1 : 1};
    const Point offsets[] = {{0, 0}, {other.x, 0}, {0, other.y}, other};
    for (int i = 0; i < 4; i++) {
        Path ended = *part;
        path_add(&ended, point_add(nearest, offsets[i]));
        if (is_legal(limits, &ended)) {
            *part = ended;
            return true;
        }
    }
    return false;
}

/* Adds to `part` as much as is legal of the first `fraction` of the leg. Rounding its end swings
 * the leg a little, perhaps into something it grazed, so this backs off in growing steps. */
static bool end_on_leg(const Limits *limits, Segment leg, double fraction, Path *part)
{
    double step = 1 / leg_length(leg);
    while (fraction > 0) {
        fraction = back_off_hurdles(limits->ground, leg, fraction);
        if (fraction > 0 && end_near(limits, vec_between(leg.from, leg.to, fraction), part)) {
            return true;
        }
        fraction -= step;
        step *= 1.25;
    }
    return false;
}

Path ground_legal_part(const Ground *ground, const Path *path, double length, double budget)
{
    const Limits limits = {ground, length, budget};
    double affordable;
    double unblocked = INFINITY;
    spend(ground, path, budget, &affordable);
    ground_first_block(ground, path, &unblocked);
    const double farthest =
        fmin(fmin(length, affordable), fmin(unblocked, distance_in_bounds(ground->bounds, path)));

    Path part = *path;
    for (int end = path->count - 1; end >= 1; end--) {
        const Segment leg = leg_to(path, end);
        part.count = end;
        const double left = fmin(farthest - path_length(&part), leg_length(leg));
        if (left > 0 && end_on_leg(&limits, leg, left / leg_length(leg), &part)) {
            return part;
        }
    }
    return path_from(path->points[0]);
}
