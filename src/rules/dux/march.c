#include "rules/dux/march.h"

#include "geometry/angle.h"
#include "geometry/region.h"
#include "rules/dux/casualty.h"
#include "rules/dux/hooks.h"
#include "rules/dux/land.h"
#include "rules/dux/onset.h"
#include "rules/dux/orders.h"
#include "rules/dux/zone.h"

/* A unit that must halt on entering a zone gets this far in, and so starts its next move there. */
static const double INTO_ZONE = LENGTH_INCH / 10.0;

bool march_check_charging(State state, const Band *band, Error *err)
{
    FOR_EACH_MEMBER (id, band) {
        if (group_arm(state, id) == ARM_MISSILE) {
            return refuse(err, "D-MIS-4", "Archers never charge.");
        }
        if (group_has_excess(state, id)) {
            return refuse(err, "D-SHK-2", "%s has more shock than figures, and cannot charge.",
                          state_name(state, id));
        }
    }
    return orders_check(state, band, ORDER_CHARGE, err);
}

typedef struct {
    State state;
    const Band *band;
    Point from;
    Block turned;
} Turning;

/* This is asked of a hundred spots, so the likeliest objection comes first. */
static bool has_room(const void *context, Point at)
{
    const Turning *turning = context;
    const State state = turning->state;
    const Block block = block_moved(turning->turned, vec_from_to(turning->from, at));
    double fraction = 0;
    return !land_astride(state, block) && block_is_within(block, table_box(&state.setup->table)) &&
           !land_occupant(state, turning->band, block) &&
           !land_between(state, turning->from, at, &fraction);
}

bool march_check_turn(State state, const Band *band, Angle heading, Pose *turned, Error *err)
{
    *turned = band_pose(state, band);
    if (heading == turned->heading) {
        return true;
    }
    if (band_closed(state, band)) {
        return refuse(err, "D-FRM-6", "Close ranks go straight ahead, or wheel.");
    }
    turned->heading = heading;
    const Turning turning = {state, band, turned->at, band_block(state, band, *turned)};
    const PieceId other = land_occupant(state, band, turning.turned);
    if (other) {
        return refuse(err, "D-MOV-5", "There is no room to turn beside %s.",
                      state_name(state, other));
    }
    return region_nearest(turned->at, LENGTH_INCH / 4, LENGTH_INCH, has_room, &turning,
                          &turned->at) ||
           land_check_room(state, band, *turned, "D-MOV-5", err);
}

/* D-MOV-6: an obstacle that the enemy lines is fought across, not crossed. */
static bool lines_it(State state, const Track *track, PieceId enemy, const Hindrance *one,
                     double length)
{
    double fraction = 0;
    return enemy && one->span.leave > length &&
           land_between(state, track_pose(track, length).at, state_at(state, enemy), &fraction) ==
               one->obstacle;
}

bool march_crosses(State state, const Track *track, const Hindrance *one, double length,
                   PieceId charged)
{
    return one->obstacle && track_reaches(one, length) &&
           !lines_it(state, track, charged, one, length);
}

Gait march_gait(State state, const Band *band, const Track *track, double length, PieceId charged)
{
    const Charts *charts = charts_of(state);
    Gait gait = {.dice = band_closed(state, band) ? charts->wall_dice : charts->move_dice,
                 .spent = orders_dice_spent(state, band),
                 .rough = land_is_rough(state, band_block(state, band, track->start),
                                        vec_scale(track->direction, length)),
                 .shock = band_shock(state, band)};
    for (const Hindrance *one = track->hindrances; one < track->hindrances + track->count; one++) {
        if (one->group) {
            gait.passes_friends |= !one->hostile && track_reaches(one, length);
        } else if (march_crosses(state, track, one, length, charged)) {
            *(land_of(state, one->obstacle) == LAND_MAJOR ? &gait.major : &gait.minor) =
                one->obstacle;
        }
    }
    return gait;
}

int march_best_roll(State state, const Band *band)
{
    const Track clear = {.start = band_pose(state, band), .direction = {0, -1}};
    Gait gait = march_gait(state, band, &clear, 0, NO_PIECE);
    gait.rough = false;
    return gait_reach(charts_of(state), gait, 0);
}

static void end_at(March *march, double length, MarchEnd end, PieceId met)
{
    march->length = length;
    march->end = end;
    march->met = met;
}

static void meet_edge(State state, March *march)
{
    const Side side = band_side(state, &march->band);
    const double to_edge = march->track.to_edge;
    if (march->length > to_edge + BLOCK_SLACK) {
        const Block there = band_block(state, &march->band, track_pose(&march->track, to_edge));
        const Edge home = host_of(state.setup)->homes[side];
        const bool leaves = dux_hooks(state)->may_leave &&
                            dux_hooks(state)->may_leave(state, side) &&
                            track_touches_edge(&state.setup->table, there, home) &&
                            vec_dot(march->track.direction, edge_outward(home)) > 0;
        end_at(march, to_edge, leaves ? MARCH_OFF_TABLE : MARCH_TO_EDGE, NO_PIECE);
    }
    march->length = fmin(march->length, to_edge);
}

static void meet_enemy(State state, March *march, bool may_charge)
{
    const Hindrance *enemy = track_first_enemy(&march->track);
    if (!enemy || march->length < enemy->span.enter - BLOCK_SLACK) {
        return;
    }
    const double gap = enemy->span.enter;
    if (may_charge && onset_place(state, &march->band, track_pose(&march->track, gap), enemy->group,
                                  &march->contact, &march->struck)) {
        end_at(march, gap, MARCH_INTO_CONTACT, enemy->group);
    } else {
        end_at(march, fmax(0, gap - MARCH_STANDOFF),
               may_charge ? MARCH_WITHOUT_ROOM : MARCH_NEAR_ENEMY, enemy->group);
    }
}

static bool strikes_one_of(const March *march, const PieceSet *groups)
{
    FOR_EACH_PIECE (id, groups) {
        if (march->end == MARCH_INTO_CONTACT && piece_set_has(&march->struck, id)) {
            return true;
        }
    }
    return false;
}

static void meet_zone(State state, March *march)
{
    PieceSet owners;
    const PieceSet holders = zone_holders(state, &march->band);
    const double halt = zone_first_entered(state, &march->band, &march->track, &owners) + INTO_ZONE;
    if (march->length > halt + BLOCK_SLACK && !strikes_one_of(march, &owners) &&
        !strikes_one_of(march, &holders)) {
        end_at(march, halt, MARCH_INTO_ZONE, piece_set_next(&owners, NO_PIECE));
    }
}

void march_lay(State state, const Band *band, Pose start, Vec way, bool may_charge, March *march)
{
    march->band = *band;
    march->turns_at_end = false;
    end_at(march, vec_length(way), MARCH_TO_SPOT, NO_PIECE);
    track_survey(state, band, start, vec_unit(way), &march->track);
    meet_edge(state, march);
    meet_enemy(state, march, may_charge);
    meet_zone(state, march);
    march->gait = march_gait(state, band, &march->track, march->length,
                             march->end == MARCH_INTO_CONTACT ? march->met : NO_PIECE);
}

static bool check_zones(State state, const March *march, Error *err)
{
    const PieceSet holders = zone_holders(state, &march->band);
    const PieceId holder = piece_set_next(&holders, NO_PIECE);
    return !holder || strikes_one_of(march, &holders) ||
           zone_leads_away(state, &march->band, &holders, march->track.start.heading) ||
           refuse(err, "D-MOV-7",
                  "In front of %s, it may only turn, charge that group or go directly away.",
                  state_name(state, holder));
}

static bool plan_last_turn(State state, const Bearing *bearing, March *march, Error *err)
{
    if (band_closed(state, &march->band)) {
        return refuse(err, "D-FRM-3", "Close ranks cannot pivot.");
    }
    if (march->end == MARCH_INTO_CONTACT || march->end == MARCH_OFF_TABLE) {
        return refuse(err, "D-MOV-2", "It cannot turn at the end of that move.");
    }
    march->turns_at_end = march->gait.turns = true;
    march->facing = bearing->facing;
    const Pose end = {track_pose(&march->track, march_stop(march, INFINITY)).at, 0,
                      bearing->facing};
    return land_check_room(state, &march->band, end, "D-MOV-5", err);
}

bool march_plan(State state, const Bearing *bearing, March *march, Error *err)
{
    const Band *band = &bearing->band;
    Pose start;
    if (!orders_check(state, band, ORDER_MOVE, err) ||
        !march_check_turn(state, band, bearing->heading, &start, err)) {
        return false;
    }
    march_lay(state, band, start, vec_scale(angle_direction(start.heading), bearing->length),
              march_check_charging(state, band, NULL), march);
    march->gait.spent += bearing->keeps_shot ? charts_of(state)->shooting_dice : 0;
    const bool turns = bearing->turns_at_end && bearing->facing != bearing->heading;
    return check_zones(state, march, err) && (!turns || plan_last_turn(state, bearing, march, err));
}

bool march_gets_there(const March *march, double rolled)
{
    return rolled >= march->length - BLOCK_SLACK;
}

double march_stop(const March *march, double rolled)
{
    return track_stop_before(&march->track,
                             march_gets_there(march, rolled) ? march->length : rolled);
}

Pose march_final_pose(State state, const March *march, double stop)
{
    const Pose straight = track_pose(&march->track, stop);
    const Pose turned = {straight.at, 0, march->facing};
    return march->turns_at_end && land_check_room(state, &march->band, turned, "", NULL) ? turned
                                                                                         : straight;
}

/* D-FRM-6 */
static void jostle(Play *play, const Band *band, const Track *track, double distance)
{
    const State state = play_state(play);
    const int shock = charts_of(state)->wall_crossing_shock;
    bool crossed = false;
    for (const Hindrance *one = track->hindrances; one < track->hindrances + track->count; one++) {
        crossed = crossed || (one->obstacle && one->span.leave <= distance + BLOCK_SLACK);
    }
    if (crossed && shock && band_closed(state, band)) {
        FOR_EACH_MEMBER (id, band) {
            group_add_shock(play, id, shock);
        }
        play_piece_event(play, "disordered", band->members[0], "D-FRM-6",
                         "Each group in close ranks takes %d shock from the crossing", shock);
    }
}

void march_arrive(Play *play, const Band *band, const Track *track, Pose end, Event *event)
{
    const State state = play_state(play);
    const Point shift = point_sub(end.at, track->start.at);
    band_put(play, band, end);
    Path path = path_from(point_sub(state_at(state, event->actor), shift));
    path_add(&path, state_at(state, event->actor));
    event_motion(event, MOTION_MOVE, &path);
    event->party = band_set(band);
    piece_set_remove(&event->party, event->actor);
    jostle(play, band, track, vec_dot(vec_of(shift), track->direction));
    FOR_EACH_MEMBER (id, band) {
        group_lose_touch(play, id);
        casualty_after_move(play, id, point_sub(state_at(state, id), shift));
    }
}
