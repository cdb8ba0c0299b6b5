#include "geometry/route.h"

#include <stddef.h>

#include "geometry/contact.h"
#include "geometry/trail.h"

enum { MAX_ENDS = 64, SLOW_SPACING = LENGTH_INCH };
/* What trail_to_path may save, so the search looks this far past the budget. */
enum { POLISH_ALLOWANCE = SLOW_SPACING / 4 };
/* The detour that the first search allows for. */
enum { FIRST_DETOUR = LENGTH_INCH * 3 / 2 };

typedef struct {
    const Ground *ground;
    Point centre;           /* of the goal */
    Length radius;          /* no goal lies farther from it */
    const Contact *contact; /* if any allowed spot of it will do */
    int end_count;
    Point ends[MAX_ENDS]; /* the start, then the goals */
} Quest;

typedef struct {
    int last; /* the node that it is reached from, or -1 */
    Point end;
    double cost;
} Arrival;

static double least_remaining(const Quest *quest, Point from)
{
    const Contact *contact = quest->contact;
    if (!contact) {
        return point_distance(from, quest->centre);
    }
    return fmax(0,
                shape_distance(contact->target, vec_of(from)) - contact->distance - CONTACT_WIDTH);
}

static void try_arrival(Graph *graph, int last, Point end, Arrival *best)
{
    const Node *node = &graph->nodes[last];
    const double cost =
        node->cost + vicinity_leg_cost(&graph->vicinity, node->at, end, best->cost - node->cost);
    if (cost < (best->last < 0 ? INFINITY : best->cost)) {
        *best = (Arrival){last, end, cost};
    }
}

/* The cheapest arrival that costs `limit` or less. */
static Arrival search(Graph *graph, const Quest *quest, double limit)
{
    const Ellipse scope = {{vec_of(quest->ends[0]), vec_of(quest->centre)}, limit + quest->radius};
    graph_build(graph, quest->ground, scope, quest->ends, quest->end_count, SLOW_SPACING);
    for (int i = 0; i < graph->count; i++) {
        graph->nodes[i].remaining = least_remaining(quest, graph->nodes[i].at);
    }
    Arrival best = {.last = -1, .cost = limit};
    for (int last; (last = graph_settle_next(graph, best.cost)) >= 0;) {
        const Node *node = &graph->nodes[last];
        for (int i = 1; i < quest->end_count; i++) {
            if (node_passes_toward(node, quest->ends[i])) {
                try_arrival(graph, last, quest->ends[i], &best);
            }
        }
        if (quest->contact &&
            node_passes_toward(node, point_nearest(shape_nearest_on_spine(quest->contact->target,
                                                                          vec_of(node->at))))) {
            const Point facing = contact_facing(quest->contact, node->at);
            if (contact_allows(quest->contact, facing)) {
                try_arrival(graph, last, facing, &best);
            }
        }
    }
    return best;
}

/* Most detours are short, and a search for a short one has few obstacles to consider. So this
 * allows ever longer ones; the first that succeeds has seen everything cheaper. */
static bool pursue(const Quest *quest, double budget, Path *path)
{
    const Box bounds = quest->ground->bounds;
    const double direct = least_remaining(quest, quest->ends[0]);
    const double most = budget + POLISH_ALLOWANCE;
    if (!length_within(direct, budget)) {
        return false;
    }
    Graph graph;
    double detour = FIRST_DETOUR;
    double limit;
    do {
        const bool last_try =
            direct + 2 * detour > most || 2 * detour > point_distance(bounds.min, bounds.max);
        limit = last_try ? most : direct + detour;
        const Arrival best = search(&graph, quest, limit);
        Path found;
        if (best.last >= 0 && trail_to_path(&graph, best.last, best.end, SLOW_SPACING, &found) &&
            length_within(ground_cost(quest->ground, &found), budget)) {
            *path = found;
            return true;
        }
        detour *= 3;
    } while (limit < most);
    return false;
}

/* Nothing beats a clear straight line over open ground. */
static bool go_straight(const Ground *ground, Point start, Point goal, double budget, Path *path)
{
    Path straight = path_from(start);
    path_add(&straight, goal);
    const double length = path_length(&straight);
    if (!length_within(length, budget) || ground_first_block(ground, &straight, NULL) ||
        !length_within(ground_cost(ground, &straight), length)) {
        return false;
    }
    *path = straight;
    return true;
}

static bool in_solid(const Ground *ground, Point at)
{
    for (int i = 0; i < ground->count; i++) {
        const Obstacle *obstacle = &ground->obstacles[i];
        if (obstacle->kind == OBSTACLE_SOLID && obstacle_overlaps(obstacle, at)) {
            return true;
        }
    }
    return false;
}

bool route_find(const Ground *ground, Point start, Point goal, double budget, Path *path)
{
    if (!box_contains(ground->bounds, goal) || in_solid(ground, goal)) {
        return false;
    }
    const Quest quest = {.ground = ground, .centre = goal, .end_count = 2, .ends = {start, goal}};
    return go_straight(ground, start, goal, budget, path) || pursue(&quest, budget, path);
}

bool route_find_contact(const Ground *ground, Point start, const Shape *target, Length distance,
                        double budget, Path *path)
{
    const Contact contact = {ground, target, distance};
    const Point facing = contact_allows(&contact, start) ? start : contact_facing(&contact, start);
    const bool facing_allowed = contact_allows(&contact, facing);
    if (facing_allowed && go_straight(ground, start, facing, budget, path)) {
        return true;
    }
    const Box spine = box_grow(target->bounds, -target->radius);
    const Point centre = point_nearest(vec_between(vec_of(spine.min), vec_of(spine.max), 0.5));
    const Length extent = (Length)ceil(point_distance(centre, spine.min)) + target->radius;
    Quest quest = {ground, centre, extent + distance + CONTACT_WIDTH, &contact, 1, {start}};
    quest.end_count += contact_nooks(&contact, quest.ends + 1, MAX_ENDS - 1);
    /* A band that is open anywhere is open all round, or else up to a nook. */
    return (facing_allowed || quest.end_count > 1) && pursue(&quest, budget, path);
}
