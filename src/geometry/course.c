#include "geometry/course.h"

Course course_from(Place start)
{
    return (Course){.count = 1, .places = {start}};
}

bool course_add(Course *course, Place place)
{
    if (place_equal(course_end(course), place)) {
        return true;
    }
    if (course->count == PATH_MAX_POINTS) {
        return false;
    }
    course->places[course->count++] = place;
    return true;
}

/* Adds `rest`, which starts where `course` ends. False, changing nothing, if it will not fit. */
static bool course_join(Course *course, const Course *rest)
{
    Course joined = *course;
    for (int i = 0; i < rest->count; i++) {
        if (!course_add(&joined, rest->places[i])) {
            return false;
        }
    }
    *course = joined;
    return true;
}

bool course_walk(Course *course, const Path *path)
{
    Course walk = {.count = path->count};
    for (int i = 0; i < path->count; i++) {
        walk.places[i] = (Place){path->points[i], course_end(course).level};
    }
    return course_join(course, &walk);
}

Place course_end(const Course *course)
{
    return course->places[course->count - 1];
}

Path course_plan(const Course *course)
{
    Path path = path_from(course->places[0].at);
    for (int i = 1; i < course->count; i++) {
        path_add(&path, course->places[i].at);
    }
    return path;
}

static double leg_length(const Course *course, int end)
{
    const Place from = course->places[end - 1];
    const Place to = course->places[end];
    return vec_length((Vec){point_distance(from.at, to.at), to.level - from.level});
}

double course_length(const Course *course)
{
    double length = 0;
    for (int i = 1; i < course->count; i++) {
        length += leg_length(course, i);
    }
    return length;
}

Place course_at(const Course *course, double distance)
{
    double left = fmax(distance, 0);
    for (int i = 1; i < course->count; i++) {
        const Place from = course->places[i - 1];
        const Place to = course->places[i];
        const double fraction = left / leg_length(course, i);
        if (fraction < 1) {
            return (Place){point_nearest(vec_between(vec_of(from.at), vec_of(to.at), fraction)),
                           from.level + (Length)floor((to.level - from.level) * fraction + 0.5)};
        }
        left -= leg_length(course, i);
    }
    return course_end(course);
}
