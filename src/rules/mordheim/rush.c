#include "rules/mordheim/rush.h"

#include "base/text.h"
#include "rules/mordheim/charge.h"
#include "rules/mordheim/flee.h"
#include "rules/mordheim/hiding.h"
#include "rules/mordheim/nerve.h"
#include "rules/mordheim/steer.h"

static const char *const WAYS[WAY_COUNT] = {"any", "climb", "jump"};

static const Field CHARGE_ROWS[] = {
    {ONE(Charge, charger), AS(FIELD_PIECE)},    {ONE(Charge, target), AS(FIELD_PIECE)},
    {ONE(Charge, second), AS(FIELD_PIECE)},     {ONE(Charge, way), AS_NAME(WAYS)},
    {ONE(Charge, intercepted), AS(FIELD_BOOL)},
};

static void push(Play *play, const StepDef *def, Side side, Charge charge)
{
    Charge *locals = step_push(play, def, side);
    locals->charger = charge.charger;
    locals->target = charge.target;
    locals->second = charge.second;
    locals->way = charge.way;
    locals->intercepted = charge.intercepted;
}

static void strike_home(Play *play, Charge charge)
{
    const State state = play_state(play);
    const PieceId id = charge.charger;
    warrior_disengage(play, id);
    warrior_to_change(play, id)->turn.charged = true;
    if (!is_warrior(state, charge.target)) {
        warrior_to_change(play, id)->turn.first_round = true; /* a Prop engages nobody */
    }
    FOR_EACH_WARRIOR (enemy, state) {
        if (!charge_meets(state, charge, state_place(state, id), enemy)) {
            continue;
        }
        if (warrior_of(state, enemy)->fleeing) {
            flee_for_edge(play, enemy); /* M-PSY-8: before any blows */
            continue;
        }
        warrior_engage(play, id, enemy);
        warrior_to_change(play, enemy)->turn.charged_by = id;
        if (charge.intercepted) {
            nerve_face_charge(play, id, enemy); /* M-CHG-6 */
        } else {
            nerve_face_charge(play, enemy, id);
        }
    }
}

/* What is left to do after a halt. A climb or jump that is behind him need not be made again. */
static Charge remainder_of(Charge charge, const Journey *so_far)
{
    charge.way = so_far->count > 1 ? WAY_ANY : charge.way;
    return charge;
}

static void rush(Play *play, Charge charge)
{
    const State state = play_state(play);
    const PieceId id = charge.charger;
    const Party party = {.lead = id};
    Doings *turn = &warrior_to_change(play, id)->turn;
    ChargeRoute route;
    const bool reaches = charge_journey(state, charge, &route);
    const Journey *journey = &route.journey;
    char doing[LINE_SIZE];
    TEXT_FORMAT(doing, reaches ? "charges %s:" : "fails to reach %s, and moves",
                state_name(state, charge.target));
    const Account account = {reaches ? "charge" : "charge_failed", reaches ? "M-CHG-1" : "M-CHG-3",
                             doing, route.dives};
    turn->spent += (Length)floor(travel_cost(state, party, journey));
    if (journey_is_empty(journey) && !journey->halted) {
        play_piece_event(play, account.type, id, account.rule, "%s %s no distance",
                         state_name(state, id), doing);
    }
    if (!travel_go(play, party, journey, account)) {
        turn->charge_failed = true;
        return;
    }
    if (journey->halted) {
        push(play, &HALTED_CHARGE_STEP, warrior_side(state, id), remainder_of(charge, journey));
    }
    travel_announce(play, party, journey);
    turn->stride.dived = turn->stride.dived || route.dives;
    if (!journey->halted && reaches) {
        if (turn->stride.dived) {
            play_piece_event(play, "dive", id, "M-JUMP-2",
                             "%s dives at %s: +1 Strength and +1 to hit", state_name(state, id),
                             state_name(state, charge.target))
                ->target = charge.target;
        }
        strike_home(play, charge);
    } else if (!journey->halted) {
        turn->charge_failed = true;
    }
}

static PieceSet interceptors(State state, Charge charge)
{
    PieceSet able = {0};
    ChargeRoute route;
    if (!charge.intercepted &&
        charge_route(state, charge, charge_reach(state, charge.charger), &route)) {
        FOR_EACH_WARRIOR (enemy, state) {
            Place spot;
            if (charge_interception_spot(state, charge, &route.journey, enemy, &spot)) {
                piece_set_add(&able, enemy);
            }
        }
    }
    return able;
}

void rush_begin(Play *play, Charge charge)
{
    const State state = play_state(play);
    const PieceSet able = interceptors(state, charge);
    hiding_end(play, charge.charger, "a charge ends hiding");
    if (piece_set_count(&able) > 0) {
        push(play, &INTERCEPT_STEP, side_other(warrior_side(state, charge.charger)), charge);
    } else {
        rush(play, charge);
    }
}

Charge rush_waiting(State state)
{
    return *(const Charge *)step_locals(state);
}

static bool verify_charge(State state, const Step *step)
{
    const Charge *charge = (const Charge *)step->locals;
    return is_warrior(state, charge->charger) && state_on_table(state, charge->charger) &&
           footing_is_foe(state, charge->charger, charge->target) &&
           (!charge->second || warrior_is_enemy(state, charge->charger, charge->second));
}

void rush_describe(State state, Marks *marks)
{
    if (state.game->result.over ||
        !(step_is(state, &INTERCEPT_STEP) || step_is(state, &HALTED_CHARGE_STEP))) {
        return;
    }
    const Charge charge = rush_waiting(state);
    ChargeRoute route;
    charge_journey(state, charge, &route);
    steer_draw_way(state, charge.charger, &route.journey, ROLE_ATTACK, marks);
    charge_mark_target(state, charge.target, marks);
}

/* Interception */

static bool find_spot(State state, PieceId id, Journey *lane, Place *spot)
{
    const Charge charge = rush_waiting(state);
    ChargeRoute route;
    if (!charge_route(state, charge, charge_reach(state, charge.charger), &route)) {
        return false;
    }
    *lane = route.journey;
    return charge_interception_spot(state, charge, lane, id, spot);
}

static bool check_intercept(State state, const Action *action, Preview *preview, Error *err)
{
    const PieceId id = action->pieces[0];
    const Charge charge = rush_waiting(state);
    Journey lane;
    Place spot;
    if (!warrior_check_own(state, id, err)) {
        return false;
    }
    if (!find_spot(state, id, &lane, &spot)) {
        return refuse(
            err, "M-CHG-5",
            "Only a standing, unengaged warrior within 2\" of the charge can step into it.");
    }
    if (preview) {
        TEXT_FORMAT(preview->summary, "%s steps in, and fights %s in place of %s",
                    state_name(state, id), state_name(state, charge.charger),
                    state_name(state, charge.target));
        steer_draw_way(state, charge.charger, &lane, ROLE_ATTACK, &preview->marks);
        marks_ghost(&preview->marks, ROLE_LEGAL, id, pose_at(spot, 0));
    }
    return true;
}

static StepStatus intercept(Play *play, const Action *action)
{
    static const Trial fear = {"fear_test", "M-CHG-6", "masters the fear", "dares not step in"};
    const State state = play_state(play);
    const PieceId id = action->pieces[0];
    Charge charge = rush_waiting(state);
    Journey lane;
    Place spot;
    if (find_spot(state, id, &lane, &spot) &&
        (!nerve_fears(state, id, charge.charger) || nerve_test_fear(play, id, &fear))) {
        Path stride = path_from(state_at(state, id));
        path_add(&stride, spot.at);
        event_motion(play_piece_event(play, "intercept", id, "M-CHG-5", "%s intercepts %s",
                                      state_name(state, id), state_name(state, charge.charger)),
                     MOTION_MOVE, &stride);
        play_pose(play, id, pose_at(spot, state_pose(state, id).heading));
        charge = (Charge){
            .charger = charge.charger, .target = id, .way = charge.way, .intercepted = true};
        ChargeRoute route;
        if (!charge_route(state, charge, charge_reach(state, charge.charger), &route)) {
            charge.way = WAY_ANY; /* he is met before he gets to his jump */
        }
    }
    rush(play, charge);
    return STEP_DONE;
}

static StepStatus let_pass(Play *play, const Action *action)
{
    (void)action;
    rush(play, rush_waiting(play_state(play)));
    return STEP_DONE;
}

static void prompt_intercept(State state, Prompt *prompt)
{
    const Charge charge = rush_waiting(state);
    prompt_ask(prompt, "M-CHG-5", "",
               "A warrior within 2\" of the route may step in and take the charge instead.");
    TEXT_FORMAT(prompt->title, "%s is charging %s. Intercept?", state_name(state, charge.charger),
                state_name(state, charge.target));
    prompt_usual(prompt, action_new("decline", NO_PIECE, NO_PIECE), "Let the charge through");
    prompt->ready = interceptors(state, charge);
    FOR_EACH_PIECE (id, &prompt->ready) {
        offers_add(&prompt->offers, GESTURE_BUTTON, action_new("intercept", id, NO_PIECE),
                   "%s intercepts", state_name(state, id));
    }
}

static void offer_intercept(State state, PieceId id, Offers *offers)
{
    if (warrior_check_own(state, id, NULL)) {
        offers_add(offers, GESTURE_BUTTON, action_new("intercept", id, NO_PIECE), "Intercept");
    }
}

static const Verb INTERCEPT = {.name = "intercept",
                               .usage = "intercept WARRIOR",
                               .pieces = {1, 1},
                               .check = check_intercept,
                               .perform = intercept};
static const Verb LET_PASS = {.name = "decline", .usage = "decline", .perform = let_pass};
static const Verb *const INTERCEPT_VERBS[] = {&INTERCEPT, &LET_PASS, NULL};

const StepDef INTERCEPT_STEP = {
    .name = "intercept",
    .locals = FIELDS_OF(CHARGE_ROWS),
    .verify = verify_charge,
    .dialogue = {prompt_intercept, offer_intercept, INTERCEPT_VERBS},
};

/* A charge that the scenario halted */

static StepStatus go_on(Play *play, const Action *action)
{
    (void)action;
    rush_begin(play, rush_waiting(play_state(play)));
    return STEP_DONE;
}

static StepStatus break_off(Play *play, const Action *action)
{
    (void)action;
    const State state = play_state(play);
    const PieceId id = rush_waiting(state).charger;
    warrior_to_change(play, id)->turn.charge_failed = true;
    play_piece_event(play, "charge_failed", id, "M-CHG-3", "%s breaks off the charge",
                     state_name(state, id));
    return STEP_DONE;
}

static void prompt_halted(State state, Prompt *prompt)
{
    const Charge charge = rush_waiting(state);
    ChargeRoute route;
    prompt_ask(prompt, "M-CHG-3", "",
               charge_journey(state, charge, &route)
                   ? "The target is still in reach. Stopping here counts as a failed charge."
                   : "The target is out of reach, so the charge fails either way.");
    TEXT_FORMAT(prompt->title, "%s was charging %s. Go on?", state_name(state, charge.charger),
                state_name(state, charge.target));
    prompt_usual(prompt, action_new("continue", NO_PIECE, NO_PIECE), "Finish the charge");
    offers_add(&prompt->offers, GESTURE_BUTTON, action_new("stop", NO_PIECE, NO_PIECE),
               "Stop here");
}

static const Verb GO_ON = {.name = "continue", .usage = "continue", .perform = go_on};
static const Verb BREAK_OFF = {.name = "stop", .usage = "stop", .perform = break_off};
static const Verb *const HALTED_VERBS[] = {&GO_ON, &BREAK_OFF, NULL};

const StepDef HALTED_CHARGE_STEP = {
    .name = "halted-charge",
    .locals = FIELDS_OF(CHARGE_ROWS),
    .verify = verify_charge,
    .dialogue = {.prompt = prompt_halted, .verbs = HALTED_VERBS},
};
