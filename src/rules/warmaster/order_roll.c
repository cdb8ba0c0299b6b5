/* An order's dice, the items that give it a second chance, and what comes of it (W-ORD-4 to 6). */
#include "base/text.h"
#include "rules/warmaster/blunder.h"
#include "rules/warmaster/moving.h"
#include "rules/warmaster/order.h"
#include "rules/warmaster/steps.h"
#include "rules/warmaster/wake.h"

enum { ORB_COMMAND = 8 };

typedef struct {
    PieceId commander;
    PieceSet units;
    int roll, need;
    int reroll_need; /* with the Orb */
    bool accepted;
} Order;

static const Field ORDER_ROWS[] = {
    {ONE(Order, commander), AS(FIELD_PIECE)},
    {ONE(Order, units), AS(FIELD_PIECE_SET)},
    {ONE(Order, roll), AS_INT(0, 12)},
    {ONE(Order, need), AS_INT(-MOST_TALLY, 12)},
    {ONE(Order, reroll_need), AS_INT(-MOST_TALLY, 12)},
    {ONE(Order, accepted), AS(FIELD_BOOL)},
};

static void roll(Play *play, Order *order, const char *why)
{
    const State state = play_state(play);
    int dice[2];
    char name[NAME_SIZE];
    play_roll(play, dice, 2);
    order->roll = dice[0] + dice[1];
    const bool passed = order_passes(order->roll, order->need);
    Event *event = play_piece_event(
        play, "order", order->commander, "W-ORD-1", "%s %s %s", state_name(state, order->commander),
        passed ? "orders" : "fails to order", order_name(state, &order->units, name));
    event->target = unit_lead(state, piece_set_next(&order->units, NO_PIECE));
    event_detail(event, "needed %d or less: %s", order->need, why);
    event_dice(event, dice, 2);
    event_number(event, "needs", order->need);
    event_bool(event, "passed", passed);
}

/* Nobody returns to an earlier character, unit or part of a brigade (W-ORD-4 and 8). */
static void leave_others_behind(Play *play, PieceId character, const PieceSet *units)
{
    const State state = play_state(play);
    const int orders = status_of(state, piece_set_next(units, NO_PIECE))->turn.orders;
    const Army *army = army_of(state, state_side(state, character));
    for (PieceId id = army->first; id <= army->last; id++) {
        Doings *turn = &status_to_change(play, id)->turn;
        turn->finished |= id != character && turn->orders > (is_character(state, id) ? 0 : orders);
        turn->strayed = false;
    }
}

void order_note(Play *play, PieceId character, const PieceSet *units)
{
    Doings *commander = &status_to_change(play, character)->turn;
    leave_others_behind(play, character, units);
    commander->orders = int_min(commander->orders + 1, MOST_TALLY);
    FOR_EACH_PIECE (unit, units) {
        status_to_change(play, unit)->turn.orders++;
    }
}

void order_give(Play *play, PieceId character, const PieceSet *units)
{
    const OrderNeed need = order_need(play_state(play), character, units);
    char why[LINE_SIZE];
    TEXT_FORMAT(why, "Command %d%s%s", need.command, need.penalties[0] ? ", " : "", need.penalties);
    wake_close(play);
    order_note(play, character, units);
    Order *order = step_push(play, &WAR_ORDER_STEP, play->game->active);
    *order =
        (Order){character, *units, 0, need.need, need.need - need.command + ORB_COMMAND, false};
    roll(play, order, why);
    status_to_change(play, character)->charm_spent |=
        need.crowned && !order_passes(order->roll, order->need);
}

static PieceId general_of(State state)
{
    return army_of(state, state.game->active)->general;
}

static Charm second_chance(State state, const Order *order)
{
    const PieceId general = general_of(state);
    if (order->accepted || order_passes(order->roll, order->need) ||
        !state_on_table(state, general)) {
        return CHARM_NONE;
    }
    if (order->roll == ORDER_BLUNDER && has_charm(state, general, CHARM_SCEPTRE)) {
        return CHARM_SCEPTRE;
    }
    return order->commander == general && has_charm(state, general, CHARM_ORB) ? CHARM_ORB
                                                                               : CHARM_NONE;
}

static void fail_order(Play *play, const Order *order)
{
    const State state = play_state(play);
    const UnitId first = piece_set_next(&order->units, NO_PIECE);
    const bool by_general = order->commander == general_of(state);
    FOR_EACH_CHARACTER (id, state, state.game->active) {
        status_to_change(play, id)->turn.finished |= by_general || id == order->commander;
    }
    FOR_EACH_UNIT (unit, state, state.game->active) {
        status_to_change(play, unit)->turn.finished |= status_of(state, unit)->turn.orders > 0;
    }
    if (has_quirk(state, first, QUIRK_GOES_WILD)) {
        blunder_go_wild(play, &order->units);
    } else if (order->roll == ORDER_BLUNDER && has_quirk(state, first, QUIRK_STEAM_DRIVEN)) {
        blunder_break_down(play, first);
    } else if (order->roll == ORDER_BLUNDER && !by_general) {
        blunder_roll(play, &order->units);
    } else if (order->roll != ORDER_BLUNDER && status_of(state, first)->turn.orders == 1) {
        moving_grant(play, &order->units, GRANT_HALF);
    }
}

static StepStatus run(Play *play, Step *step)
{
    const Order *order = (const Order *)step->locals;
    if (second_chance(play_state(play), order)) {
        return STEP_WAITS;
    }
    if (order_passes(order->roll, order->need)) {
        moving_grant(play, &order->units, GRANT_ORDER);
    } else {
        fail_order(play, order);
    }
    return STEP_DONE;
}

static StepStatus use(Play *play, const Action *action)
{
    (void)action;
    const State state = play_state(play);
    Order *order = step_locals_to_change(play);
    const Charm charm = second_chance(state, order);
    status_to_change(play, general_of(state))->charm_spent = true;
    if (charm == CHARM_ORB) {
        order->need = order->reroll_need;
        roll(play, order, "the Orb of Majesty gives Command 8");
    } else {
        order->need = order->roll;
        play_piece_event(play, "item_used", general_of(state), "W-MAG-3",
                         "The Sceptre of Sovereignty turns it into a pass");
    }
    return STEP_GOES_ON;
}

static StepStatus accept(Play *play, const Action *action)
{
    (void)action;
    ((Order *)step_locals_to_change(play))->accepted = true;
    return STEP_GOES_ON;
}

static void prompt_order(State state, Prompt *prompt)
{
    const CharmInfo *charm =
        &muster_of(state)->lists.charms[second_chance(state, step_locals(state))];
    prompt_ask(prompt, "W-MAG-3", "The order has failed.", charm->summary);
    offers_add(&prompt->offers, GESTURE_BUTTON, action_new("use", NO_PIECE, NO_PIECE), "Use the %s",
               charm->name);
    prompt_usual(prompt, action_new("accept", NO_PIECE, NO_PIECE), "Let it fail");
}

static bool verify(State state, const Step *step)
{
    const Order *order = (const Order *)step->locals;
    FOR_EACH_PIECE (unit, &order->units) {
        if (unit_of(state, unit) != unit || !unit_lead(state, unit)) {
            return false;
        }
    }
    return is_character(state, order->commander) && piece_set_count(&order->units) >= 1 &&
           piece_set_count(&order->units) <= BRIGADE_MAX_UNITS;
}

static const Verb USE = {.name = "use", .usage = "use", .perform = use};
static const Verb ACCEPT = {.name = "accept", .usage = "accept", .perform = accept};
static const Verb *const VERBS[] = {&USE, &ACCEPT, NULL};

const StepDef WAR_ORDER_STEP = {.name = "failed-order",
                                .role = STEP_OWN_TURN,
                                .locals = FIELDS_OF(ORDER_ROWS),
                                .run = run,
                                .dialogue = {prompt_order, NULL, VERBS},
                                .verify = verify};
