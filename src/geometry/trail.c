#include "geometry/trail.h"

enum { TRAIL_MAX_BENDS = 8 * PATH_MAX_POINTS };

typedef struct {
    Point at;
    Vec slide;
} Bend;

typedef struct {
    Vicinity *vicinity;
    int count;
    Bend bends[TRAIL_MAX_BENDS]; /* both ends included */
} Trail;

/* INFINITY if that way is closed. */
static double cost_via(const Trail *trail, Point from, Point via, Point to)
{
    if (!vicinity_covers(trail->vicinity, via)) {
        return INFINITY;
    }
    return vicinity_leg_cost(trail->vicinity, from, via, INFINITY) +
           vicinity_leg_cost(trail->vicinity, via, to, INFINITY);
}

static void remove_bend(Trail *trail, int index)
{
    trail->count--;
    for (int i = index; i < trail->count; i++) {
        trail->bends[i] = trail->bends[i + 1];
    }
}

static void slide_bend(Trail *trail, int index, double step)
{
    Bend *bend = &trail->bends[index];
    if (vec_dot(bend->slide, bend->slide) <= 0) {
        return;
    }
    const Point before = bend[-1].at;
    const Point after = bend[1].at;
    const Point tries[] = {point_along(bend->at, bend->slide, step),
                           point_along(bend->at, bend->slide, -step)};
    double least = cost_via(trail, before, bend->at, after);
    for (int i = 0; i < 2; i++) {
        const double cost = cost_via(trail, before, tries[i], after);
        if (cost < least) {
            least = cost;
            bend->at = tries[i];
        }
    }
}

static void drop_needless_bends(Trail *trail)
{
    for (int i = trail->count - 2; i >= 1; i--) {
        const Bend *bend = &trail->bends[i];
        const double bent = cost_via(trail, bend[-1].at, bend->at, bend[1].at);
        if (vicinity_leg_cost(trail->vicinity, bend[-1].at, bend[1].at, bent) < INFINITY) {
            remove_bend(trail, i);
        }
    }
}

/* Where the legs before and after two bends would meet, a little to the outside of the turn. */
static bool shared_corner(const Bend *first, Point *corner)
{
    const Vec in = vec_unit(vec_from_to(first[-1].at, first[0].at));
    const Vec out = vec_unit(vec_from_to(first[1].at, first[2].at));
    const Vec between = vec_from_to(first[0].at, first[1].at);
    if (vec_cross(in, between) * vec_cross(between, out) <= 0 ||
        vec_cross(in, between) * vec_cross(in, out) <= 0 || vec_dot(in, out) < -0.5) {
        return false;
    }
    const double ahead = vec_cross(between, out) / vec_cross(in, out);
    const Vec meeting = vec_add(vec_of(first->at), vec_scale(in, ahead));
    *corner = point_nearest(vec_add(meeting, vec_scale(vec_unit(vec_sub(in, out)), 1.5)));
    return true;
}

/* Makes one bend of the two for which that costs least. False if no two can be. */
static bool merge_two_bends(Trail *trail)
{
    int best = -1;
    Point best_corner = {0, 0};
    double least = INFINITY;
    for (int i = 1; i + 2 < trail->count; i++) {
        const Bend *first = &trail->bends[i];
        Point corner;
        if (!shared_corner(first, &corner)) {
            continue;
        }
        const double extra = cost_via(trail, first[-1].at, corner, first[2].at) -
                             cost_via(trail, first[-1].at, first[0].at, first[1].at) -
                             vicinity_leg_cost(trail->vicinity, first[1].at, first[2].at, INFINITY);
        if (extra < least) {
            least = extra;
            best = i;
            best_corner = corner;
        }
    }
    if (best < 0) {
        return false;
    }
    trail->bends[best].at = best_corner;
    remove_bend(trail, best + 1);
    return true;
}

static bool trace_back(const Graph *graph, int last, Point end, Trail *trail)
{
    trail->count = 1;
    for (int i = last; i >= 0; i = graph->nodes[i].parent) {
        trail->count++;
    }
    if (trail->count > TRAIL_MAX_BENDS) {
        return false;
    }
    int at = trail->count - 1;
    trail->bends[at] = (Bend){.at = end};
    for (int i = last; i >= 0; i = graph->nodes[i].parent) {
        trail->bends[--at] = (Bend){graph->nodes[i].at, graph->nodes[i].slide};
    }
    return true;
}

bool trail_to_path(Graph *graph, int last, Point end, Length spacing, Path *path)
{
    Trail trail = {.vicinity = &graph->vicinity};
    if (!trace_back(graph, last, end, &trail)) {
        return false;
    }
    drop_needless_bends(&trail);
    for (Length step = spacing / 2; step >= LENGTH_MM / 4; step /= 2) {
        for (int i = 1; i + 1 < trail.count; i++) {
            slide_bend(&trail, i, step);
        }
    }
    while (trail.count > PATH_MAX_POINTS) {
        if (!merge_two_bends(&trail)) {
            return false;
        }
    }
    *path = path_from(trail.bends[0].at);
    for (int i = 1; i < trail.count; i++) {
        path_add(path, trail.bends[i].at);
    }
    return true;
}
