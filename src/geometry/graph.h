/* The places where a cheap path may bend, and the search among them. Private to this folder.
 *
 * Grown by the base's radius, a solid has round corners. Each is fenced by tangents, and a node
 * stands where two of them meet. Slow areas have nodes all along their edges. */
#pragma once

#include "geometry/vicinity.h"

/* About twice what a crowded table needs. Past it, nodes are left out and a route may be missed. */
enum { GRAPH_MAX_NODES = 6144 };

typedef struct {
    Point at;
    int parent;       /* the settled node before it on the best way yet, or -1 */
    Vec faces[2];     /* outward normals of the tangents that meet here; zero if no solid's */
    Vec slide;        /* the direction of the slow area's edge that it stands by, or zero */
    Vec arrival;      /* once settled: a way on from here may not turn against it */
    double cost;      /* of the best way yet from the start */
    double remaining; /* no more than the cost from here to the goal */
} Node;

typedef struct {
    Vicinity vicinity;
    int settled; /* the first nodes have their final cost, in the order that they got it */
    int count;
    Node nodes[GRAPH_MAX_NODES];
} Graph;

/* Lays the nodes in `scope`. `ends` are the start and then any goals, which may touch solids.
 * Nodes along slow areas are at most `spacing` apart. */
void graph_build(Graph *graph, const Ground *ground, Ellipse scope, const Point *ends,
                 int end_count, Length spacing);

/* One step of A*: settles the most promising node and returns its index, or -1 if no way through
 * any other could cost `budget` or less. */
int graph_settle_next(Graph *graph, double budget);

/* Whether the line from the node to `other` passes by the node's corner. One that heads into the
 * corner, or straight away from it, is no part of a shortest path. */
static inline bool node_passes_toward(const Node *node, Point other)
{
    const double rounding = 1.5; /* of both ends to whole points */
    const Vec along = vec_from_to(node->at, other);
    const double first = vec_dot(along, node->faces[0]);
    const double second = vec_dot(along, node->faces[1]);
    return fabs(first + second) <= fabs(first - second) + 2 * rounding;
}

/* Whether a cheapest path through a settled node could go on to `other`. */
static inline bool node_leads_toward(const Node *node, Point other)
{
    return node_passes_toward(node, other) &&
           vec_dot(vec_from_to(node->at, other), node->arrival) >= 0;
}
