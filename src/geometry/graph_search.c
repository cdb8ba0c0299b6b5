#include "geometry/graph.h"

static void relax(Graph *graph, int from_index, Node *to, double budget)
{
    const Node *from = &graph->nodes[from_index];
    const double allowed = budget - to->remaining;
    const double worthwhile = to->cost - 2 * LENGTH_EPSILON;
    const double limit = (allowed < worthwhile ? allowed : worthwhile) - from->cost;
    const double cost = from->cost + vicinity_leg_cost(&graph->vicinity, from->at, to->at, limit);
    if (cost < to->cost) {
        to->cost = cost;
        to->parent = from_index;
    }
}

/* Paths bend gently round fences and into slow areas. Elsewhere they may go any way, as they may
 * after a leg so short that rounding, or the spacing of the nodes, has set its direction. */
static Vec arrival_at(const Graph *graph, const Node *node)
{
    const Vec any = {0, 0};
    const bool on_fence = vec_dot(node->faces[0], node->faces[0]) > 0;
    if (node->parent < 0 || (!on_fence && vec_dot(node->slide, node->slide) <= 0)) {
        return any;
    }
    const Vec leg = vec_from_to(graph->nodes[node->parent].at, node->at);
    return vec_length(leg) > (on_fence ? LENGTH_MM : LENGTH_INCH / 3) ? leg : any;
}

static void swap_nodes(Node *a, Node *b)
{
    const Node kept = *a;
    *a = *b;
    *b = kept;
}

/* Edges are never stored, and one pass both tries them and picks the next node, so there is no
 * queue either. The node to settle next waits just after the settled ones. */
int graph_settle_next(Graph *graph, double budget)
{
    const int index = graph->settled;
    if (index == graph->count) {
        return -1;
    }
    graph->nodes[index].arrival = arrival_at(graph, &graph->nodes[index]);
    const Node from = graph->nodes[index];
    if (from.cost >= INFINITY || !length_within(from.cost + from.remaining, budget)) {
        return -1;
    }
    graph->settled++;
    int next = -1;
    double least = INFINITY;
    for (int i = graph->settled; i < graph->count; i++) {
        Node *to = &graph->nodes[i];
        if (node_leads_toward(&from, to->at) && node_passes_toward(to, from.at)) {
            relax(graph, index, to, budget);
        }
        if (to->cost + to->remaining < least) {
            least = to->cost + to->remaining;
            next = i;
        }
    }
    if (next >= 0) {
        swap_nodes(&graph->nodes[graph->settled], &graph->nodes[next]);
    }
    return index;
}
