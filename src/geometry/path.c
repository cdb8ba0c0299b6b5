#include "geometry/path.h"

static double leg_length(const Path *path, int end)
{
    return point_distance(path->points[end - 1], path->points[end]);
}

Path path_from(Point start)
{
    return (Path){.count = 1, .points = {start}};
}

bool path_add(Path *path, Point point)
{
    if (path->count > 0 && point_equal(path_end(path), point)) {
        return true;
    }
    if (path->count == PATH_MAX_POINTS) {
        return false;
    }
    path->points[path->count++] = point;
    return true;
}

bool path_join(Path *path, const Path *rest)
{
    Path joined = *path;
    for (int i = 0; i < rest->count; i++) {
        if (!path_add(&joined, rest->points[i])) {
            return false;
        }
    }
    *path = joined;
    return true;
}

Point path_end(const Path *path)
{
    return path->points[path->count - 1];
}

double path_length(const Path *path)
{
    double length = 0;
    for (int i = 1; i < path->count; i++) {
        length += leg_length(path, i);
    }
    return length;
}

/* The position `distance` along; `passed` gets how many of the points come at or before it. */
static Vec locate(const Path *path, double distance, int *passed)
{
    double left = fmax(distance, 0);
    for (int i = 1; i < path->count; i++) {
        const double leg = leg_length(path, i);
        if (left < leg) {
            *passed = i;
            return vec_between(vec_of(path->points[i - 1]), vec_of(path->points[i]), left / leg);
        }
        left -= leg;
    }
    *passed = path->count;
    return vec_of(path_end(path));
}

Vec path_at(const Path *path, double distance)
{
    int passed;
    return locate(path, distance, &passed);
}

Path path_cut(const Path *path, double distance)
{
    int passed;
    const Vec end = locate(path, distance, &passed);
    Path cut = path_from(path->points[0]);
    for (int i = 1; i < passed; i++) {
        path_add(&cut, path->points[i]);
    }
    path_add(&cut, point_nearest(end));
    return cut;
}

double path_nearest(const Path *path, Vec point)
{
    double best = 0;
    double least = INFINITY;
    double gone = 0;
    for (int i = 1; i < path->count; i++) {
        const Segment leg = segment_of(path->points[i - 1], path->points[i]);
        const double squared = segment_distance_squared(leg, point);
        if (squared < least) {
            least = squared;
            best = gone + segment_nearest(leg.from, leg.to, point) * leg_length(path, i);
        }
        gone += leg_length(path, i);
    }
    return best;
}

bool path_first_within(const Path *path, const Shape *shape, double reach, double *distance)
{
    if (length_within(shape_distance(shape, vec_of(path->points[0])), reach)) {
        *distance = 0;
        return true;
    }
    double gone = 0;
    for (int i = 1; i < path->count; i++) {
        Span spans[SHAPE_MAX_SPANS];
        if (shape_spans(shape, vec_of(path->points[i - 1]), vec_of(path->points[i]),
                        reach + LENGTH_EPSILON, spans) > 0) {
            *distance = gone + spans[0].enter * leg_length(path, i);
            return true;
        }
        gone += leg_length(path, i);
    }
    return false;
}
