#include "base/macros.h"
#include "geometry/angle.h"
#include "geometry/graph.h"

/* A fence of twenty tangents is 0.83% longer than its circle, and includes the four that run
 * along the table's edges. */
enum { FENCE_SIDES = 20, FENCE_MAX_NORMALS = 64 };
/* How far its posts stand from the centre, in radii: 1 / cos(9 degrees), rounded up. */
static const double FENCE_BULGE = 1.0125;
/* Neighbouring tangents are never farther apart than this: cos(18 degrees), rounded down. */
static const double FENCE_LEAST_COSINE = 0.95;
/* More than rounding to a whole point can move a node. */
static const double MARGIN = 0.75;

typedef struct {
    Graph *graph;
    const Point *ends;
    int end_count;
    Vec compass[FENCE_SIDES];
    int neighbour_count; /* solids near the obstacle in hand, itself included */
    const Solid *neighbours[GROUND_MAX_OBSTACLES];
} Builder;

/* The tangents round one point of a spine. */
typedef struct {
    Vec centre;
    double radius;
    Vec edges[2]; /* toward the points before and after; zero if there are none */
    int count;
    Vec normals[FENCE_MAX_NORMALS]; /* in order round the centre */
    double bearings[FENCE_MAX_NORMALS];
} Fence;

static double thickness(const Obstacle *obstacle)
{
    return obstacle->shape.radius + (obstacle->kind == OBSTACLE_SOLID ? obstacle->clearance : 0);
}

static double fence_reach(double radius)
{
    return (radius + MARGIN) * FENCE_BULGE + MARGIN;
}

static Box fenced_box(const Obstacle *obstacle)
{
    const Length reach = (Length)fence_reach(thickness(obstacle)) + 1;
    return box_grow(obstacle->shape.bounds, reach - obstacle->shape.radius);
}

static void find_neighbours(Builder *builder, const Obstacle *obstacle, const Box *fenced_boxes)
{
    const Vicinity *vicinity = &builder->graph->vicinity;
    const Box box = fenced_box(obstacle);
    builder->neighbour_count = 0;
    for (int i = 0; i < vicinity->solid_count; i++) {
        if (box_overlaps(box, fenced_boxes[i])) {
            builder->neighbours[builder->neighbour_count++] = &vicinity->solids[i];
        }
    }
}

static void add_node(Builder *builder, Node node)
{
    Graph *graph = builder->graph;
    if (graph->count == GRAPH_MAX_NODES || !vicinity_covers(&graph->vicinity, node.at)) {
        return;
    }
    for (int i = 0; i < builder->neighbour_count; i++) {
        const Solid *solid = builder->neighbours[i];
        if (box_contains(solid->box, node.at) && obstacle_overlaps(solid->obstacle, node.at)) {
            return;
        }
    }
    node.parent = -1;
    node.cost = INFINITY;
    graph->nodes[graph->count++] = node;
}

/* Rises with the angle from north, which is all that sorting needs. */
static double bearing_of(Vec unit)
{
    const double southward = unit.y / (fabs(unit.x) + fabs(unit.y));
    return unit.x >= 0 ? southward : 2 - southward;
}

/* Ignores a tangent that would cut one of the corner's own edges, or that is there already. */
static void fence_add(Fence *fence, Vec normal)
{
    const double rounding = 1e-12;
    if (fence->count == FENCE_MAX_NORMALS || vec_dot(normal, fence->edges[0]) > rounding ||
        vec_dot(normal, fence->edges[1]) > rounding) {
        return;
    }
    const double bearing = bearing_of(normal);
    int at = fence->count;
    while (at > 0 && fence->bearings[at - 1] > bearing + rounding) {
        at--;
    }
    if (at > 0 && fence->bearings[at - 1] > bearing - rounding) {
        return;
    }
    for (int i = fence->count++; i > at; i--) {
        fence->normals[i] = fence->normals[i - 1];
        fence->bearings[i] = fence->bearings[i - 1];
    }
    fence->normals[at] = normal;
    fence->bearings[at] = bearing;
}

/* A fence bulges, and could close a narrow gap or shut in a base that touches the corner. A
 * tangent facing the other thing, a disc of `radius` at `other`, keeps the way open. */
static void fence_make_room(Fence *fence, Vec other, double radius)
{
    const Vec toward = vec_sub(other, fence->centre);
    const double apart = vec_length(toward);
    if (apart > 0 && length_at_least(apart, fence->radius + radius) &&
        apart < fence_reach(fence->radius) + fence_reach(radius)) {
        fence_add(fence, vec_unit(toward));
    }
}

static void fence_begin(Fence *fence, const Obstacle *obstacle, int corner)
{
    const Shape *shape = &obstacle->shape;
    const int last = shape->count - 1;
    const int beside[] = {corner > 0 ? corner - 1 : (shape->closed ? last : corner),
                          corner < last ? corner + 1 : (shape->closed ? 0 : corner)};
    fence->centre = vec_of(shape->points[corner]);
    fence->radius = thickness(obstacle);
    fence->count = 0;
    for (int i = 0; i < 2; i++) {
        const Vec edge = vec_from_to(shape->points[corner], shape->points[beside[i]]);
        fence->edges[i] = vec_dot(edge, edge) > 0 ? vec_unit(edge) : edge;
    }
}

static void fence_choose_tangents(Fence *fence, const Builder *builder)
{
    for (int i = 0; i < FENCE_SIDES; i++) {
        fence_add(fence, builder->compass[i]);
    }
    for (int i = 0; i < 2; i++) {
        if (vec_dot(fence->edges[i], fence->edges[i]) > 0) {
            fence_add(fence, vec_right(fence->edges[i]));
            fence_add(fence, vec_scale(vec_right(fence->edges[i]), -1));
        }
    }
    for (int i = 0; i < builder->end_count; i++) {
        fence_make_room(fence, vec_of(builder->ends[i]), 0);
    }
    for (int i = 0; i < builder->neighbour_count; i++) {
        const Obstacle *other = builder->neighbours[i]->obstacle;
        for (int edge = 0; edge < shape_edge_count(&other->shape); edge++) {
            const Vec near = segment_nearest_point(shape_edge(&other->shape, edge), fence->centre);
            fence_make_room(fence, near, thickness(other));
        }
    }
}

/* Where the tangents with these normals meet. */
static Point fence_post(const Fence *fence, Vec first, Vec second)
{
    const double scale = (fence->radius + MARGIN) / (1 + vec_dot(first, second));
    return point_nearest(vec_add(fence->centre, vec_scale(vec_add(first, second), scale)));
}

/* A path that hugs a solid bends where the `border` of a slow area runs into it. */
static void add_junctions(Builder *builder, Segment border)
{
    for (int i = 0; i < builder->neighbour_count; i++) {
        const Obstacle *solid = builder->neighbours[i]->obstacle;
        const double reach = fence_reach(thickness(solid)) - solid->shape.radius;
        Span spans[SHAPE_MAX_SPANS];
        const int count = shape_spans(&solid->shape, border.from, border.to, reach, spans);
        for (int end = 0; end < 2 * count; end++) {
            const double fraction = end % 2 == 0 ? spans[end / 2].enter : spans[end / 2].leave;
            if (fraction > 0 && fraction < 1) {
                const Vec at = vec_between(border.from, border.to, fraction);
                add_node(builder, (Node){.at = point_nearest(at)});
            }
        }
    }
}

static void add_round_corner(Builder *builder, Fence *fence, ObstacleKind kind)
{
    fence_choose_tangents(fence, builder);
    for (int i = 0; i < fence->count && fence->count > 1; i++) {
        const Vec first = fence->normals[i];
        const Vec second = fence->normals[i + 1 < fence->count ? i + 1 : 0];
        if (vec_dot(first, second) < FENCE_LEAST_COSINE) {
            continue;
        }
        const Point at = fence_post(fence, first, second);
        if (kind == OBSTACLE_SOLID) {
            add_node(builder, (Node){.at = at, .faces = {first, second}});
        } else {
            add_node(builder, (Node){.at = at, .slide = vec_right(first)});
            add_junctions(builder, segment_of(fence_post(fence, first, first), at));
            add_junctions(builder, segment_of(at, fence_post(fence, second, second)));
        }
    }
}

/* A slow polygon is not grown by the base's radius, so one node turns its corner. */
static void add_sharp_corner(Builder *builder, const Fence *fence)
{
    const Vec inward = vec_unit(vec_add(fence->edges[0], fence->edges[1]));
    const double sine = fmax(fabs(vec_cross(inward, fence->edges[0])), 0.02);
    const Vec at = vec_sub(fence->centre, vec_scale(inward, MARGIN / sine));
    add_node(builder, (Node){.at = point_nearest(at)});
}

static void add_corners(Builder *builder, const Obstacle *obstacle)
{
    const Length reach = (Length)fence_reach(thickness(obstacle)) + 1;
    for (int i = 0; i < obstacle->shape.count; i++) {
        const Box box = box_around(obstacle->shape.points[i], reach);
        if (!vicinity_touches(&builder->graph->vicinity, box)) {
            continue;
        }
        Fence fence;
        fence_begin(&fence, obstacle, i);
        if (obstacle->kind == OBSTACLE_SLOW && obstacle->shape.radius == 0) {
            add_sharp_corner(builder, &fence);
        } else {
            add_round_corner(builder, &fence, obstacle->kind);
        }
    }
}

/* A path bends where it enters a slow area, as light does in water. This lines the right of `edge`
 * with nodes, unless that is the area's inside. */
static void add_slow_side(Builder *builder, const Shape *area, Segment edge, Length spacing)
{
    const Vec along = vec_sub(edge.to, edge.from);
    const Vec slide = vec_unit(along);
    const Vec aside = vec_scale(vec_right(slide), area->radius + MARGIN);
    const Segment border = {vec_add(edge.from, aside), vec_add(edge.to, aside)};
    const int count = (int)ceil(vec_length(along) / spacing);
    if (count == 0 || shape_encloses(area, vec_between(border.from, border.to, 0.5))) {
        return;
    }
    for (int i = 0; i < count; i++) {
        const Vec at = vec_between(border.from, border.to, (i + 0.5) / count);
        add_node(builder, (Node){.at = point_nearest(at), .slide = slide});
    }
    add_junctions(builder, border);
}

void graph_build(Graph *graph, const Ground *ground, Ellipse scope, const Point *ends,
                 int end_count, Length spacing)
{
    const Vicinity *vicinity = &graph->vicinity;
    vicinity_gather(&graph->vicinity, ground, scope);
    graph->settled = 0;
    graph->count = 1;
    graph->nodes[0] = (Node){.at = ends[0], .parent = -1};

    Builder builder = {.graph = graph, .ends = ends, .end_count = end_count};
    for (int i = 0; i < FENCE_SIDES; i++) {
        builder.compass[i] = angle_direction(i * (ANGLE_FULL_TURN / FENCE_SIDES));
    }
    if (!box_contains(ground->bounds, ends[0])) {
        add_node(&builder, (Node){.at = box_clamp(ground->bounds, ends[0])});
    }
    Box fenced_boxes[GROUND_MAX_OBSTACLES];
    for (int i = 0; i < vicinity->solid_count; i++) {
        fenced_boxes[i] = fenced_box(vicinity->solids[i].obstacle);
    }
    for (int i = 0; i < vicinity->solid_count; i++) {
        find_neighbours(&builder, vicinity->solids[i].obstacle, fenced_boxes);
        add_corners(&builder, vicinity->solids[i].obstacle);
    }
    for (int i = 0; i < vicinity->slow.count; i++) {
        const Obstacle *area = vicinity->slow.areas[i];
        find_neighbours(&builder, area, fenced_boxes);
        add_corners(&builder, area);
        for (int index = 0; index < shape_edge_count(&area->shape); index++) {
            const Segment edge = shape_edge(&area->shape, index);
            add_slow_side(&builder, &area->shape, edge, spacing);
            add_slow_side(&builder, &area->shape, (Segment){edge.to, edge.from}, spacing);
        }
    }
}
