/* The verbs "move" and "charge", and the drags that make them. */
#include <stdlib.h>

#include "base/text.h"
#include "geometry/angle.h"
#include "rules/dux/advance.h"
#include "rules/dux/charge_line.h"
#include "rules/dux/hooks.h"
#include "rules/dux/noble.h"
#include "rules/dux/orders.h"
#include "rules/dux/prospect.h"
#include "rules/dux/verbs.h"
#include "rules/dux/zone.h"

enum {
    /* A point this near to the line that a unit faces along is on it, so needs no turn. */
    STRAIGHT_WITHIN = LENGTH_INCH / 10,
    LEAST_MARCH = LENGTH_INCH / 20,
    /* A hand is less exact than a typed point. */
    SNAP_ANGLE = 4 * ANGLE_DEGREE,
    MOST_HEADINGS = 32
};

bool verbs_check_words(const Action *action, const char *first, const char *second, Error *err)
{
    for (int i = 0; i < action->word_count; i++) {
        if (!text_same_name(action->words[i], first) &&
            !(second && text_same_name(action->words[i], second))) {
            return fail(err, ERR_SYNTAX, "\"%s\" is not a piece, and not \"%s\"%s%s%s.",
                        action->words[i], first, second ? " or \"" : "", second ? second : "",
                        second ? "\"" : "");
        }
    }
    return true;
}

static Bearing bearing_of(State state, const Action *action)
{
    Bearing bearing = {.band = band_meant(state, action),
                       .keeps_shot = action_has_word(action, "shoot")};
    const Pose pose = band_pose(state, &bearing.band);
    const Vec local =
        block_local(band_block(state, &bearing.band, pose), vec_of(action->points[0]));
    const bool straight = fabs(local.x) <= STRAIGHT_WITHIN;
    bearing.heading = straight
                          ? angle_normal(pose.heading + (local.y < 0 ? ANGLE_FULL_TURN / 2 : 0))
                          : angle_of(vec_from_to(pose.at, action->points[0]));
    bearing.length = straight ? fabs(local.y) : vec_length(local);
    bearing.facing = angle_from_degrees(action->numbers[0]);
    bearing.turns_at_end =
        action->number_count && abs(angle_between(bearing.heading, bearing.facing)) > ANGLE_DEGREE;
    return bearing;
}

static bool check_keeping_shot(State state, const Band *band, Error *err)
{
    if (group_arm(state, band->members[0]) != ARM_MISSILE) {
        return refuse(err, "D-MIS-2", "Only archers shoot after moving.");
    }
    return orders_check(state, band, ORDER_SHOOT, err);
}

static bool plan_move(State state, const Action *action, March *march, Error *err)
{
    if (!verbs_check_words(action, "alone", "shoot", err) ||
        !orders_check_group(state, action->pieces[0], err)) {
        return false;
    }
    const Bearing bearing = bearing_of(state, action);
    if (bearing.length < LEAST_MARCH) {
        return refuse(err, "D-MOV-5", "%s is there already.", band_name(state, &bearing.band).text);
    }
    return (!bearing.keeps_shot || check_keeping_shot(state, &bearing.band, err)) &&
           march_plan(state, &bearing, march, err);
}

static bool plan_charge(State state, const Action *action, March *march, Error *err)
{
    const PieceId enemy = action->pieces[1];
    if (!verbs_check_words(action, "alone", NULL, err) ||
        !orders_check_group(state, action->pieces[0], err)) {
        return false;
    }
    if (!group_is_enemy(state, action->pieces[0], enemy)) {
        return refuse(err, "D-MEL-1", "%s is not an enemy group.", state_name(state, enemy));
    }
    const Band band = band_meant(state, action);
    return march_check_charging(state, &band, err) &&
           charge_line_find(state, &band, enemy, march, err);
}

static bool plan(State state, const Action *action, March *march, Error *err)
{
    return (action_is(action, "charge") ? plan_charge : plan_move)(state, action, march, err);
}

static bool check(State state, const Action *action, Preview *preview, Error *err)
{
    March march;
    if (!plan(state, action, &march, err)) {
        return false;
    }
    if (preview) {
        advance_preview(state, &march, preview);
        if (march.band.count < band_of(state, action->pieces[0]).count) {
            preview_warn(preview, "%s leaves its formation.", state_name(state, action->pieces[0]));
        }
    }
    return true;
}

static StepStatus perform(Play *play, const Action *action)
{
    March march;
    if (plan(play_state(play), action, &march, NULL)) {
        orders_spend(play, &march.band);
        if (action_has_word(action, "shoot")) {
            orders_leave(play, &march.band, ORDER_SHOOT, 0);
        }
        advance_make(play, &march, action->pieces[0]);
    }
    return STEP_GOES_ON;
}

/* Drags */

/* The way that a unit must go for the member in hand to end at `wanted`. */
static Vec way_wanted(State state, const Band *band, PieceId member, Point wanted)
{
    const Pose pose = band_pose(state, band);
    const double aside =
        block_local(band_block(state, band, pose), vec_of(state_at(state, member))).x;
    const Vec to = vec_from_to(pose.at, wanted);
    const double length = sqrt(fmax(0, vec_dot(to, to) - aside * aside));
    const Angle heading = angle_of(to) - angle_of((Vec){aside, -length});
    const bool straight = abs(angle_between(pose.heading, heading)) <= SNAP_ANGLE;
    return vec_scale(angle_direction(straight ? pose.heading : angle_normal(heading)), length);
}

/* Completes the action for as far along `heading` as is any use. */
static bool fit_along(State state, Angle heading, double length, Action *action, Error *why_short)
{
    const Band band = band_meant(state, action);
    const Point start = band_pose(state, &band).at;
    const int most = march_best_roll(state, &band);
    Action trial = *action;
    March march;
    action_add_point(&trial,
                     point_along(start, angle_direction(heading), fmin(length, inches(most))));
    if (!plan_move(state, &trial, &march, why_short)) {
        return false;
    }
    if (advance_explain_end(state, &march, why_short)) {
        trial.points[0] =
            point_along(start, angle_direction(heading), march_stop(&march, INFINITY));
    } else if (length > inches(most) && march.end == MARCH_TO_SPOT) {
        error_set(why_short, ERR_REFUSED, "D-MOV-1", "The best roll gives %d\".", most);
    }
    const bool legal = plan_move(state, &trial, &march, NULL);
    *action = legal ? trial : *action;
    return legal;
}

/* The headings that are most often the only legal ones. */
static int list_fallbacks(State state, const Band *band, Angle headings[MOST_HEADINGS])
{
    const PieceSet holders = zone_holders(state, band);
    int count = 0;
    for (int quarter = 0; quarter < 4; quarter++) {
        headings[count++] =
            angle_normal(band_pose(state, band).heading + quarter * ANGLE_FULL_TURN / 4);
    }
    FOR_EACH_PIECE (holder, &holders) {
        if (count + ZONE_WAYS_OUT <= MOST_HEADINGS) {
            zone_ways_out(state, band, holder, &headings[count]);
            count += ZONE_WAYS_OUT;
        }
    }
    return count;
}

static bool fit_way(State state, Vec way, Action *action, Error *why_short)
{
    if (fit_along(state, angle_of(way), vec_length(way), action, why_short)) {
        return true;
    }
    const Band band = band_meant(state, action);
    const Action stem = *action;
    Angle headings[MOST_HEADINGS];
    double best = vec_length(way) / 3;
    for (int i = list_fallbacks(state, &band, headings) - 1; i >= 0; i--) {
        const double along = vec_dot(way, angle_direction(headings[i]));
        Action trial = stem;
        if (along > best && fit_along(state, headings[i], along, &trial, NULL)) {
            best = along;
            *action = trial;
        }
    }
    return action->point_count > 0;
}

static void fit_last_turn(State state, Angle facing, Action *action, Error *why_short)
{
    if (abs(angle_between(bearing_of(state, action).heading, facing)) <= SNAP_ANGLE) {
        return;
    }
    Action turned = *action;
    March march;
    action_add_number(&turned, angle_to_degrees(facing));
    if (plan_move(state, &turned, &march, NULL)) {
        *action = turned;
    } else if (!why_short->code) {
        plan_move(state, &turned, &march, why_short);
    }
}

/* A drop on an enemy is a charge, or for archers a shot. Where its formation cannot charge, the
 * group in hand goes alone. */
static bool fit_attack(State state, PieceId enemy, Action *action, Error *why_short)
{
    const PieceId id = action->pieces[0];
    if (group_arm(state, id) == ARM_MISSILE) {
        *action = action_new("shoot", id, enemy);
        return true;
    }
    Action charge = *action;
    March march;
    TEXT_COPY(charge.verb, "charge");
    action_add_piece(&charge, enemy);
    bool legal = plan_charge(state, &charge, &march, why_short);
    if (!legal && band_meant(state, &charge).count > 1) {
        action_add_word(&charge, "alone");
        legal = plan_charge(state, &charge, &march, NULL);
    }
    *action = legal ? charge : *action;
    return legal;
}

/* A noble stands for his group, and a fixture for the group that it hides. */
static PieceId group_meant(State state, PieceId over)
{
    if (over && state_info(state, over)->kind == PIECE_FIXTURE) {
        FOR_EACH_GROUP (id, state) {
            if (state_side(state, id) == state_side(state, over) &&
                state_gap(state, id, over) <= FRAY_CONTACT) {
                return id;
            }
        }
    }
    return noble_group(state, over) ? noble_group(state, over) : over;
}

static void fit_move(State state, const Aim *aim, Action *action, Error *why_short)
{
    const PieceId id = action->pieces[0];
    const PieceId over = group_meant(state, aim->over);
    const Band band = band_meant(state, action);
    if (group_is_enemy(state, id, over) && !action_has_word(action, "shoot") &&
        fit_attack(state, over, action, why_short)) {
        return;
    }
    Error why = {0};
    if (fit_way(state, way_wanted(state, &band, id, aim->at), action, &why) && aim->turned) {
        fit_last_turn(state, aim->heading, action, &why);
    }
    *why_short = why_short->code ? *why_short : why;
}

static void shade_move(State state, const Action *stem, Marks *marks)
{
    const Band band = band_meant(state, stem);
    const int first = marks->count;
    zone_shade(state, band_side(state, &band), marks);
    prospect_shade(state, &band, action_has_word(stem, "shoot"), marks);
    if (dux_hooks(state)->shade) {
        dux_hooks(state)->shade(state, stem->pieces[0], marks);
    }
    marks_let_recede(marks, first);
}

static PieceSet charge_targets_of(State state, const Band *band)
{
    const Length most = inches(march_best_roll(state, band));
    const Block block = band_block(state, band, band_pose(state, band));
    PieceSet targets = {0};
    March march;
    FOR_EACH_GROUP (enemy, state) {
        const Vec apart =
            vec_sub(block_nearest(group_block(state, enemy), block.centre), block.centre);
        if (group_is_enemy(state, band->members[0], enemy) &&
            vec_length(apart) <= most + vec_length(block.half) &&
            charge_line_find(state, band, enemy, &march, NULL)) {
            piece_set_add(&targets, enemy);
        }
    }
    return targets;
}

static Offer *offer_move(State state, PieceId id, const char *word, const char *label,
                         Offers *offers)
{
    Action stem = action_new("move", id, NO_PIECE);
    if (word) {
        action_add_word(&stem, word);
    }
    const Band band = band_meant(state, &stem);
    Offer *offer = offers_add(offers, GESTURE_MOVE, stem, "%s", label);
    offer->available = orders_check(state, &band, ORDER_MOVE, &offer->why_not);
    offer->seldom = group_arm(state, id) == ARM_CREW;
    return offer;
}

void marching_offer(State state, PieceId group, Offers *offers)
{
    const Band band = band_of(state, group);
    Offer *move =
        offer_move(state, group, NULL, band.count > 1 ? "Move the formation" : "Move", offers);
    if (band.count > 1 && !company_of(state, group)->turn.activated) {
        offer_move(state, group, "alone", "Leave it, and move alone", offers)->seldom = true;
    }
    if (!move->available) {
        return;
    }
    if (group_arm(state, group) == ARM_MISSILE) {
        move->targets = archery_targets(state, group);
        if (check_keeping_shot(state, &band, NULL)) {
            offer_move(state, group, "shoot", "Move, then shoot", offers);
        }
        return;
    }
    Offer *charge =
        offers_add(offers, GESTURE_TARGET, action_new("charge", group, NO_PIECE), "Charge");
    charge->available = march_check_charging(state, &band, &charge->why_not);
    if (charge->available) {
        charge->targets = move->targets = charge_targets_of(state, &band);
        charge->available =
            piece_set_count(&charge->targets) > 0 ||
            refuse(&charge->why_not, "D-MEL-1", "No enemy can be reached in a straight line.");
    }
}

const Verb DUX_MOVE_VERB = {.name = "move",
                            .usage = "move GROUP [alone] [shoot] [FACING] X,Y",
                            .pieces = {1, 1},
                            .words = {0, 2},
                            .numbers = {0, 1},
                            .points = {1, 1},
                            .check = check,
                            .perform = perform,
                            .fit = fit_move,
                            .shade = shade_move};
const Verb DUX_CHARGE_VERB = {.name = "charge",
                              .usage = "charge GROUP ENEMY [alone]",
                              .pieces = {2, 2},
                              .words = {0, 1},
                              .check = check,
                              .perform = perform};
