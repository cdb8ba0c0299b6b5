#include "rules/mordheim/journey.h"

#include "geometry/angle.h"

Journey journey_from(Place start)
{
    return (Journey){.count = 1,
                     .stretches = {{.level = start.level, .path = path_from(start.at)}}};
}

bool journey_walk(Journey *journey, const Path *path, double cost)
{
    Stretch *last = &journey->stretches[journey->count - 1];
    if (!path_join(&last->path, path)) {
        return false;
    }
    last->cost += cost;
    return true;
}

bool journey_cross(Journey *journey, const Crossing *crossing)
{
    if (journey->count == JOURNEY_MAX_STRETCHES) {
        return false;
    }
    journey->stretches[journey->count - 1].then = *crossing;
    journey->stretches[journey->count++] =
        (Stretch){.level = crossing->to.level, .path = path_from(crossing->to.at)};
    return true;
}

bool journey_join(Journey *journey, const Journey *rest)
{
    Journey joined = *journey;
    for (const Stretch *stretch = rest->stretches; stretch < journey_past(rest); stretch++) {
        if (!journey_walk(&joined, &stretch->path, stretch->cost) ||
            (stretch->then.kind && !journey_cross(&joined, &stretch->then))) {
            return false;
        }
    }
    *journey = joined;
    return true;
}

Place journey_end(const Journey *journey)
{
    const Stretch *last = &journey->stretches[journey->count - 1];
    return (Place){path_end(&last->path), last->level};
}

Angle journey_heading(const Journey *journey, Angle otherwise)
{
    const Path *path = &journey->stretches[journey->count - 1].path;
    const Crossing *crossing = journey_last_crossing(journey);
    if (path->count > 1) {
        return angle_of(vec_from_to(path->points[path->count - 2], path_end(path)));
    }
    return crossing ? angle_of(vec_from_to(crossing->from.at, crossing->to.at)) : otherwise;
}

double journey_cost(const Journey *journey)
{
    double cost = 0;
    for (const Stretch *stretch = journey->stretches; stretch < journey_past(journey); stretch++) {
        cost += stretch->cost + stretch->then.cost;
    }
    return cost;
}

bool journey_is_empty(const Journey *journey)
{
    return journey->count == 1 && journey->stretches[0].path.count < 2;
}

bool journey_climbs(const Journey *journey)
{
    return journey->stretches[0].then.kind == CROSSING_CLIMB;
}

const Crossing *journey_last_crossing(const Journey *journey)
{
    return journey->count > 1 ? &journey->stretches[journey->count - 2].then : NULL;
}

Course stretch_course(const Stretch *stretch)
{
    Course course = course_from((Place){stretch->path.points[0], stretch->level});
    course_walk(&course, &stretch->path);
    return course;
}

void journey_write(const Journey *journey, Action *action)
{
    const Stretch *first = &journey->stretches[0];
    Course course = course_from((Place){first->path.points[0], first->level});
    for (const Stretch *stretch = journey->stretches; stretch < journey_past(journey); stretch++) {
        if (!course_walk(&course, &stretch->path) || !stretch->then.kind ||
            !course_add(&course, stretch->then.to)) {
            break;
        }
    }
    action_set_course(action, &course);
    way_write(journey_climbs(journey) ? WAY_CLIMB : WAY_ANY, action);
}

static bool judge_walk(Trip *trip, Stretch *stretch, Error *err)
{
    const Ground *ground = trip_ground(trip, stretch->level);
    stretch->cost = ground_cost(ground, &stretch->path);
    return footing_check_path(trip->state, ground, &stretch->path, err);
}

bool journey_judge(Trip *trip, const Course *course, Journey *journey, Error *err)
{
    *journey = journey_from(course->places[0]);
    for (int i = 1; i < course->count; i++) {
        Stretch *last = &journey->stretches[journey->count - 1];
        const Place from = course->places[i - 1];
        const Place to = course->places[i];
        Crossing crossing;
        if (!crossing_needed(trip, from, to, i == 1)) {
            path_add(&last->path, to.at);
        } else if (!judge_walk(trip, last, err) ||
                   !crossing_judge(trip, from, to, i == 1, &crossing, err)) {
            return false;
        } else if (!journey_cross(journey, &crossing)) {
            return refuse(err, "M-MOVE-2",
                          "Make this move in two parts: it changes level more than %d times.",
                          JOURNEY_MAX_STRETCHES - 1);
        }
    }
    if (!judge_walk(trip, &journey->stretches[journey->count - 1], err)) {
        return false;
    }
    const Place end = journey_end(journey);
    const Obstacle *obstacle = ground_occupant(trip_ground(trip, end.level), end.at);
    return !obstacle || footing_refuse(trip->state, obstacle, err);
}

static void end_in(Trip *trip, Journey *journey, int index, double length, double budget)
{
    Stretch *stretch = &journey->stretches[index];
    const Ground *ground = trip_ground(trip, stretch->level);
    journey->count = index + 1;
    stretch->path = ground_legal_part(ground, &stretch->path, length, budget);
    stretch->cost = ground_cost(ground, &stretch->path);
    stretch->then = (Crossing){0};
}

void journey_stop(Trip *trip, Journey *journey, int stretch, double length)
{
    end_in(trip, journey, stretch, length, INFINITY);
}

void journey_trim(Trip *trip, Journey *journey, double budget)
{
    int index = 0;
    for (; index < journey->count - 1; index++) {
        const Stretch *stretch = &journey->stretches[index];
        const double cost = stretch->cost + stretch->then.cost;
        if (!length_within(cost, budget) ||
            ground_first_block(trip_ground(trip, stretch->level), &stretch->path, NULL)) {
            break;
        }
        budget -= cost;
    }
    end_in(trip, journey, index, INFINITY, budget);
}
