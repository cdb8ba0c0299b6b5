/* Draws up what deploys: like troops in brigades along the front of the zone, characters behind. */
#include "geometry/angle.h"
#include "geometry/region.h"
#include "rules/warmaster/deploy.h"
#include "rules/warmaster/escort.h"
#include "rules/warmaster/hooks.h"
#include "rules/warmaster/slide.h"
#include "rules/warmaster/steps.h"
#include "rules/warmaster/touch.h"
#include "rules/warmaster/wake.h"

enum { SEARCH_STEP = 2 * LENGTH_CM, INTERVAL = 2 * LENGTH_CM, CHARACTER_DEPTH = 12 * LENGTH_CM };

typedef struct {
    State state;
    Layout shape;    /* about the origin */
    PieceSet others; /* the units that it keeps clear of */
    double gap;
    bool anywhere; /* no zone binds it */
} Body;

static Layout body_at(const Body *body, Point at)
{
    return layout_shifted(&body->shape, vec_of(at));
}

static bool fits(const void *context, Point at)
{
    const Body *body = context;
    const Layout there = body_at(body, at);
    for (int i = 0; i < there.count; i++) {
        if (!(body->anywhere ? deploy_check_clear : deploy_check_spot)(body->state, there.stands[i],
                                                                       there.poses[i], NULL)) {
            return false;
        }
    }
    return slide_can_stop(body->state, &there, &body->others, body->gap) &&
           (unit_of(body->state, there.stands[0]) ||
            escort_has_room(body->state, there.stands[0], at));
}

static bool put_body(Play *play, const Body *body, Point wanted, Length limit)
{
    Point at;
    if (!region_nearest(wanted, SEARCH_STEP, limit, fits, body, &at)) {
        return false;
    }
    const Layout there = body_at(body, at);
    layout_put(play, &there);
    return true;
}

static bool put_near(Play *play, const Layout *shape, Point wanted, double gap)
{
    const State state = play_state(play);
    const Box bounds = deploy_bounds(state, state_side(state, shape->stands[0]));
    const Length across = (Length)point_distance(bounds.min, bounds.max);
    Body body = {state, *shape, .gap = gap};
    FOR_EACH_UNIT (unit, state, SIDE_NONE) {
        piece_set_add(&body.others, unit);
    }
    return put_body(play, &body, wanted,
                    state.setup->scenario->heeds_zones ? across : across / 2 + DEPLOY_DEPTH);
}

Layout deploy_shape(State state, const PieceSet *units, Angle heading)
{
    const UnitId first = piece_set_next(units, NO_PIECE);
    const Footprint base = state_info(state, first)->footprint;
    const int abreast = is_kind(state, first, TROOP_INFANTRY) ? 2 : BRIGADE_MAX_UNITS;
    Layout shape = {0};
    int index = 0, file = 0, widest = 0;
    FOR_EACH_PIECE (unit, units) {
        file = index % abreast ? file : 0;
        for (int i = 0; i < enlisted_of(state, unit)->stand_count; i++) {
            layout_add(
                &shape, unit + i,
                (Pose){.at = {file++ * base.width, index / abreast * base.depth + base.depth / 2}});
        }
        widest = int_max(widest, file);
        index++;
    }
    for (int i = 0; i < shape.count; i++) {
        shape.poses[i] =
            pose_offset((Pose){.heading = heading},
                        point_sub(shape.poses[i].at, (Point){(widest - 1) * base.width / 2, 0}));
    }
    return shape;
}

/* The first of `left` that is a unit, with up to three more of its kind. */
static PieceSet take_brigade(State state, PieceSet *left)
{
    PieceSet brigade = {0};
    FOR_EACH_PIECE (id, left) {
        const UnitId first = piece_set_next(&brigade, NO_PIECE);
        const bool alike = first && profile_of(state, id)->kind == profile_of(state, first)->kind &&
                           profile_of(state, id)->kind <= TROOP_CHARIOT;
        if (unit_of(state, id) && (!first || alike) &&
            piece_set_count(&brigade) < BRIGADE_MAX_UNITS) {
            piece_set_add(&brigade, id);
            piece_set_remove(left, id);
        }
    }
    return brigade;
}

/* With the interval to the next. */
static Length frontage_of(State state, const PieceSet *brigade)
{
    const Layout shape = deploy_shape(state, brigade, 0);
    return state_info(state, shape.stands[0])->footprint.width - 2 * shape.poses[0].at.x + INTERVAL;
}

static bool put_brigade(Play *play, const PieceSet *brigade, Pose front)
{
    const Layout whole = deploy_shape(play_state(play), brigade, front.heading);
    if (put_near(play, &whole, front.at, INTERVAL)) {
        return true;
    }
    FOR_EACH_PIECE (unit, brigade) {
        PieceSet alone = {0};
        piece_set_add(&alone, unit);
        const Layout part = deploy_shape(play_state(play), &alone, front.heading);
        if (!put_near(play, &part, front.at, WAR_ALIGNED / 2.0)) {
            return false;
        }
    }
    return true;
}

bool deploy_put(Play *play, const PieceSet *members, Entry entry)
{
    const State state = play_state(play);
    const Pose middle = {
        point_nearest(vec_between(vec_of(entry.ends[0]), vec_of(entry.ends[1]), 0.5)), 0,
        angle_normal(((int)entry.edge + 2) * ANGLE_FULL_TURN / 4)};
    PieceSet left = *members;
    Length aside = INTERVAL / 2;
    for (PieceSet brigade = take_brigade(state, &left); piece_set_count(&brigade);
         brigade = take_brigade(state, &left)) {
        aside -= frontage_of(state, &brigade) / 2;
    }
    left = *members;
    for (PieceSet brigade = take_brigade(state, &left); piece_set_count(&brigade);
         brigade = take_brigade(state, &left)) {
        const Length frontage = frontage_of(state, &brigade);
        const Point at = box_clamp(
            deploy_bounds(state, state_side(state, piece_set_next(&brigade, NO_PIECE))),
            pose_offset(middle, (Point){aside + (frontage - INTERVAL) / 2, -DEPLOY_DEPTH}).at);
        aside += frontage;
        if (!put_brigade(play, &brigade, (Pose){at, 0, middle.heading})) {
            return false;
        }
    }
    FOR_EACH_PIECE (character, &left) {
        Layout one = {0};
        layout_add(&one, character, (Pose){0});
        if (!put_near(play, &one, pose_offset(middle, (Point){0, -CHARACTER_DEPTH}).at,
                      LENGTH_CM)) {
            return false;
        }
    }
    return true;
}

/* Stands that the Plan leaves out, or apart, form a line with the first that it places. */
bool deploy_put_as_planned(Play *play, PieceId id)
{
    const State state = play_state(play);
    const Placement *placements = state.setup->plan.placements;
    const int count = is_character(state, id) ? 1 : enlisted_of(state, id)->stand_count;
    Body body = {state, .gap = WAR_ALIGNED / 2.0, .anywhere = true};
    for (PieceId stand = id; stand < id + count; stand++) {
        if (placements[stand].placed) {
            layout_add(&body.shape, stand,
                       (Pose){placements[stand].pose.at, 0, placements[stand].pose.heading});
        }
    }
    const Pose lead = body.shape.poses[0];
    if (count > 1 && (body.shape.count < count || !layout_is_joined(state, &body.shape))) {
        PieceSet alone = {0};
        piece_set_add(&alone, id);
        body.shape = deploy_shape(state, &alone, lead.heading);
    } else {
        body.shape = layout_shifted(&body.shape, vec_scale(vec_of(lead.at), -1));
    }
    FOR_EACH_UNIT (enemy, state, enemy_of(state, id)) {
        piece_set_add(&body.others, enemy);
    }
    return put_body(play, &body, box_clamp(table_box(&state.setup->table), lead.at),
                    state.setup->table.width);
}

void deploy_offer(Play *play, const PieceSet *members)
{
    FOR_EACH_PIECE (id, members) {
        wake_open(play, id, WAKE_DEPLOY, 0);
    }
    step_push(play, &WAR_DEPLOY_STEP,
              state_side(play_state(play), piece_set_next(members, NO_PIECE)));
    touch_refresh(play);
    escort_settle(play);
}

bool deploy_begin(Play *play, const PieceSet *members, Entry entry)
{
    war_to_change(play)->entry[0] = entry.ends[0];
    war_to_change(play)->entry[1] = entry.ends[1];
    const bool room = deploy_put(play, members, entry);
    wake_close(play);
    if (room) {
        deploy_offer(play, members);
        return true;
    }
    FOR_EACH_PIECE (id, members) {
        const Layout layout = layout_of(play_state(play), id);
        for (int i = 0; i < layout.count; i++) {
            play_remove(play, layout.stands[i], PRESENCE_WAITING);
        }
    }
    return false;
}
