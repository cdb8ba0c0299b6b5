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

bool course_walk(Course *course, const Path *path)
{
    Course walk = {.count = path->count};
    for (int i = 0; i < path->count; i++) {
        walk.places[i] = (Place){path->points[i], course_end(course).level};
    }
    return course_join(course, &walk);
}

bool course_join(Course *course, const Course *rest)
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

Place course_end(const Course *course)
{
    return course->places[course->count - 1];
}

Path course_plan(const Course *course, int first, int last)
{
    Path path = path_from(course->places[first].at);
    for (int i = first + 1; i <= last; i++) {
        path_add(&path, course->places[i].at);
    }
    return path;
}
