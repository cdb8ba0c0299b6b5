/* What a group that is locked in melee can be told to do: fight on, or break off (D-MEL-11). */
#include "base/text.h"
#include "rules/dux/advance.h"
#include "rules/dux/clash.h"
#include "rules/dux/follow_up.h"
#include "rules/dux/orders.h"
#include "rules/dux/recoil.h"
#include "rules/dux/verbs.h"

static bool check_fight(State state, const Action *action, Preview *preview, Error *err)
{
    const PieceId id = action->pieces[0];
    const Band alone = band_alone(id);
    const Band band = band_meant(state, action);
    if (!orders_check_group(state, id, err) ||
        !orders_check(state, group_locked(state, id) ? &band : &alone, ORDER_FIGHT, err)) {
        return false;
    }
    if (preview) {
        TEXT_FORMAT(preview->summary, "%s fights on", band_name(state, &band).text);
        clash_describe(state, &band, preview->detail, sizeof preview->detail);
        orders_warn(state, &band, preview);
    }
    return true;
}

static StepStatus fight(Play *play, const Action *action)
{
    const Band band = band_meant(play_state(play), action);
    orders_spend(play, &band);
    clash_fight(play, &band);
    return STEP_GOES_ON;
}

static Vec way_out(State state, PieceId id)
{
    return recoil_direction(state, id, recoil_foes_centre(state, id));
}

static bool plan_break(State state, const Action *action, March *march, Error *err)
{
    const PieceId id = action->pieces[0];
    const Band band = band_alone(id);
    if (!orders_check(state, &band, ORDER_FIGHT, err)) {
        return false;
    }
    const Vec away = way_out(state, id);
    const Vec wanted = vec_from_to(state_at(state, id), action->points[0]);
    if (fabs(vec_cross(away, wanted)) > LENGTH_INCH / 10.0 ||
        vec_dot(away, wanted) < MARCH_STANDOFF) {
        return refuse(err, "D-MEL-11", "A group breaks off directly away from the enemy.");
    }
    march_lay(state, &band, state_pose(state, id), vec_scale(away, vec_dot(away, wanted)), false,
              march);
    march->gait.shock += charts_of(state)->break_off_shock;
    return march_stop(march, INFINITY) >= MARCH_STANDOFF / 2.0 || march->end == MARCH_OFF_TABLE ||
           refuse(err, "D-MEL-11", "There is no room there to break off into.");
}

static bool check_break(State state, const Action *action, Preview *preview, Error *err)
{
    March march;
    if (!plan_break(state, action, &march, err)) {
        return false;
    }
    if (preview) {
        preview_warn(preview, "Breaking off costs %d shock.", charts_of(state)->break_off_shock);
        advance_preview(state, &march, preview);
    }
    return true;
}

static StepStatus break_off(Play *play, const Action *action)
{
    const State state = play_state(play);
    const PieceId id = action->pieces[0];
    const PieceSet foes = company_of(state, id)->foes;
    March march;
    if (plan_break(state, action, &march, NULL)) {
        orders_spend(play, &march.band);
        group_add_shock(play, id, charts_of(state)->break_off_shock);
        play_piece_event(play, "broke_off", id, "D-MEL-11", "%s breaks off, and takes %d shock",
                         state_name(state, id), charts_of(state)->break_off_shock);
        advance_make(play, &march, id);
        follow_up_offer(play, &foes);
    }
    return STEP_GOES_ON;
}

static void fit_break(State state, const Aim *aim, Action *action, Error *why_short)
{
    (void)why_short;
    const PieceId id = action->pieces[0];
    const Vec away = way_out(state, id);
    const double along = vec_dot(away, vec_from_to(state_at(state, id), aim->at));
    action_add_point(action, point_along(state_at(state, id), away,
                                         fmax(0, fmin(along, inches(MOST_MOVE_DICE * DIE_FACES)))));
}

void locked_offer(State state, PieceId group, Offers *offers)
{
    const Band alone = band_alone(group);
    offers_add(offers, GESTURE_BUTTON, action_new("fight", group, NO_PIECE), "Fight on");
    if (orders_check(state, &alone, ORDER_FIGHT, NULL)) {
        offers_add(offers, GESTURE_MOVE, action_new("break-off", group, NO_PIECE), "Break off");
    }
}

const Verb DUX_FIGHT_VERB = {.name = "fight",
                             .usage = "fight GROUP",
                             .pieces = {1, 1},
                             .check = check_fight,
                             .perform = fight};
const Verb DUX_BREAK_OFF_VERB = {.name = "break-off",
                                 .usage = "break-off GROUP X,Y",
                                 .pieces = {1, 1},
                                 .points = {1, 1},
                                 .check = check_break,
                                 .perform = break_off,
                                 .fit = fit_break};
