#include "scenarios/the_pickup/relic.h"

#include "base/text.h"
#include "rules/mordheim/move.h"
#include "rules/mordheim/objective.h"
#include "scenarios/the_pickup/pickup.h"

static bool has_settled(State state, PieceId id)
{
    const Doings *turn = &warrior_of(state, id)->turn;
    return turn->charged || turn->charge_failed;
}

static bool check_lift(State state, const Action *action, Preview *preview, Error *err)
{
    const PieceId id = action->pieces[0];
    const PieceId relic = pickup_relic(state);
    if (!warrior_check_own(state, id, err) || !warrior_check_able(state, id, err)) {
        return false;
    }
    if (!state_on_table(state, relic) || !objective_in_reach(state, id, relic)) {
        return refuse(err, "PU-5", "%s must be touching the relic where it lies.",
                      state_name(state, id));
    }
    if (pickup_of(state)->relic_lifted) {
        return refuse(err, "PU-5", "The relic has been picked up once this turn already.");
    }
    if (preview) {
        TEXT_FORMAT(preview->summary, "%s picks up the relic", state_name(state, id));
        TEXT_COPY(preview->detail, "That ends the move. From then on its bearer goes 2\" a turn.");
    }
    return has_settled(state, id) || move_check_order(state, id, preview, err);
}

static StepStatus lift(Play *play, const Action *action)
{
    const State state = play_state(play);
    const PieceId id = action->pieces[0];
    if (!has_settled(state, id)) {
        move_take_turn(play, (Party){.lead = id});
    }
    warrior_to_change(play, id)->turn.move_over = true;
    pickup_to_change(play)->relic_lifted = true;
    play_carry(play, pickup_relic(state), id, (Point){0});
    play_piece_event(play, "relic_picked_up", id, "PU-5", "%s picks up the relic",
                     state_name(state, id));
    return STEP_GOES_ON;
}

static bool check_bearer(State state, PieceId id, const char *rule, Error *err)
{
    return warrior_check_own(state, id, err) &&
           (pickup_bearer(state) == id ||
            refuse(err, rule, "%s is not carrying the relic.", state_name(state, id)));
}

static bool check_lower(State state, const Action *action, Preview *preview, Error *err)
{
    (void)preview;
    return check_bearer(state, action->pieces[0], "PU-5", err);
}

/* One who has carried it this turn has had his move, or he could shed it and run on. */
static void let_go(Play *play, PieceId id, const char *how)
{
    const State state = play_state(play);
    Doings *turn = &warrior_to_change(play, id)->turn;
    turn->move_over = turn->move_over || turn->spent > 0;
    play_pose(play, pickup_relic(state), pose_at(state_place(state, id), 0));
    play_piece_event(play, "relic_dropped", id, "PU-5", "%s %s the relic", state_name(state, id),
                     how);
}

static StepStatus lower(Play *play, const Action *action)
{
    let_go(play, action->pieces[0], "puts down");
    return STEP_GOES_ON;
}

void relic_drop(Play *play, PieceId id)
{
    if (pickup_bearer(play_state(play)) == id) {
        let_go(play, id, "drops");
    }
}

static bool check_load(State state, const Action *action, Preview *preview, Error *err)
{
    const PieceId id = action->pieces[0];
    if (state_side(state, id) != DEFENDER) {
        return refuse(err, "PU-10", "Only a defender can load the relic.");
    }
    if (!check_bearer(state, id, "PU-10", err) || !pickup_check_standing_by(state, "PU-10", err) ||
        !warrior_check_able(state, id, err)) {
        return false;
    }
    if (!gap_is_contact(state_gap(state, id, pickup_wagon(state)))) {
        return refuse(err, "PU-10", "%s must be touching the wagon.", state_name(state, id));
    }
    if (preview) {
        TEXT_FORMAT(preview->summary, "%s loads the relic", state_name(state, id));
        TEXT_COPY(preview->detail, "It stays loaded. Drive off any edge to win.");
    }
    return true;
}

static StepStatus load(Play *play, const Action *action)
{
    const State state = play_state(play);
    const PieceId id = action->pieces[0];
    Doings *turn = &warrior_to_change(play, id)->turn;
    turn->move_over = turn->move_over || turn->spent > 0;
    play_carry(play, pickup_relic(state), pickup_wagon(state), CARGO_PLACE);
    event_flash(play_piece_event(play, "relic_loaded", id, "PU-10", "%s loads the relic",
                                 state_name(state, id)),
                state_at(state, pickup_relic(state)));
    return STEP_GOES_ON;
}

PieceId relic_first_lifter(State state)
{
    FOR_EACH_WARRIOR (id, state) {
        const Action action = action_new("pick-up", id, NO_PIECE);
        if (check_lift(state, &action, NULL, NULL)) {
            return id;
        }
    }
    return NO_PIECE;
}

void relic_offer(State state, PieceId id, Offers *offers)
{
    if (state_on_table(state, pickup_relic(state))) {
        offers_add(offers, GESTURE_BUTTON, action_new("pick-up", id, NO_PIECE),
                   "Pick up the relic");
    } else if (pickup_bearer(state) == id) {
        if (state_side(state, id) == DEFENDER) {
            offers_add(offers, GESTURE_BUTTON, action_new("load", id, NO_PIECE), "Load the relic");
        }
        offers_add(offers, GESTURE_BUTTON, action_new("put-down", id, NO_PIECE),
                   "Put down the relic");
    }
}

Burden relic_burden(State state, Party party)
{
    if (pickup_bearer(state) == party.lead) {
        return (Burden){
            .rate = 1, .most = inches(2), .reason = "carrying the relic", .rule = "PU-5"};
    }
    return (Burden){.rate = 1};
}

const Verb LIFT_RELIC_VERB = {.name = "pick-up",
                              .usage = "pick-up WARRIOR",
                              .pieces = {1, 1},
                              .check = check_lift,
                              .perform = lift};
const Verb LOWER_RELIC_VERB = {.name = "put-down",
                               .usage = "put-down WARRIOR",
                               .pieces = {1, 1},
                               .check = check_lower,
                               .perform = lower};
const Verb LOAD_RELIC_VERB = {.name = "load",
                              .usage = "load WARRIOR",
                              .pieces = {1, 1},
                              .check = check_load,
                              .perform = load};
