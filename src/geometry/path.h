/* The way that a base's centre goes: straight legs, from points[0]. */
#pragma once

#include "geometry/shape.h"

enum { PATH_MAX_POINTS = 32 };

typedef struct {
    int count;
    Point points[PATH_MAX_POINTS];
} Path;

Path path_from(Point start);
/* Skips a repeat of the last point. False, changing nothing, if the path is full. */
bool path_add(Path *path, Point point);
/* Adds `rest`, which starts where `path` ends. False, changing nothing, if it will not fit. */
bool path_join(Path *path, const Path *rest);
Point path_end(const Path *path);
double path_length(const Path *path);
/* The position `distance` along, clamped to the ends. */
Vec path_at(const Path *path, double distance);
/* The first `distance` of it, ending on the nearest whole point. */
Path path_cut(const Path *path, double distance);
/* How far along it the path comes nearest to `point`. */
double path_nearest(const Path *path, Vec point);
/* How far along it the path first comes within `reach` of `shape` (by length_within, and 0 if it
 * starts there). False if it never does. */
bool path_first_within(const Path *path, const Shape *shape, double reach, double *distance);
