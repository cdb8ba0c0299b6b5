#include "base/macros.h"
#include "geometry/graph.h"
#include "geometry/route.h"

enum { SLOW_SPACING = LENGTH_INCH / 2 };
/* Cells are a share of the budget, but small enough to catch the shadow of a single base. */
enum { CELLS_PER_BUDGET = 28, LEAST_CELL = LENGTH_MM, LARGEST_CELL = 15 * LENGTH_MM };

typedef struct {
    Graph *graph;
    double budget;
    int node_count; /* of those that cost no more than the budget */
    int *recent;    /* the node that last reached a point, and may well reach the next */
} Reach;

static bool reaches_from(const Reach *reach, int index, Point point)
{
    const Node *node = &reach->graph->nodes[index];
    const double left = reach->budget - node->cost;
    const Vec leg = vec_from_to(node->at, point);
    return vec_dot(leg, leg) <= left * left && node_passes_toward(node, point) &&
           vicinity_leg_cost(&reach->graph->vicinity, node->at, point, left) < INFINITY;
}

static bool is_reached(const void *context, Point point)
{
    const Reach *reach = context;
    if (!vicinity_covers(&reach->graph->vicinity, point)) {
        return false;
    }
    if (reaches_from(reach, *reach->recent, point)) {
        return true;
    }
    if (vicinity_in_solid(&reach->graph->vicinity, point)) {
        return false;
    }
    for (int i = 0; i < reach->node_count; i++) {
        if (i != *reach->recent && reaches_from(reach, i, point)) {
            *reach->recent = i;
            return true;
        }
    }
    return false;
}

static Ellipse circle_about(Point centre, double radius)
{
    return (Ellipse){{vec_of(centre), vec_of(centre)}, 2 * radius};
}

static void trace_reach(Graph *graph, const Ground *ground, double budget, Region *region)
{
    const Point start = graph->nodes[0].at;
    int recent = 0;
    Reach reach = {graph, budget, 0, &recent};
    while (reach.node_count < graph->settled && graph->nodes[reach.node_count].cost <= budget) {
        reach.node_count++;
    }
    vicinity_gather(&graph->vicinity, ground, circle_about(start, budget));

    const Length radius = (Length)fmin(budget, 2.0 * LENGTH_LIMIT);
    const Length cell = int_clamp(radius / CELLS_PER_BUDGET, LEAST_CELL, LARGEST_CELL);
    /* Whole cells, so that the start is a sample. */
    const Box around = box_around(start, (radius / cell + 1) * cell);
    const Box box = {box_clamp(ground->bounds, around.min), box_clamp(ground->bounds, around.max)};
    region_trace(box, cell, is_reached, &reach, region);
}

void route_reach(const Ground *ground, Point start, const double *budgets, int count,
                 Region *regions)
{
    if (count == 0) {
        return;
    }
    const double most = budgets[count - 1];
    Graph graph;
    graph_build(&graph, ground, circle_about(start, most), &start, 1, SLOW_SPACING);
    while (graph_settle_next(&graph, most) >= 0) {
    }
    for (int i = 0; i < count; i++) {
        trace_reach(&graph, ground, fmax(budgets[i], 0), &regions[i]);
    }
}
