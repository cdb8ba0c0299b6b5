/* A path that may change level on its way. */
#pragma once

#include "geometry/path.h"

/* A point, and how far above the table it is. */
typedef struct {
    Point at;
    Length level;
} Place;

typedef struct {
    int count;
    Place places[PATH_MAX_POINTS];
} Course;

static inline bool place_equal(Place a, Place b)
{
    return point_equal(a.at, b.at) && a.level == b.level;
}

Course course_from(Place start);
/* Skips a repeat of the last place. False, changing nothing, if the course is full. */
bool course_add(Course *course, Place place);
/* Adds a path on the level where the course ends. False, changing nothing, if it will not fit. */
bool course_walk(Course *course, const Path *path);
Place course_end(const Course *course);
/* As seen from above. */
Path course_plan(const Course *course);
double course_length(const Course *course);
/* The place `distance` along, climbing included, clamped to the ends. */
Place course_at(const Course *course, double distance);
