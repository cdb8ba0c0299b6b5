/* Archers' shots (D-MIS-1 to 3). */
#include "base/text.h"
#include "rules/dux/land.h"
#include "rules/dux/orders.h"
#include "rules/dux/verbs.h"
#include "rules/dux/volley.h"

static int dice_of(State state, PieceId archers)
{
    return group_figures(state, archers) -
           company_of(state, archers)->shock / charts_of(state)->shock_per_bow_die;
}

static bool check_archers(State state, PieceId id, Error *err)
{
    const Band band = band_alone(id);
    if (!orders_check_group(state, id, err)) {
        return false;
    }
    if (group_arm(state, id) != ARM_MISSILE) {
        return refuse(err, "D-MIS-1", "%s has no bows.", state_name(state, id));
    }
    return orders_check(state, &band, ORDER_SHOOT, err) &&
           (dice_of(state, id) > 0 ||
            refuse(err, "D-MIS-2", "Shock has left %s with no dice.", state_name(state, id)));
}

static bool check_mark(State state, PieceId archers, PieceId target, Error *err)
{
    if (!group_is_enemy(state, archers, target)) {
        return refuse(err, "D-MIS-3", "%s is not an enemy group.", state_name(state, target));
    }
    if (group_locked(state, target)) {
        return refuse(err, "D-MIS-3", "%s is in a melee.", state_name(state, target));
    }
    const Length range = inches(charts_of(state)->bow_range);
    const double gap = state_gap(state, archers, target);
    const Unit unit = state_unit(state);
    if (!length_within(gap, range)) {
        return refuse(err, "D-MIS-2", "Bows reach %s, and this is %s.",
                      length_label(range, unit).text, length_label_under(gap, range, unit).text);
    }
    PieceSet ends = {0};
    piece_set_add(&ends, archers);
    piece_set_add(&ends, target);
    return land_check_sight(state, state_at(state, archers), state_at(state, target), &ends, err);
}

static bool is_covered(State state, PieceId archers, PieceId target)
{
    return land_gives_cover(state, state_at(state, archers), state_at(state, target));
}

Volley archery_volley(State state, PieceId archers, PieceId target)
{
    const Charts *charts = charts_of(state);
    return (Volley){.from = state_at(state, archers),
                    .targets = band_alone(target),
                    .dice = dice_of(state, archers),
                    .hits_on = is_covered(state, archers, target) ? charts->cover_hits_on
                                                                  : charts->bow_hits_on,
                    .rule = "D-HIT-1"};
}

static bool check_shoot(State state, const Action *action, Preview *preview, Error *err)
{
    const Band band = band_alone(action->pieces[0]);
    if (!check_archers(state, action->pieces[0], err) ||
        !check_mark(state, action->pieces[0], action->pieces[1], err)) {
        return false;
    }
    if (preview) {
        const Volley volley = archery_volley(state, action->pieces[0], action->pieces[1]);
        TEXT_FORMAT(preview->summary, "%s shoots at %s%s", state_name(state, action->pieces[0]),
                    state_name(state, action->pieces[1]),
                    is_covered(state, action->pieces[0], action->pieces[1]) ? ", in cover" : "");
        volley_preview(state, &volley, preview);
        orders_warn(state, &band, preview);
    }
    return true;
}

static StepStatus shoot(Play *play, const Action *action)
{
    const State state = play_state(play);
    const PieceId id = action->pieces[0];
    const Band band = band_alone(id);
    const Volley volley = archery_volley(state, action->pieces[0], action->pieces[1]);
    const bool has_moved = orders_underway(state, &band);
    orders_spend(play, &band);
    if (!has_moved) {
        orders_leave(play, &band, ORDER_MOVE, charts_of(state)->shooting_dice);
    }
    company_to_change(play, id)->turn.shot = true;
    volley_fire(play, &volley,
                play_piece_event(play, "shot", id, "D-MIS-1", "%s shoots at %s",
                                 state_name(state, id), state_name(state, action->pieces[1])));
    return STEP_GOES_ON;
}

PieceSet archery_targets(State state, PieceId group)
{
    PieceSet targets = {0};
    if (check_archers(state, group, NULL)) {
        FOR_EACH_GROUP (id, state) {
            if (check_mark(state, group, id, NULL)) {
                piece_set_add(&targets, id);
            }
        }
    }
    return targets;
}

static void shade_range(State state, const Action *stem, Marks *marks)
{
    const PieceId id = stem->pieces[0];
    const int first = marks->count;
    marks_ring(marks, ROLE_MEASURE, state_at(state, id),
               inches(charts_of(state)->bow_range) + state_radius(state, id));
    marks_let_recede(marks, first);
}

void archery_offer(State state, PieceId group, Offers *offers)
{
    if (group_arm(state, group) == ARM_MISSILE) {
        Offer *offer =
            offers_add(offers, GESTURE_TARGET, action_new("shoot", group, NO_PIECE), "Shoot");
        offer->targets = archery_targets(state, group);
        offer->available =
            check_archers(state, group, &offer->why_not) &&
            (piece_set_count(&offer->targets) > 0 ||
             refuse(&offer->why_not, "D-MIS-3", "No enemy is in range and in sight."));
    }
}

const Verb DUX_SHOOT_VERB = {.name = "shoot",
                             .usage = "shoot GROUP ENEMY",
                             .pieces = {2, 2},
                             .check = check_shoot,
                             .perform = shoot,
                             .shade = shade_range};
