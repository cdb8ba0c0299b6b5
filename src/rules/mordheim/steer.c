#include "rules/mordheim/steer.h"

#include "core/floors.h"
#include "geometry/route.h"
#include "rules/mordheim/battle.h"
#include "rules/mordheim/wayfinding.h"

static const Length SNAP_DISTANCE = 5 * LENGTH_MM;

/* One leg of a drag: to a waypoint, or to the aim. */
typedef struct {
    Trip *trip;
    Quest quest;
    Goal goal;
    PieceId touching; /* any spot in contact with this will do */
} Leg;

static bool can_stand(const void *context, Point point)
{
    const Trip *trip = context;
    return box_contains(trip->ground.bounds, point) && !ground_occupant(&trip->ground, point) &&
           floors_bear(trip_table(trip), (Place){point, trip->surveyed});
}

static Point nearest_spot(Trip *trip, Place wanted)
{
    Point spot = box_clamp(trip_ground(trip, wanted.level)->bounds, wanted.at);
    region_nearest(spot, LENGTH_INCH / 8, inches(wanted.level ? 2 : 6), can_stand, trip, &spot);
    return spot;
}

static bool attracts(State state, PieceId mover, PieceId id)
{
    const PieceKind kind = state_info(state, id)->kind;
    return kind == PIECE_ITEM || (kind == PIECE_VEHICLE && !footing_is_foe(state, mover, id)) ||
           (is_warrior(state, id) && warrior_side(state, id) == warrior_side(state, mover));
}

/* The friend, objective or vehicle that the aim is on or very near, or NO_PIECE. */
static PieceId magnet_near(const Trip *trip, Place aim)
{
    const State state = trip->state;
    const PieceId mover = trip->party.lead;
    PieceId nearest = NO_PIECE;
    double least = SNAP_DISTANCE;
    for (PieceId id = 1; id <= state.setup->piece_count; id++) {
        if (id == mover || !state_on_table(state, id) || !attracts(state, mover, id)) {
            continue;
        }
        const double gap = state_gap_from(state, mover, pose_at(aim, 0), id);
        if (gap < least) {
            least = gap;
            nearest = id;
        }
    }
    return trip->party.partner ? NO_PIECE : nearest;
}

static bool arrive(const Goal *goal, const Ground *ground, Point start, double budget, Path *path)
{
    const Leg *leg = goal->context;
    if (leg->touching) {
        const Shape base = state_base(leg->trip->state, leg->touching);
        const double near = fmin(budget, 2 * leg->trip->budget);
        if (route_find_contact(ground, start, &base, trip_radius(leg->trip), near, path) &&
            (path->count > 1 || !point_equal(start, leg->quest.start.at))) {
            return true;
        }
    }
    return route_find(ground, start, goal->place.at, budget, path);
}

/* A detour longer than this would set off the wrong way, and be slow to find. */
static double longest_way(const Leg *leg)
{
    const Place start = leg->quest.start;
    const Place goal = leg->goal.place;
    return 2 * (point_distance(start.at, goal.at) + start.level + goal.level) + leg->trip->budget +
           inches(8);
}

/* Keeping to his level, however long it is. False, with a straight line, if the goal is walled off
 * or on another. */
static bool walk_towards(const Leg *leg, Journey *journey)
{
    Trip *trip = leg->trip;
    const Place start = leg->quest.start;
    const bool on_level = start.level == leg->goal.place.level;
    const Point goal = on_level ? leg->goal.place.at
                                : nearest_spot(trip, (Place){leg->goal.place.at, start.level});
    const Ground *ground = trip_ground(trip, start.level);
    Path path;
    const bool found = on_level ? arrive(&leg->goal, ground, start.at, longest_way(leg), &path)
                                : route_find(ground, start.at, goal, longest_way(leg), &path);
    if (!found) {
        path = path_from(start.at);
        path_add(&path, goal);
    }
    *journey = journey_from(start);
    journey_walk(journey, &path, ground_cost(ground, &path));
    return found && on_level;
}

/* The way that goes on beyond the budget: a safe one if there is one. */
static bool find_long_way(const Leg *leg, Journey *journey)
{
    Quest quest = leg->quest;
    quest.budget = longest_way(leg);
    quest.far = true;
    quest.daring = leg->trip->way != WAY_ANY;
    if (wayfinding_find(leg->trip, &quest, &leg->goal, journey)) {
        return true;
    }
    const bool untried = leg->quest.daring && !quest.daring;
    quest.daring = true;
    return untried && wayfinding_find(leg->trip, &quest, &leg->goal, journey);
}

/* A walk if that gets there; else any way that does; else the start of a longer one. False if there
 * is no way, and the journey merely heads for it. `hasty` takes a test sooner than fall short. */
static bool plan(const Leg *leg, bool hasty, Journey *journey)
{
    Trip *trip = leg->trip;
    const bool may_walk = trip->way == WAY_ANY || !leg->quest.from_rest;
    const bool on_level = may_walk && leg->quest.start.level == leg->goal.place.level;
    const bool walks = on_level && walk_towards(leg, journey);
    if (walks && length_within(journey_cost(journey), leg->quest.budget)) {
        return true;
    }
    Quest quest = leg->quest;
    quest.daring = quest.daring && hasty;
    Journey found;
    if (wayfinding_needed(trip, &quest, leg->goal.place.level) &&
        (wayfinding_find(trip, &quest, &leg->goal, &found) ||
         (!walks && find_long_way(leg, &found)))) {
        *journey = found;
        return true;
    }
    if (!may_walk) {
        *journey = journey_from(leg->quest.start);
    } else if (!on_level) {
        walk_towards(leg, journey);
    }
    return walks;
}

static void begin_leg(Leg *leg, Trip *trip, const Journey *so_far, Place goal)
{
    const double forgone = journey_climbs(so_far) ? trip->budget - trip->climb_budget : 0;
    *leg = (Leg){.trip = trip,
                 .quest = {journey_end(so_far), trip->budget - forgone - journey_cost(so_far),
                           .from_rest = journey_is_empty(so_far), .daring = true},
                 .goal = {.place = {nearest_spot(trip, goal), goal.level},
                          .arrive = arrive,
                          .context = leg}};
}

/* A drop right on a piece takes the shortest way to it; a drop beside it keeps that side. */
static void begin_last_leg(Leg *leg, Trip *trip, const Journey *so_far, Place aim)
{
    const PieceId magnet = magnet_near(trip, aim);
    if (!magnet) {
        begin_leg(leg, trip, so_far, aim);
        return;
    }
    const Shape base = state_base(trip->state, magnet);
    begin_leg(leg, trip, so_far,
              (Place){shape_beside(&base, aim.at, trip_radius(trip) + 2),
                      state_level(trip->state, magnet)});
    if (shape_distance(&base, vec_of(aim.at)) < 0) {
        leg->touching = magnet;
        leg->goal.slack = point_distance(base.bounds.min, base.bounds.max) + 2 * trip_radius(trip);
    }
}

static double budget_for(const Trip *trip, const Journey *journey)
{
    return journey_climbs(journey) ? trip->climb_budget : trip->budget;
}

static void explain_no_way(const Trip *trip, Place aim, Error *why)
{
    const State state = trip->state;
    const PieceId id = trip->party.lead;
    if (trip->party.partner) {
        error_set(why, ERR_REFUSED, "M-MOVE-5", "Two who move together must keep to one floor.");
    } else if (trip->way == WAY_CLIMB) {
        error_set(why, ERR_REFUSED, "M-CLIMB-1", "No climb that %s can make leads there.",
                  state_name(state, id));
    } else if (trip->way == WAY_JUMP) {
        error_set(why, ERR_REFUSED, "M-JUMP-1", "No jump that %s can make leads there.",
                  state_name(state, id));
    } else if (aim.level > state_level(state, id)) {
        error_set(why, ERR_REFUSED, "M-CLIMB-1",
                  "%s has no way up there. To climb, start the phase touching the wall.",
                  state_name(state, id));
    } else {
        error_set(why, ERR_REFUSED, "M-JUMP-1", "%s has no way to get there from this floor.",
                  state_name(state, id));
    }
}

/* The level that is meant, unless there is no floor there. */
static Place place_meant(const Trip *trip, Point at, Length level)
{
    const Place place = {at, level};
    return floors_bear(trip_table(trip), place)
               ? place
               : (Place){at, table_level_at(trip_table(trip), at, level)};
}

bool steer_to_aim(Trip *trip, const Aim *aim, Journey *journey, Error *why_short)
{
    const Place wanted = place_meant(trip, aim->at, aim->level);
    Journey whole = journey_from(trip_start(trip));
    bool found = true;
    for (int i = 0; i <= aim->waypoint_count; i++) {
        Leg leg;
        Journey part;
        if (i < aim->waypoint_count) {
            begin_leg(&leg, trip, &whole,
                      place_meant(trip, aim->waypoints[i], aim->waypoint_levels[i]));
        } else {
            begin_last_leg(&leg, trip, &whole, wanted);
        }
        found = plan(&leg, true, &part);
        if (!journey_join(&whole, &part) || !found) {
            break;
        }
    }
    *journey = whole;
    journey_trim(trip, journey, budget_for(trip, &whole));

    const Stretch *last = &whole.stretches[whole.count - 1];
    if (!found && (last->level > 0 || wanted.level > 0 || journey_is_empty(&whole))) {
        explain_no_way(trip, wanted, why_short);
        return true;
    }
    const Ground *ground = trip_ground(trip, last->level);
    const Obstacle *obstacle = ground_first_block(ground, &last->path, NULL);
    if (!obstacle && !length_within(journey_cost(&whole), budget_for(trip, &whole))) {
        return false;
    }
    if (!obstacle && !magnet_near(trip, wanted)) {
        obstacle = ground_occupant(ground, aim->at);
    }
    if (obstacle) {
        footing_refuse(trip->state, obstacle, why_short);
    }
    return true;
}

Journey steer_towards(Trip *trip, Place goal, bool daring)
{
    Journey journey = journey_from(trip_start(trip));
    Leg leg;
    begin_leg(&leg, trip, &journey, goal);
    leg.quest.daring = daring;
    leg.quest.from_rest = false; /* nobody climbs but by choice */
    plan(&leg, false, &journey);
    journey_trim(trip, &journey, trip->budget);
    return journey;
}

static void draw_crossing(State state, const Crossing *crossing, Role role, Marks *marks)
{
    const Unit unit = state_unit(state);
    const Course course = crossing_course(crossing);
    const Path plan = course_plan(&course);
    const Point middle = point_nearest(path_at(&plan, path_length(&plan) / 2));
    const Length clear_of = LENGTH_INCH / 2;
    marks_path(marks, crossing->flight ? role : ROLE_WARNING, &plan, 0);
    if (crossing->flight) {
        marks_label(marks, ROLE_MEASURE, middle, clear_of, "%s the %s",
                    crossing->to.level > crossing->from.level ? "Up" : "Down",
                    TERRAIN_KIND_NAMES[crossing->flight->kind]);
    } else if (crossing->climbed) {
        marks_label(marks, ROLE_WARNING, middle, clear_of, "Climb %s %s",
                    crossing->climbed > 0 ? "up" : "down",
                    length_label(fabs((double)crossing->climbed), unit).text);
    } else if (crossing->kind == CROSSING_JUMP) {
        marks_label(marks, ROLE_WARNING, middle, clear_of, "Jump %s %s",
                    crossing->gap ? "a gap of" : "down",
                    length_label(crossing->gap ? crossing->gap : crossing->drop, unit).text);
    }
}

void steer_draw_way(State state, PieceId id, const Journey *journey, Role role, Marks *marks)
{
    for (const Stretch *stretch = journey->stretches; stretch < journey_past(journey); stretch++) {
        const int first = marks->count;
        if (stretch->path.count > 1) {
            marks_path(marks, role, &stretch->path, state_radius(state, id));
            marks_lift(marks, first, stretch->level);
        }
        if (stretch->then.kind) {
            draw_crossing(state, &stretch->then, role, marks);
        }
    }
}

void steer_draw(State state, Party party, const Journey *journey, Role role, Marks *marks)
{
    steer_draw_way(state, party.lead, journey, role, marks);
    Pose pose = pose_at(journey_end(journey), journey_heading(journey, 0));
    marks_ghost(marks, role, party.lead, pose);
    if (party.partner) {
        pose.at = point_add(state_at(state, party.partner),
                            point_sub(pose.at, state_at(state, party.lead)));
        marks_ghost(marks, role, party.partner, pose);
    }
}
