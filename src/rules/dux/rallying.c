/* Taking shock off: by a noble's initiative (D-CMD-2), or by doing nothing else (D-MIS-2). */
#include "base/text.h"
#include "rules/dux/deck.h"
#include "rules/dux/noble.h"
#include "rules/dux/orders.h"
#include "rules/dux/verbs.h"

static bool check_shaken(State state, PieceId id, Preview *preview, Error *err)
{
    if (!orders_check_group(state, id, err)) {
        return false;
    }
    orders_warn(state, NULL, preview);
    return company_of(state, id)->shock > 0 ||
           refuse(err, "D-CMD-2", "%s has no shock.", state_name(state, id));
}

static bool check_rally(State state, const Action *action, Preview *preview, Error *err)
{
    const PieceId id = action->pieces[0];
    const PieceId noble = deck_card_up(state);
    const Band alone = band_alone(id);
    return check_shaken(state, id, preview, err) && orders_check_command(state, &alone, err) &&
           (!noble_in_melee(state, noble) || noble_group(state, noble) == id ||
            refuse(err, "D-CMD-3", "%s is in a fight, and can rally only his own group.",
                   state_name(state, noble)));
}

static void steady(Play *play, PieceId id, int shock, const char *rule, const char *verb)
{
    const State state = play_state(play);
    group_add_shock(play, id, -shock);
    Event *event = play_piece_event(play, "rallied", id, rule, "%s %s: shock %d",
                                    state_name(state, id), verb, company_of(state, id)->shock);
    event_number(event, "shock", company_of(state, id)->shock);
    event_flash(event, state_at(state, id));
}

static StepStatus rally(Play *play, const Action *action)
{
    orders_spend_initiative(play);
    steady(play, action->pieces[0], charts_of(play_state(play))->rally_shock, "D-CMD-2",
           "is rallied");
    return STEP_GOES_ON;
}

static bool check_rest(State state, const Action *action, Preview *preview, Error *err)
{
    const PieceId id = action->pieces[0];
    const Band alone = band_alone(id);
    return check_shaken(state, id, preview, err) &&
           (group_arm(state, id) != ARM_MELEE ||
            refuse(err, "D-MIS-2", "Only archers and gun crews steady themselves.")) &&
           orders_check(state, &alone, ORDER_REST, err);
}

static StepStatus rest(Play *play, const Action *action)
{
    const PieceId id = action->pieces[0];
    const Band alone = band_alone(id);
    orders_spend(play, &alone);
    steady(play, id, charts_of(play_state(play))->rest_shock,
           group_arm(play_state(play), id) == ARM_CREW ? "D-GUN-2" : "D-MIS-2", "rests");
    return STEP_GOES_ON;
}

void rallying_offer(State state, PieceId group, Offers *offers)
{
    const PieceId card = deck_card_up(state);
    if (company_of(state, group)->shock == 0) {
        return;
    }
    if (is_noble(state, card)) {
        offers_add(offers, GESTURE_BUTTON, action_new("rally", group, NO_PIECE), "Rally: -%d shock",
                   charts_of(state)->rally_shock);
    } else if (card && entry_of(state, group)->card == card) {
        offers_add(offers, GESTURE_BUTTON, action_new("rest", group, NO_PIECE), "Rest: -%d shock",
                   charts_of(state)->rest_shock);
    }
}

const Verb DUX_RALLY_VERB = {.name = "rally",
                             .usage = "rally GROUP",
                             .pieces = {1, 1},
                             .check = check_rally,
                             .perform = rally};
const Verb DUX_REST_VERB = {
    .name = "rest", .usage = "rest GROUP", .pieces = {1, 1}, .check = check_rest, .perform = rest};
