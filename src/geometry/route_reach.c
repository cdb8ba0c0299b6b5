#include <assert.h>

#include "base/macros.h"
#include "geometry/graph.h"
#include "geometry/route.h"

enum { SLOW_SPACING = LENGTH_INCH / 2 };
/* Cells are a share of the budget, but small enough to catch the shadow of a single base. */
enum { CELLS_PER_BUDGET = 14, LEAST_CELL = LENGTH_MM, LARGEST_CELL = 12 * LENGTH_MM };

typedef struct {
    Graph *graph;
    double budget;
    int node_count; /* of those that cost no more than the budget */
    int *recent;    /* the node that last reached a point, and may well reach the next */
} Reach;

/* The least that slow areas add to any leg from outside them to the point. */
typedef struct {
    double depth;
    int extra_rate;
} Mire;

static Mire mire_at(const SlowAreas *slow, Point point)
{
    Mire mire = {0, 0};
    for (int i = 0; i < slow->count; i++) {
        const Obstacle *area = slow->areas[i];
        if (box_contains(area->shape.bounds, point)) {
            const double depth = -shape_distance(&area->shape, vec_of(point));
            mire = depth > mire.depth ? (Mire){depth, area->rate - 1} : mire;
        }
    }
    return mire;
}

static inline bool may_reach(const Node *node, Point point, double budget)
{
    const double left = budget - node->cost;
    const Vec leg = vec_from_to(node->at, point);
    return vec_dot(leg, leg) <= left * left && node_leads_toward(node, point);
}

static bool reaches(const Reach *reach, const Node *node, Point point, Mire mire)
{
    const double left = reach->budget - node->cost;
    const double length = point_distance(node->at, point);
    return length + mire.extra_rate * (length < mire.depth ? length : mire.depth) <= left &&
           vicinity_leg_cost(&reach->graph->vicinity, node->at, point, left) < INFINITY;
}

static bool is_reached(const void *context, Point point)
{
    const Reach *reach = context;
    const Vicinity *vicinity = &reach->graph->vicinity;
    const Node *nodes = reach->graph->nodes;
    if (!vicinity_covers(vicinity, point)) {
        return false;
    }
    const Node *recent = &nodes[*reach->recent];
    if (may_reach(recent, point, reach->budget) && reaches(reach, recent, point, (Mire){0, 0})) {
        return true;
    }
    if (vicinity_in_solid(vicinity, point)) {
        return false;
    }
    const Mire mire = mire_at(&vicinity->slow, point);
    for (int i = 0; i < reach->node_count; i++) {
        if (may_reach(&nodes[i], point, reach->budget) && &nodes[i] != recent &&
            reaches(reach, &nodes[i], point, mire)) {
            *reach->recent = i;
            return true;
        }
    }
    return false;
}

/* What the sources can reach lies within this of the first. */
static Ellipse scope_of(const Source *sources, int count, double budget)
{
    double radius = 0;
    for (int i = 0; i < count; i++) {
        radius =
            fmax(radius, point_distance(sources[0].at, sources[i].at) + budget - sources[i].cost);
    }
    return (Ellipse){{vec_of(sources[0].at), vec_of(sources[0].at)}, 2 * radius};
}

static Length radius_left(Source source, double budget)
{
    return (Length)fmin(fmax(budget - source.cost, 0), 2.0 * LENGTH_LIMIT);
}

/* `sources` begins with the cheapest. */
static void trace_reach(Graph *graph, const Ground *ground, const Source *sources, int count,
                        double budget, Region *region)
{
    int recent = 0;
    Reach reach = {graph, budget, 0, &recent};
    while (reach.node_count < graph->settled && graph->nodes[reach.node_count].cost <= budget) {
        reach.node_count++;
    }
    vicinity_gather(&graph->vicinity, ground, scope_of(sources, count, budget));

    const Length cell =
        int_clamp((Length)fmin(budget, LENGTH_LIMIT) / CELLS_PER_BUDGET, LEAST_CELL, LARGEST_CELL);
    Box around = {sources[0].at, sources[0].at};
    for (int i = 0; i < count; i++) {
        /* Whole cells, so that a lone start is a sample. */
        const Box own =
            box_around(sources[i].at, (radius_left(sources[i], budget) / cell + 1) * cell);
        around = box_including(box_including(around, own.min), own.max);
    }
    const Box box = {box_clamp(ground->bounds, around.min), box_clamp(ground->bounds, around.max)};
    region_trace(box, cell, is_reached, &reach, region);
}

void route_reach(const Ground *ground, const Source *sources, int source_count,
                 const double *budgets, int count, Region *regions)
{
    assert(source_count >= 1 && source_count <= ROUTE_MAX_SOURCES);
    if (count == 0) {
        return;
    }
    Source sorted[ROUTE_MAX_SOURCES] = {0};
    Point starts[ROUTE_MAX_SOURCES] = {0};
    for (int i = 0; i < source_count; i++) {
        sorted[i] = sources[i];
        if (sources[i].cost < sorted[0].cost) {
            sorted[i] = sorted[0];
            sorted[0] = sources[i];
        }
    }
    for (int i = 0; i < source_count; i++) {
        starts[i] = sorted[i].at;
    }
    const double most = budgets[count - 1];
    Graph graph;
    graph_build(&graph, ground, scope_of(sorted, source_count, most), starts, source_count,
                SLOW_SPACING);
    graph.nodes[0].cost = sorted[0].cost;
    for (int i = 1; i < source_count && graph.count < GRAPH_MAX_NODES; i++) {
        graph.nodes[graph.count++] =
            (Node){.at = sorted[i].at, .parent = -1, .cost = sorted[i].cost};
    }
    while (graph_settle_next(&graph, most) >= 0) {
    }
    for (int i = 0; i < count; i++) {
        if (sorted[0].cost > fmax(budgets[i], 0)) {
            regions[i].loop_count = 0;
        } else {
            trace_reach(&graph, ground, sorted, source_count, fmax(budgets[i], 0), &regions[i]);
        }
    }
}
