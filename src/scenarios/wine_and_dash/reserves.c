/* WD-13, WD-14: the defender's reserve comes on at the table's edges. */
#include "base/text.h"
#include "rules/mordheim/footing.h"
#include "rules/mordheim/hiding.h"
#include "rules/mordheim/placing.h"
#include "scenarios/wine_and_dash/raid.h"
#include "scenarios/wine_and_dash/steps.h"

typedef struct {
    int most;
    PieceSet entering;
} Reserves;

static const Field RESERVES_ROWS[] = {
    {ONE(Reserves, most), AS_INT(0, WARBAND_MAX_WARRIORS)},
    {ONE(Reserves, entering), AS(FIELD_PIECE_SET)},
};

static const Reserves *reserves_of(State state)
{
    return step_locals(state);
}

static const char *rule_of(State state)
{
    return raid_markers_left(state) ? "WD-13" : "WD-14";
}

static bool check_spot(State state, PieceId id, Point at, Error *err)
{
    if (!placing_edges_touched(state, id, at)) {
        return refuse(err, "WD-13", "Reserves come on touching a table edge.");
    }
    return footing_check_spot(state, id, at, "WD-13", err);
}

/* Stands them in a row about the nearest point of the edge. */
static void line_up(Play *play, const PieceSet *batch, Point near)
{
    const State state = play_state(play);
    FOR_EACH_PIECE (id, batch) {
        warrior_withdraw(play, id);
    }
    FOR_EACH_PIECE (id, batch) {
        Point spot;
        if (!placing_on_edge(state, id, check_spot, near, &spot)) {
            spot = placing_anywhere(state, id, near);
        }
        warrior_arrive(play, id, spot);
    }
}

/* Those who are entering, or if there are none, as many as may from the top of the roster. */
static PieceSet batch_of(State state, const Reserves *reserves)
{
    PieceSet batch = reserves->entering;
    if (piece_set_count(&batch) == 0) {
        const PieceSet waiting = raid_waiting(state, DEFENDER);
        FOR_EACH_PIECE (id, &waiting) {
            if (piece_set_count(&batch) < reserves->most) {
                piece_set_add(&batch, id);
            }
        }
    }
    return batch;
}

void reserves_offer(Play *play, int most, Point near)
{
    const PieceSet waiting = raid_waiting(play_state(play), DEFENDER);
    most = int_min(most, piece_set_count(&waiting));
    if (most > 0) {
        Reserves *reserves = step_push(play, &RESERVES_STEP, DEFENDER);
        reserves->most = most;
        reserves->entering = batch_of(play_state(play), reserves);
        line_up(play, &reserves->entering, near);
    }
}

static bool check_enter(State state, const Action *action, Preview *preview, Error *err)
{
    (void)err;
    if (preview) {
        Game game = *state.game;
        Play trial = {.setup = state.setup, .game = &game};
        const PieceSet batch = batch_of(state, reserves_of(state));
        line_up(&trial, &batch, action->points[0]);
        FOR_EACH_PIECE (id, &batch) {
            marks_ghost(&preview->marks, ROLE_LEGAL, id, game.pieces[id].pose);
        }
        TEXT_FORMAT(preview->summary, "Bring them on at the %s edge",
                    EDGE_NAMES[table_nearest_edge(&state.setup->table, action->points[0])]);
    }
    return true;
}

static StepStatus enter(Play *play, const Action *action)
{
    Reserves *reserves = step_locals_to_change(play);
    reserves->entering = batch_of(play_state(play), reserves);
    line_up(play, &reserves->entering, action->points[0]);
    return STEP_GOES_ON;
}

static bool check_may_enter(State state, PieceId id, Error *err)
{
    const Reserves *reserves = reserves_of(state);
    const PieceSet waiting = raid_waiting(state, DEFENDER);
    if (piece_set_has(&reserves->entering, id)) {
        return true;
    }
    if (!piece_set_has(&waiting, id)) {
        return refuse(err, "WD-13", "%s is not in the reserve.", state_name(state, id));
    }
    return piece_set_count(&reserves->entering) < reserves->most ||
           refuse(err, "WD-13", "Only %d may come on now. Keep another back first.",
                  reserves->most);
}

static bool check_place(State state, const Action *action, Preview *preview, Error *err)
{
    return check_may_enter(state, action->pieces[0], err) &&
           placing_check(state, check_spot, action, preview, err);
}

static StepStatus place(Play *play, const Action *action)
{
    piece_set_add(&((Reserves *)step_locals_to_change(play))->entering, action->pieces[0]);
    warrior_arrive(play, action->pieces[0], action->points[0]);
    return STEP_GOES_ON;
}

static void fit_place(State state, const Aim *aim, Action *action, Error *why_short)
{
    placing_fit_edge(state, check_spot, aim->at, action, why_short);
}

static bool check_withdraw(State state, const Action *action, Preview *preview, Error *err)
{
    (void)preview;
    return piece_set_has(&reserves_of(state)->entering, action->pieces[0]) ||
           refuse(err, "WD-13", "%s is not one of those coming on.",
                  state_name(state, action->pieces[0]));
}

static StepStatus withdraw(Play *play, const Action *action)
{
    piece_set_remove(&((Reserves *)step_locals_to_change(play))->entering, action->pieces[0]);
    warrior_withdraw(play, action->pieces[0]);
    return STEP_GOES_ON;
}

static StepStatus decline(Play *play, const Action *action)
{
    (void)action;
    FOR_EACH_PIECE (id, &reserves_of(play_state(play))->entering) {
        warrior_withdraw(play, id);
    }
    return STEP_DONE;
}

static StepStatus accept_reserves(Play *play, const Action *action)
{
    (void)action;
    const State state = play_state(play);
    const PieceSet *entering = &reserves_of(state)->entering;
    const int count = piece_set_count(entering);
    if (count > 0) {
        Event *event = play_event(play, "reserves_arrived", DEFENDER, rule_of(state),
                                  "%d defender%s on", count, count == 1 ? " comes" : "s come");
        event_number(event, "count", count);
        FOR_EACH_PIECE (id, entering) {
            TEXT_LIST(event->detail, "%s", state_name(state, id));
        }
        hiding_review(play);
    }
    return STEP_DONE;
}

static void prompt_reserves(State state, Prompt *prompt)
{
    const Reserves *reserves = reserves_of(state);
    prompt_ask(prompt, rule_of(state), "",
               "Click near any edge to bring them on there, or drag them one by one.");
    if (state.game->active == DEFENDER) {
        TEXT_APPEND(prompt->hint, " They count as having moved this turn.");
    }
    TEXT_FORMAT(prompt->title, "Bring on up to %d of your reserve.", reserves->most);
    prompt->ready = reserves->entering;
    prompt_usual(prompt, action_new("accept", NO_PIECE, NO_PIECE), "Accept reserves");
    offers_add(&prompt->offers, GESTURE_BUTTON, action_new("decline", NO_PIECE, NO_PIECE),
               "Bring none");
    offers_add(&prompt->offers, GESTURE_SPOT, action_new("enter", NO_PIECE, NO_PIECE),
               "Pick an edge");
}

static void offer_reserves(State state, PieceId id, Offers *offers)
{
    if (piece_set_has(&reserves_of(state)->entering, id)) {
        placing_offer(offers, id, "Place");
        offers_add(offers, GESTURE_BUTTON, action_new("withdraw", id, NO_PIECE), "Keep back");
    } else if (state_side(state, id) == DEFENDER &&
               state.game->pieces[id].presence == PRESENCE_WAITING) {
        placing_offer(offers, id, "Bring on");
        Offer *offer = &offers->offers[offers->count - 1];
        offer->available = check_may_enter(state, id, &offer->why_not);
    }
}

static bool verify_reserves(State state, const Step *step)
{
    const Reserves *reserves = (const Reserves *)step->locals;
    bool sound = piece_set_count(&reserves->entering) <= reserves->most;
    FOR_EACH_PIECE (id, &reserves->entering) {
        sound = sound && is_warrior(state, id) && state_on_table(state, id) &&
                !warrior_engaged(state, id);
    }
    return sound;
}

static const Verb ENTER = {.name = "enter",
                           .usage = "enter X,Y",
                           .points = {1, 1},
                           .check = check_enter,
                           .perform = enter};
static const Verb PLACE = {PLACE_VERB_FORM, .check = check_place, .perform = place,
                           .fit = fit_place};
static const Verb WITHDRAW = {.name = "withdraw",
                              .usage = "withdraw WARRIOR",
                              .pieces = {1, 1},
                              .check = check_withdraw,
                              .perform = withdraw};
static const Verb DECLINE = {.name = "decline", .usage = "decline", .perform = decline};
static const Verb ACCEPT = {.name = "accept", .usage = "accept", .perform = accept_reserves};
static const Verb *const VERBS[] = {&ENTER, &PLACE, &WITHDRAW, &DECLINE, &ACCEPT, NULL};

const StepDef RESERVES_STEP = {
    .name = "reserves",
    .only_for = DEFENDER,
    .locals = FIELDS_OF(RESERVES_ROWS),
    .verify = verify_reserves,
    .dialogue = {prompt_reserves, offer_reserves, VERBS},
};
