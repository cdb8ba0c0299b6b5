#include "rules/mordheim/charge_route.h"

#include "geometry/route.h"
#include "rules/mordheim/battle.h"
#include "rules/mordheim/pace.h"
#include "rules/mordheim/scenery.h"
#include "rules/mordheim/steer.h"

/* A warrior this near a low wall is defending it, and can be fought across it. */
static const Length AT_THE_WALL = LENGTH_INCH / 2;

/* Keeps the cheapest of several ways in. */
typedef struct {
    Ground ground;
    Point start;
    double budget;
    bool found;
    Path best;
} Search;

static void keep(Search *search, const Path *path)
{
    const double cost = ground_cost(&search->ground, path);
    if (length_within(cost, search->budget)) {
        search->found = true;
        search->budget = cost;
        search->best = *path;
    }
}

static void try_spot(Search *search, Point spot)
{
    Path path;
    if (!ground_occupant(&search->ground, spot) &&
        route_find(&search->ground, search->start, spot, search->budget, &path)) {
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
        if (scenery_going(wall) != GOING_LOW_BARRIER ||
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
    return pace_capped(state, charger, 2 * warrior_move(state, charger));
}

bool charge_route(State state, Charge charge, double limit, ChargeRoute *route)
{
    const Party party = {.lead = charge.charger};
    const int rate = travel_burden(state, party).rate;
    const Length spent = warrior_of(state, charge.charger)->turn.spent;
    Search search;
    search.start = state_at(state, charge.charger);
    search.budget = (limit - spent) / rate;
    search.found = false;
    if (state_gap(state, charge.charger, charge.target) > search.budget + inches(2)) {
        return false; /* too far even with a wall's width forgiven */
    }
    footing_survey(state, party, FOOTING_CHARGE, &search.ground);
    Path path;
    if (charge.second) {
        try_between_two(state, charge, &search);
    } else {
        const Shape base = state_base(state, charge.target);
        if (route_find_contact(&search.ground, search.start, &base,
                               state_radius(state, charge.charger), search.budget, &path)) {
            keep(&search, &path);
        }
        if (is_warrior(state, charge.target)) {
            try_across_walls(state, charge, &search);
        }
    }
    if (search.found) {
        *route = (ChargeRoute){search.best, spent + search.budget * rate};
    }
    return search.found;
}

bool charge_journey(State state, Charge charge, Journey *journey)
{
    const Party party = {.lead = charge.charger};
    ChargeRoute route;
    Ground ground;
    const bool reaches = charge_route(state, charge, charge_reach(state, charge.charger), &route);
    footing_survey(state, party, reaches ? FOOTING_CHARGE : FOOTING_WALK, &ground);
    if (!reaches) {
        const Point start = state_at(state, charge.charger);
        const Shape base = state_base(state, charge.target);
        const Point goal =
            shape_beside(&base, start, state_radius(state, charge.charger) + 2 * CONTACT_SLACK);
        const double left =
            pace_capped(state, charge.charger, warrior_move(state, charge.charger)) -
            warrior_of(state, charge.charger)->turn.spent;
        const double budget = fmax(0, left) / travel_burden(state, party).rate;
        const Path whole = steer_towards(&ground, start, goal, budget);
        route.path = ground_legal_part(&ground, &whole, INFINITY, budget);
    }
    *journey = travel_plan(state, party, &ground, &route.path);
    return reaches;
}

bool charge_meets(State state, Charge charge, Point end, PieceId other)
{
    return other == charge.target ||
           (warrior_is_enemy(state, charge.charger, other) &&
            gap_is_contact(state_gap_at(state, charge.charger, end, other)));
}

/* Beside the route: neither behind the charger nor beyond the target. */
static bool stands_alongside(State state, Charge charge, const Path *path, PieceId enemy)
{
    const Point at = state_at(state, enemy);
    const Shape base = state_base(state, charge.target);
    const Point target = point_nearest(shape_nearest_on_spine(&base, vec_of(path_end(path))));
    const double along = path_nearest(path, vec_of(at));
    const double gap = vec_length(vec_sub(path_at(path, along), vec_of(at))) -
                       contact_distance(state, charge.charger, enemy);
    return along > 0 && length_within(gap, inches(2)) &&
           vec_dot(vec_from_to(target, at), vec_from_to(path_end(path), target)) < 0;
}

bool charge_interception_spot(State state, Charge charge, const Path *path, PieceId enemy,
                              Point *spot)
{
    if (enemy == charge.target || enemy == charge.second ||
        !warrior_is_enemy(state, charge.charger, enemy) ||
        !warrior_check_able(state, enemy, NULL) || warrior_engaged(state, enemy) ||
        path->count < 2 || !stands_alongside(state, charge, path, enemy)) {
        return false;
    }
    const double nearest = path_nearest(path, vec_of(state_at(state, enemy)));
    const double length = path_length(path);
    const Length stride = LENGTH_INCH / 8;
    for (int step = 0; step <= 2 * (inches(2) / stride); step++) {
        const int offset = (step % 2 ? -1 : 1) * ((step + 1) / 2) * stride;
        const double along = nearest + offset;
        *spot = point_nearest(path_at(path, along));
        if (along > 0 && along <= length && footing_check_spot(state, enemy, *spot, "", NULL)) {
            return true;
        }
    }
    return false;
}
