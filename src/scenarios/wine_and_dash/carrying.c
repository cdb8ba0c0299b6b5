#include "scenarios/wine_and_dash/carrying.h"

#include "base/text.h"
#include "rules/mordheim/charge.h"
#include "rules/mordheim/move.h"
#include "scenarios/wine_and_dash/lifting.h"
#include "scenarios/wine_and_dash/raid.h"

static Party pair_of(const Action *action)
{
    return (Party){action->pieces[0], action->pieces[1]};
}

/* WD-16 */
static bool check_pair(State state, Party pair, Error *err)
{
    if (!lifting_check_carrier(state, pair.lead, err) ||
        !warrior_check_own(state, pair.partner, err) ||
        !warrior_check_able(state, pair.partner, err)) {
        return false;
    }
    const char *partner = state_name(state, pair.partner);
    if (raid_load(state, pair.partner)) {
        return refuse(err, "WD-16", "%s has no hands free.", partner);
    }
    if (!gap_is_contact(state_gap(state, pair.lead, pair.partner))) {
        return refuse(err, "WD-16", "%s must be in base contact with %s.", partner,
                      state_name(state, pair.lead));
    }
    return move_check_able(state, pair, err);
}

static bool check_carry(State state, const Action *action, Preview *preview, Error *err)
{
    return check_pair(state, pair_of(action), err) &&
           move_check(state, pair_of(action), action, preview, err);
}

static StepStatus carry(Play *play, const Action *action)
{
    const Party pair = pair_of(action);
    piece_set_add(&raid_barrel_to_change(play, raid_load(play_state(play), pair.lead))->carried_by,
                  pair.partner);
    move_perform(play, pair, action);
    return STEP_GOES_ON;
}

static void fit_carry(State state, const Aim *aim, Action *action, Error *why_short)
{
    const Party pair = pair_of(action);
    if (aim->over && warrior_is_enemy(state, pair.lead, aim->over)) {
        *action = charge_for_drop(state, pair.lead, WAY_ANY, aim);
    } else if (aim->level != state_level(state, pair.lead)) {
        *action = action_new("move", pair.lead, NO_PIECE); /* no two can share a ladder */
        MOVE_VERB.fit(state, aim, action, why_short);
    } else {
        move_fit(state, pair, aim, action, why_short);
    }
}

static void shade_carry(State state, const Action *stem, Marks *marks)
{
    move_shade(state, pair_of(stem), stem, marks);
}

const Verb CARRY_VERB = {
    .name = "carry",
    .usage = "carry CARRIER FRIEND X,Y...",
    .pieces = {2, 2},
    .points = {1, ACTION_MAX_POINTS},
    .check = check_carry,
    .perform = carry,
    .fit = fit_carry,
    .shade = shade_carry,
};

void carrying_offer(State state, PieceId id, Offers *offers)
{
    if (!raid_load(state, id)) {
        offers_add(offers, GESTURE_BUTTON, action_new("pick-up", id, NO_PIECE),
                   "Pick up the barrel");
        return;
    }
    Error why_not;
    error_set(&why_not, ERR_REFUSED, "WD-16",
              "No friend is in base contact. Drop one onto %s first.", state_name(state, id));
    bool helped = false;
    FOR_EACH_WARRIOR (other, state) {
        if (other != id && warrior_check_own(state, other, NULL) &&
            gap_is_contact(state_gap(state, id, other)) &&
            check_pair(state, (Party){id, other}, &why_not)) {
            /* First in the list, so that dragging the carrier takes his friend along. */
            offers_add(offers, GESTURE_MOVE, action_new("carry", id, other), "Carry with %s",
                       state_name(state, other));
            offers_promote_last(offers);
            helped = true;
        }
    }
    if (!helped) {
        Offer *offer =
            offers_add(offers, GESTURE_MOVE, action_new("carry", id, NO_PIECE), "Carry together");
        offer->available = false;
        offer->why_not = why_not;
    }
    offers_add(offers, GESTURE_BUTTON, action_new("put-down", id, NO_PIECE), "Put down the barrel");
}

Burden carrying_burden(State state, Party party)
{
    if (raid_load(state, party.lead) && !party.partner) {
        return (Burden){.rate = 2, .reason = "carrying a barrel alone", .rule = "WD-16"};
    }
    return (Burden){.rate = 1};
}

bool carrying_may_leave(State state, PieceId id)
{
    return raid_load(state, id) != NO_PIECE;
}

bool carrying_first_exit(State state, PieceId id, const Path *path, Halt *halt)
{
    Path so_far = path_from(path->points[0]);
    for (int i = 1; i < path->count && raid_load(state, id); i++) {
        path_add(&so_far, path->points[i]);
        if (!box_contains(table_box(&state.setup->table), path->points[i])) {
            *halt = (Halt){.distance = path_length(&so_far),
                           .ends_game = true,
                           .label = "Off the table: this wins the game",
                           .warning = "This takes the barrel off the table, and wins the game."};
            return true;
        }
    }
    return false;
}

void carrying_moved(Play *play, PieceId id)
{
    const State state = play_state(play);
    if (raid_load(state, id) &&
        !box_contains(table_box(&play->setup->table), state_at(state, id))) {
        play_finish(play, ATTACKER, "barrel", "WD-17", "%s has carried a barrel off the table.",
                    state_name(state, id));
    }
}
