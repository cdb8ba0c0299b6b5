#include "rules/mordheim/charge_route.h"

#include "core/floors.h"
#include "geometry/route.h"
#include "rules/mordheim/battle.h"
#include "rules/mordheim/pace.h"
#include "rules/mordheim/scenery.h"
#include "rules/mordheim/steer.h"
#include "rules/mordheim/wayfinding.h"

/* A warrior this near a low wall is defending it, and can be fought across it. */
static const Length AT_THE_WALL = LENGTH_INCH / 2;
/* Of a target from where a dive lands, and of an interceptor from the route. */
static const Length DIVE_REACH = 2 * LENGTH_INCH;
static const Length INTERCEPTION_REACH = 2 * LENGTH_INCH;
/* The least drop that takes a test (M-JUMP-1). */
static const Length TESTED_DROP = 2 * LENGTH_INCH;

/* Keeps the cheapest of several ways in. */
typedef struct {
    const Ground *ground;
    Point start;
    double budget;
    bool found;
    Path best;
} Search;

static void keep(Search *search, const Path *path)
{
    const double cost = ground_cost(search->ground, path);
    if (length_within(cost, search->budget)) {
        search->found = true;
        search->budget = cost;
        search->best = *path;
    }
}

static void try_spot(Search *search, Point spot)
{
    Path path;
    if (!ground_occupant(search->ground, spot) &&
        route_find(search->ground, search->start, spot, search->budget, &path)) {
        keep(search, &path);
    }
}

static void try_across_walls(State state, Charge charge, Search *search)
{
    const Table *table = &state.setup->table;
    const Point target = state_at(state, charge.target);
    const Shape centre = shape_disc(target, 0);
    const Length near = state_radius(state, charge.target) + AT_THE_WALL;
    for (int i = 0; i < table->feature_count; i++) {
        const Feature *wall = &table->features[i];
        if (scenery_going_at(wall, state_level(state, charge.target)) != GOING_LOW_BARRIER ||
            !length_within(footing_distance(wall, target, near), near)) {
            continue;
        }
        Vec from;
        Vec on_wall;
        shape_nearest_points(&centre, &wall->shape, &from, &on_wall);
        const Vec across = vec_unit(vec_sub(on_wall, from));
        const double farthest = near + inches(1) + state_radius(state, charge.charger);
        Span spans[SHAPE_MAX_SPANS];
        if (shape_spans(&wall->shape, from, vec_add(from, vec_scale(across, farthest)),
                        state_radius(state, charge.charger), spans) > 0 &&
            spans[0].leave < 1) {
            try_spot(search, point_along(target, across, spans[0].leave * farthest + 2));
        }
    }
}

static Length contact_distance(State state, PieceId a, PieceId b)
{
    return state_radius(state, a) + state_radius(state, b);
}

static void try_between_two(State state, Charge charge, Search *search)
{
    Vec spots[2];
    if (circles_meet(vec_of(state_at(state, charge.target)),
                     contact_distance(state, charge.charger, charge.target) + 2,
                     vec_of(state_at(state, charge.second)),
                     contact_distance(state, charge.charger, charge.second) + 2, spots)) {
        try_spot(search, point_nearest(spots[0]));
        try_spot(search, point_nearest(spots[1]));
    }
}

Length charge_reach(State state, PieceId charger)
{
    const Doings *turn = &warrior_of(state, charger)->turn;
    const Length reach =
        turn->urged ? warrior_move(state, charger) : pace_top_speed(state, charger);
    return pace_capped(state, charger, reach + turn->stride.leap);
}

typedef struct {
    State state;
    Charge charge;
} Onset;

/* The last walk, on the target's own level. */
static bool arrive(const Goal *goal, const Ground *ground, Point start, double budget, Path *path)
{
    const State state = ((const Onset *)goal->context)->state;
    const Charge charge = ((const Onset *)goal->context)->charge;
    Search search = {.ground = ground, .start = start, .budget = budget};
    if (charge.second) {
        try_between_two(state, charge, &search);
    } else {
        const Shape base = state_base(state, charge.target);
        if (route_find_contact(ground, start, &base, state_radius(state, charge.charger), budget,
                               path)) {
            keep(&search, path);
        }
        if (is_warrior(state, charge.target)) {
            try_across_walls(state, charge, &search);
        }
    }
    *path = search.best;
    return search.found;
}

/* M-JUMP-2 */
static bool is_dive(const Goal *goal, const Crossing *crossing)
{
    const Onset *onset = goal->context;
    return crossing && crossing->kind == CROSSING_JUMP && crossing->drop >= TESTED_DROP &&
           length_within(state_gap_from(onset->state, onset->charge.charger,
                                        pose_at(crossing->to, 0), onset->charge.target),
                         DIVE_REACH);
}

/* No spot of contact is farther than this from the target's centre, a wall's width forgiven. */
static double farthest_contact(State state, Charge charge)
{
    const Footprint base = state_info(state, charge.target)->footprint;
    const double forgiven = is_warrior(state, charge.target) ? AT_THE_WALL + inches(1) : 0;
    return vec_length((Vec){base.width, base.depth}) / 2 + forgiven +
           state_radius(state, charge.charger) + CONTACT_SLACK;
}

/* A walk is the most direct way whenever it reaches. */
static bool find_way(Trip *trip, const Goal *goal, Journey *journey)
{
    const Quest quest = {trip_start(trip), trip->budget, .from_rest = true, .daring = true};
    if (trip->way == WAY_ANY && quest.start.level == goal->place.level) {
        const Ground *ground = trip_ground(trip, quest.start.level);
        Path path;
        if (arrive(goal, ground, quest.start.at, quest.budget, &path)) {
            *journey = journey_from(quest.start);
            return journey_walk(journey, &path, ground_cost(ground, &path));
        }
    }
    return wayfinding_needed(trip, &quest, goal->place.level) &&
           wayfinding_find(trip, &quest, goal, journey);
}

bool charge_may_reach(State state, Charge charge, double limit)
{
    const double left = limit - warrior_of(state, charge.charger)->turn.spent;
    const Place from = state_place(state, charge.charger);
    const Place to = state_place(state, charge.target);
    return point_distance(from.at, to.at) <= left + farthest_contact(state, charge) &&
           (charge.way != WAY_JUMP || from.level >= to.level) &&
           (!charge.second || state_level(state, charge.second) == to.level);
}

bool charge_route(State state, Charge charge, double limit, ChargeRoute *route)
{
    const Party party = {.lead = charge.charger};
    const Length spent = warrior_of(state, charge.charger)->turn.spent;
    const double budget = (limit - spent) / travel_burden(state, party).rate;
    const Onset onset = {state, charge};
    const Goal goal = {state_place(state, charge.target), farthest_contact(state, charge), arrive,
                       &onset, is_dive};
    if (!charge_may_reach(state, charge, limit)) {
        return false;
    }
    Trip trip;
    trip_begin(&trip, state, party, FOOTING_CHARGE, budget);
    trip.way = charge.way;
    if (!find_way(&trip, &goal, &route->journey)) {
        return false;
    }
    route->cost = spent + travel_cost(state, party, &route->journey);
    route->dives = is_dive(&goal, journey_last_crossing(&route->journey));
    return true;
}

bool charge_journey(State state, Charge charge, ChargeRoute *route)
{
    const PieceId id = charge.charger;
    const Party party = {.lead = id};
    const bool reaches = charge_route(state, charge, charge_reach(state, id), route);
    const double left =
        pace_capped(state, id, warrior_move(state, id)) - warrior_of(state, id)->turn.spent;
    Trip trip;
    trip_begin(&trip, state, party, reaches ? FOOTING_CHARGE : FOOTING_WALK,
               fmax(0, left) / travel_burden(state, party).rate);
    if (!reaches) {
        const Shape base = state_base(state, charge.target);
        const Point goal =
            shape_beside(&base, state_at(state, id), state_radius(state, id) + 2 * CONTACT_SLACK);
        *route = (ChargeRoute){.journey = steer_towards(
                                   &trip, (Place){goal, state_level(state, charge.target)}, false)};
    }
    const int stretches = route->journey.count;
    travel_plan(&trip, &route->journey);
    route->dives = route->dives && route->journey.count == stretches;
    return reaches;
}

bool charge_meets(State state, Charge charge, Place end, PieceId other)
{
    return other == charge.target ||
           (warrior_is_enemy(state, charge.charger, other) &&
            gap_is_contact(state_gap_from(state, charge.charger, pose_at(end, 0), other)));
}

/* Beside one walk of the route: neither behind the charger nor beyond the target, and on its level
 * or so little above it that he can drop down with no test. */
static bool stands_alongside(State state, Charge charge, const Journey *journey,
                             const Stretch *stretch, PieceId enemy)
{
    const Path *path = &stretch->path;
    const Point at = state_at(state, enemy);
    const Length above = state_level(state, enemy) - stretch->level;
    const Shape base = state_base(state, charge.target);
    const Point target = point_nearest(shape_nearest_on_spine(&base, vec_of(path_end(path))));
    const double along = path_nearest(path, vec_of(at));
    const double across = vec_length(vec_sub(path_at(path, along), vec_of(at))) -
                          contact_distance(state, charge.charger, enemy);
    return path->count > 1 && above >= 0 && above < TESTED_DROP &&
           (along > 0 || stretch > journey->stretches) &&
           length_within(vec_length((Vec){fmax(across, 0), above}), INTERCEPTION_REACH) &&
           (stretch->then.kind ||
            vec_dot(vec_from_to(target, at), vec_from_to(path_end(path), target)) < 0);
}

static bool find_spot_on(State state, const Stretch *stretch, PieceId enemy, Place *spot)
{
    const Path *path = &stretch->path;
    const double nearest = path_nearest(path, vec_of(state_at(state, enemy)));
    const double length = path_length(path);
    const Length stride = LENGTH_INCH / 8;
    for (int step = 0; step <= 2 * (inches(2) / stride); step++) {
        const int offset = -int_zigzag(step) * stride;
        const double along = nearest + offset;
        *spot = (Place){point_nearest(path_at(path, along)), stretch->level};
        if (along > 0 && along <= length &&
            footing_check_pose(state, enemy, pose_at(*spot, 0), "", NULL)) {
            return true;
        }
    }
    return false;
}

/* Whether he could walk there, or drop: no gap in the floor parts him from it. */
static bool can_step_to(State state, PieceId enemy, Place spot)
{
    const Table *table = &state.setup->table;
    const Place place = state_place(state, enemy);
    const Surface surface = floors_surface(table, place);
    return place.level != spot.level || spot.level == 0 || surface_bears(&surface, table, spot);
}

bool charge_interception_spot(State state, Charge charge, const Journey *journey, PieceId enemy,
                              Place *spot)
{
    if (enemy == charge.target || enemy == charge.second ||
        !warrior_is_enemy(state, charge.charger, enemy) ||
        !warrior_check_able(state, enemy, NULL) || warrior_engaged(state, enemy)) {
        return false;
    }
    for (const Stretch *stretch = journey->stretches; stretch < journey_past(journey); stretch++) {
        if (stands_alongside(state, charge, journey, stretch, enemy) &&
            find_spot_on(state, stretch, enemy, spot) && can_step_to(state, enemy, *spot)) {
            return true;
        }
    }
    return false;
}
