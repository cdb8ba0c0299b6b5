/* Turning on the spot (D-MOV-2), and the wheel that takes its place in close ranks (D-FRM-3). */
#include <stdlib.h>

#include "base/text.h"
#include "geometry/angle.h"
#include "rules/dux/casualty.h"
#include "rules/dux/hooks.h"
#include "rules/dux/land.h"
#include "rules/dux/march.h"
#include "rules/dux/orders.h"
#include "rules/dux/verbs.h"

enum { MOST_WHEEL = 90 };
static const double RADIANS_TO_A_DEGREE = 0.017453292519943295;

static void finish(Play *play, const Band *band, Pose end, Event *event)
{
    const Track none = {.start = band_pose(play_state(play), band)};
    march_arrive(play, band, &none, end, event);
    casualty_settle(play);
}

static void describe(State state, const Band *band, Pose end, Preview *preview)
{
    band_mark_ghosts(state, band, end, ROLE_LEGAL, &preview->marks);
    preview->confirm = true;
    orders_warn(state, band, preview);
    dux_foresee(state, band, end, false, preview);
}

static bool plan_turn(State state, const Action *action, Pose *end, Error *err)
{
    if (!verbs_check_words(action, "alone", NULL, err) ||
        !orders_check_group(state, action->pieces[0], err)) {
        return false;
    }
    const Band band = band_meant(state, action);
    const Angle heading = angle_from_degrees(action->numbers[0]);
    if (heading == band_pose(state, &band).heading) {
        return refuse(err, "D-MOV-2", "It faces that way already.");
    }
    return orders_check(state, &band, ORDER_MOVE, err) &&
           march_check_turn(state, &band, heading, end, err);
}

static bool check_turn(State state, const Action *action, Preview *preview, Error *err)
{
    Pose end;
    if (!plan_turn(state, action, &end, err)) {
        return false;
    }
    if (preview) {
        const Band band = band_meant(state, action);
        TEXT_FORMAT(preview->summary, "%s turns on the spot", band_name(state, &band).text);
        TEXT_COPY(preview->detail,
                  "That is its whole move. To turn and go, drag it: the first turn is free.");
        describe(state, &band, end, preview);
    }
    return true;
}

static StepStatus turn(Play *play, const Action *action)
{
    const State state = play_state(play);
    const Band band = band_meant(state, action);
    Pose end;
    if (plan_turn(state, action, &end, NULL)) {
        orders_spend(play, &band);
        finish(play, &band, end,
               play_piece_event(play, "turned", action->pieces[0], "D-MOV-2", "%s turns",
                                band_name(state, &band).text));
    }
    return STEP_GOES_ON;
}

Pose turning_wheeled(State state, const Band *band, int degrees)
{
    const Pose pose = band_pose(state, band);
    const Block block = band_block(state, band, pose);
    const Vec corner =
        block_global(block, (Vec){degrees < 0 ? -block.half.x : block.half.x, block.half.y});
    const Vec arm = angle_rotate(vec_sub(block.centre, corner), degrees * ANGLE_DEGREE);
    return (Pose){point_nearest(vec_add(corner, arm)), 0,
                  angle_normal(pose.heading + degrees * ANGLE_DEGREE)};
}

/* How far the outer front corner goes for each degree. */
static double arc_of_a_degree(State state, const Band *band)
{
    return 2 * band_block(state, band, band_pose(state, band)).half.x * RADIANS_TO_A_DEGREE;
}

/* As much of the wheel as there is room for. */
static int clear_part(State state, const Band *band, int degrees, Error *why)
{
    const int step = degrees < 0 ? -1 : 1;
    int clear = 0;
    while (
        clear != degrees &&
        land_check_room(state, band, turning_wheeled(state, band, clear + step), "D-FRM-6", why)) {
        clear += step;
    }
    return clear;
}

static Gait wheeling_gait(State state, const Band *band, int degrees)
{
    const Pose poses[] = {band_pose(state, band), turning_wheeled(state, band, degrees / 2),
                          turning_wheeled(state, band, degrees)};
    Gait gait = {.dice = charts_of(state)->wheel_dice,
                 .spent = orders_dice_spent(state, band),
                 .shock = band_shock(state, band)};
    for (int i = 0; i < COUNT_OF(poses); i++) {
        gait.rough =
            gait.rough || land_is_rough(state, band_block(state, band, poses[i]), (Vec){0});
    }
    return gait;
}

static bool check_wheeler(State state, const Band *band, Error *err)
{
    if (!band_closed(state, band)) {
        return refuse(err, "D-FRM-3", "Only close ranks wheel. Others turn freely.");
    }
    FOR_EACH_MEMBER (id, band) {
        if (entry_of(state, id)->type->grade == GRADE_LEVY) {
            return refuse(err, "D-FRM-3", "%s is not drilled enough to wheel.",
                          state_name(state, id));
        }
    }
    return orders_check(state, band, ORDER_MOVE, err);
}

static bool check_wheel(State state, const Action *action, Preview *preview, Error *err)
{
    const Band band = band_meant(state, action);
    const int degrees = action->numbers[0];
    if (!orders_check_group(state, action->pieces[0], err) || !check_wheeler(state, &band, err)) {
        return false;
    }
    if (degrees == 0 || degrees < -MOST_WHEEL || degrees > MOST_WHEEL) {
        return refuse(err, "D-FRM-3", "A wheel is of 1° to %d°, left or right.", MOST_WHEEL);
    }
    if (clear_part(state, &band, degrees, err) != degrees) {
        return false;
    }
    if (preview) {
        TEXT_FORMAT(preview->summary, "%s wheels %d° %s", band_name(state, &band).text,
                    abs(degrees), degrees < 0 ? "left" : "right");
        gait_preview(charts_of(state), wheeling_gait(state, &band, degrees),
                     abs(degrees) * arc_of_a_degree(state, &band), "gets round", preview);
        describe(state, &band, turning_wheeled(state, &band, degrees), preview);
    }
    return true;
}

static StepStatus wheel(Play *play, const Action *action)
{
    const State state = play_state(play);
    const Band band = band_meant(state, action);
    const int wanted = action->numbers[0];
    Event *event = play_piece_event(play, "wheeled", action->pieces[0], "D-FRM-3", "%s wheels",
                                    band_name(state, &band).text);
    const Length rolled = gait_roll(play, wheeling_gait(state, &band, wanted), event);
    const int most = (int)((rolled + BLOCK_SLACK) / arc_of_a_degree(state, &band));
    const int degrees = int_clamp(wanted, -most, most);
    TEXT_APPEND(event->text, " %d° %s", abs(degrees), wanted < 0 ? "left" : "right");
    event_number(event, "degrees", degrees);
    orders_spend(play, &band);
    finish(play, &band, turning_wheeled(state, &band, degrees), event);
    return STEP_GOES_ON;
}

static void fit_wheel(State state, const Aim *aim, Action *action, Error *why_short)
{
    const Band band = band_meant(state, action);
    const int wanted =
        int_clamp(angle_between(band_pose(state, &band).heading, aim->heading) / ANGLE_DEGREE,
                  -MOST_WHEEL, MOST_WHEEL);
    const int clear = clear_part(state, &band, wanted, why_short);
    action_add_number(action, clear ? clear : wanted);
}

void turning_offer(State state, PieceId group, Offers *offers)
{
    const Band band = band_of(state, group);
    const bool wheels = band_closed(state, &band);
    if (orders_check(state, &band, ORDER_MOVE, NULL)) {
        Offer *offer =
            offers_add(offers, GESTURE_TURN, action_new(wheels ? "wheel" : "turn", group, NO_PIECE),
                       wheels ? "Wheel" : "Turn on the spot");
        offer->available = !wheels || check_wheeler(state, &band, &offer->why_not);
        offer->seldom = group_arm(state, group) == ARM_CREW;
    }
}

const Verb DUX_TURN_VERB = {.name = "turn",
                            .usage = "turn GROUP [alone] HEADING",
                            .pieces = {1, 1},
                            .words = {0, 1},
                            .numbers = {1, 1},
                            .check = check_turn,
                            .perform = turn};
const Verb DUX_WHEEL_VERB = {.name = "wheel",
                             .usage = "wheel GROUP DEGREES",
                             .pieces = {1, 1},
                             .numbers = {1, 1},
                             .check = check_wheel,
                             .perform = wheel,
                             .fit = fit_wheel};
