/* Turns a drag of a unit or brigade into the nearest legal move, and shades its reach. */
#include "geometry/angle.h"
#include "geometry/region.h"
#include "rules/warmaster/charging.h"
#include "rules/warmaster/deploy.h"
#include "rules/warmaster/manoeuvre.h"
#include "rules/warmaster/moving.h"
#include "rules/warmaster/slide.h"
#include "rules/warmaster/snap.h"

enum {
    BACKING_STEP = LENGTH_CM / 2,
    MOST_SEARCHES = 6,
    HALVINGS = 12,
    SEARCH_HALVINGS = 3,
    ROOM_STEP = LENGTH_CM,
    ROOM_LIMIT = 20 * LENGTH_CM,
    RAYS = 72
};

/* The body in its final shape and facing, to be slid between its start and the pointer. */
typedef struct {
    WakeSurvey *survey;
    Layout shape; /* about the centre where the move began */
    Vec way;
} Drag;

static Layout at_fraction(const Drag *drag, double fraction)
{
    return layout_shifted(&drag->shape, vec_scale(drag->way, fraction));
}

static bool can_stop(const Drag *drag, const Layout *there, Error *err)
{
    const State state = drag->survey->state;
    return wake_check_reach(state, there, err) && wake_check_ends(drag->survey, there, err) &&
           manoeuvre_check_brigade(state, there, err);
}

static bool can_go(const Drag *drag, const Layout *there, Error *err)
{
    Way ways[LAYOUT_MAX_STANDS];
    return can_stop(drag, there, err) && wake_check_ways(drag->survey, there, ways, err);
}

static bool is_in_reach(const Drag *drag, const Layout *there, Error *err)
{
    return wake_check_reach(drag->survey->state, there, err);
}

typedef bool (*Test)(const Drag *drag, const Layout *there, Error *err);

static double close_in(const Drag *drag, Test test, double good, double bad, int halvings)
{
    for (int i = 0; i < halvings; i++) {
        const Layout there = at_fraction(drag, (good + bad) / 2);
        *(test(drag, &there, NULL) ? &good : &bad) = (good + bad) / 2;
    }
    return good;
}

/* The farthest fraction, up to `most`, where there is room; negative if there is none. */
static double back_to_room(const Drag *drag, double most, Error *why_short)
{
    const int steps = (int)ceil(most * vec_length(drag->way) / BACKING_STEP);
    for (int step = steps; step >= 0; step--) {
        const double fraction = steps ? most * step / steps : most;
        const Layout there = at_fraction(drag, fraction);
        if (can_stop(drag, &there, step == steps ? why_short : NULL)) {
            return step == steps ? most
                                 : close_in(drag, can_stop, fraction, most * (step + 1) / steps,
                                            HALVINGS / 2);
        }
    }
    return -1;
}

static bool back_off(const Drag *drag, Layout *found, Error *why_short)
{
    *found = at_fraction(drag, 1);
    const double most =
        is_in_reach(drag, found, why_short) ? 1 : close_in(drag, is_in_reach, 0, 1, HALVINGS);
    double blocked = -1;
    for (int search = MOST_SEARCHES; search >= 0; search--) {
        const double fraction =
            back_to_room(drag, most * search / MOST_SEARCHES, blocked < 0 ? why_short : NULL);
        *found = at_fraction(drag, fraction);
        if (fraction < 0) {
            return false;
        }
        if (fraction != blocked && can_go(drag, found, blocked < 0 ? why_short : NULL)) {
            *found = at_fraction(
                drag, blocked < 0 ? fraction
                                  : close_in(drag, can_go, fraction, blocked, SEARCH_HALVINGS));
            return true;
        }
        blocked = fraction;
    }
    return false;
}

static bool has_room_about(const void *context, Point centre)
{
    const Drag *drag = context;
    const Layout there =
        layout_shifted(&drag->shape, vec_sub(vec_of(centre), layout_centre(&drag->shape)));
    return can_stop(drag, &there, NULL);
}

/* There is no way to travel, so the nearest free spot will do. */
static bool find_deployment(const Drag *drag, Layout *found, Error *why_short)
{
    const Vec start = layout_centre(&drag->shape);
    Point centre =
        box_clamp(deploy_bounds(drag->survey->state, game_decider(drag->survey->state.game)),
                  point_nearest(vec_add(start, drag->way)));
    *found = at_fraction(drag, 1);
    if (can_stop(drag, found, why_short)) {
        return true;
    }
    const bool room = region_nearest(centre, ROOM_STEP, ROOM_LIMIT, has_room_about, drag, &centre);
    *found = layout_shifted(&drag->shape, vec_sub(vec_of(centre), start));
    return room;
}

static Layout shape_for(State state, const Layout *body, int index, const Aim *aim, Action *action)
{
    const Angle heading =
        angle_to_degrees(aim->turned ? aim->heading : body->poses[index].heading) * ANGLE_DEGREE;
    const PieceSet units = layout_units(state, body);
    /* A brigade that a charge has parted closes up. */
    const bool parted = piece_set_count(&units) > 1 && !layout_is_joined(state, body);
    const Formation formation = aim->formation ? aim->formation
                                : parted       ? FORMATION_LINE
                                               : FORMATION_ANY;
    if (!formation) {
        return layout_carried(body, index, (Pose){.heading = heading});
    }
    action_add_word(action, formation == FORMATION_LINE ? "line" : "column");
    return layout_formed(state, body, formation, heading);
}

static bool fit_charge(State state, const Aim *aim, Action *action, Error *why_short)
{
    const PieceId id = action->pieces[0];
    if (!unit_of(state, aim->over) || state_side(state, aim->over) == state_side(state, id) ||
        !moving_is_due(state, unit_of(state, id))) {
        return false;
    }
    const Action charge = action_new("charge", id, aim->over);
    if (!WAR_CHARGE_VERB.check(state, &charge, NULL, why_short)) {
        return false;
    }
    *action = charge;
    return true;
}

void manoeuvre_fit(State state, const Aim *aim, Action *action, Error *why_short)
{
    const PieceId id = action->pieces[0];
    const Layout body = manoeuvre_body(state, action);
    const int index = layout_find(&body, id);
    if (index < 0 || !status_of(state, member_of(state, id))->wake ||
        fit_charge(state, aim, action, why_short)) {
        return;
    }
    const Layout start = layout_at_start(state, &body);
    const Vec pulled = vec_from_to(state_at(state, id), aim->at);
    WakeSurvey survey;
    wake_survey(state, &body, &survey);
    Drag drag = {&survey, shape_for(state, &body, index, aim, action),
                 vec_sub(vec_add(layout_centre(&body), pulled), layout_centre(&start))};
    drag.shape =
        layout_shifted(&drag.shape, vec_sub(layout_centre(&start), layout_centre(&drag.shape)));

    const Layout wanted = at_fraction(&drag, 1);
    Layout found;
    Error why = {0};
    const bool snapped =
        vec_length(pulled) > 0 && unit_of(state, id) && snap_to_friend(state, &wanted, &found) &&
        (!action->word_count || found.poses[index].heading == wanted.poses[index].heading) &&
        can_go(&drag, &found, NULL);
    const bool deploys = status_of(state, member_of(state, id))->wake == WAKE_DEPLOY;
    if (snapped || (deploys ? find_deployment : back_off)(&drag, &found, &why)) {
        action_add_number(action, angle_to_degrees(found.poses[index].heading));
        action_add_point(action, found.poses[index].at);
    }
    *why_short = why_short->code ? *why_short : why;
}

/* Where the stand in hand could get with no turn and no bend, within a ring at its whole move. The
 * others go singly, and can mostly find a way after it. */
void manoeuvre_shade(State state, const Action *stem, Marks *marks)
{
    const PieceId id = stem->pieces[0];
    const Layout body = manoeuvre_body(state, stem);
    const Layout start = layout_at_start(state, &body);
    const PieceSet units = layout_units(state, &body);
    PieceSet others = {0};
    Length leeway = status_of(state, member_of(state, id))->leeway;
    FOR_EACH_UNIT (unit, state, SIDE_NONE) {
        if (piece_set_has(&units, unit)) {
            leeway = int_min(leeway, status_of(state, unit)->leeway);
        } else if (stands_may_be_within(state_at(state, unit_lead(state, unit)),
                                        stand_start(state, id).at,
                                        leeway + (body.count + UNIT_MAX_STANDS) * STAND_LONG)) {
            piece_set_add(&others, unit);
        }
    }
    if (!leeway) {
        return;
    }
    const Point origin = stand_start(state, id).at;
    Layout held = {0};
    layout_add(&held, id, stand_start(state, id));
    Point rim[RAYS];
    for (int i = 0; i < RAYS; i++) {
        const Vec direction = angle_direction(
            angle_normal(stand_start(state, id).heading + i * ANGLE_FULL_TURN / RAYS));
        double reach = fmin(leeway, slide_to_edge(state, &start, direction));
        if (!unit_flies(state, id)) {
            reach = fmin(reach, slide_to_any(state, &held, direction, reach, &others).distance);
            reach = fmin(reach, slide_to_barrier(state, &held, direction, reach));
        }
        rim[i] = point_along(origin, direction, reach);
    }
    marks_polygon(marks, ROLE_LEGAL, rim, RAYS);
    marks_ring(marks, ROLE_MEASURE, origin, leeway);
}
