/* The step in which characters give their orders. */
#include "base/text.h"
#include "rules/warmaster/adjusting.h"
#include "rules/warmaster/homing.h"
#include "rules/warmaster/manoeuvre.h"
#include "rules/warmaster/order.h"
#include "rules/warmaster/steps.h"
#include "rules/warmaster/victory.h"

enum { BANDS_SHOWN = 3, OUTLINE_MARGIN = 7 * LENGTH_MM };

/* A brigade that is being chosen unit by unit. */
typedef struct {
    PieceId picker;
    PieceSet picked;
} Ordering;

static const Field ORDERING_ROWS[] = {{ONE(Ordering, picker), AS(FIELD_PIECE)},
                                      {ONE(Ordering, picked), AS(FIELD_PIECE_SET)}};

static PieceSet units_named(State state, const Action *action)
{
    PieceSet units = {0};
    for (int i = 1; i < action->piece_count; i++) {
        piece_set_add(&units, member_of(state, action->pieces[i]));
    }
    return units;
}

static PieceSet orderable(State state, PieceId character)
{
    PieceSet stands = {0};
    FOR_EACH_UNIT (unit, state, state.game->active) {
        if (order_check_commander(state, character, NULL) &&
            order_check_unit(state, character, unit, NULL)) {
            unit_mark(state, unit, &stands);
        }
    }
    return stands;
}

static PieceSet able_commanders(State state)
{
    PieceSet able = {0};
    FOR_EACH_CHARACTER (id, state, state.game->active) {
        const PieceSet stands = orderable(state, id);
        if (piece_set_count(&stands)) {
            piece_set_add(&able, id);
        }
    }
    return able;
}

static void describe(State state, PieceId character, const PieceSet *units, Preview *preview)
{
    const OrderNeed need = order_need(state, character, units);
    const Layout layout = layout_of_all(state, units);
    const PieceId before = order_commander(state);
    const PieceSet able = able_commanders(state);
    char name[NAME_SIZE];
    TEXT_FORMAT(preview->summary, "%s orders %s: needs %d or less", state_name(state, character),
                order_name(state, units, name), need.need);
    TEXT_FORMAT(preview->detail, "Command %d%s%s", need.command, need.penalties[0] ? ", " : "",
                need.penalties);
    preview->chance_count = 2;
    preview->chances[0] = (Chance){"obeys", order_chance(need.need), TONE_GOOD};
    preview->chances[1] = (Chance){"fails", 1 - order_chance(need.need), TONE_BAD};
    marks_line(&preview->marks, ROLE_LEGAL, state_at(state, character),
               point_nearest(layout_centre(&layout)));
    layout_outline(state, &layout, ROLE_OBJECTIVE, OUTLINE_MARGIN, &preview->marks);
    if (before && before != character && piece_set_has(&able, before)) {
        preview_warn(preview, "%s will give no more orders this turn.", state_name(state, before));
    }
    if (is_kind(state, character, TROOP_GENERAL) &&
        piece_set_count(&able) > 1 + (before && before != character)) {
        preview_warn(preview, "If the General fails, nobody else may give orders.");
    }
}

static bool check_order(State state, const Action *action, Preview *preview, Error *err)
{
    const PieceSet units = units_named(state, action);
    if (!order_check(state, action->pieces[0], &units, err)) {
        return false;
    }
    if (preview) {
        describe(state, action->pieces[0], &units, preview);
    }
    return true;
}

static StepStatus give(Play *play, const Action *action)
{
    const PieceSet units = units_named(play_state(play), action);
    *(Ordering *)step_locals_to_change(play) = (Ordering){0};
    order_give(play, action->pieces[0], &units);
    return STEP_GOES_ON;
}

/* The stem's word, which no finished action has, says whether neighbours come too. */
static void fit_order(State state, const Aim *aim, Action *action, Error *why_short)
{
    (void)why_short;
    const PieceId character = action->pieces[0];
    const UnitId unit = unit_of(state, aim->over);
    if (action_has_word(action, "brigade") && unit_check_own(state, aim->over, NULL)) {
        const PieceSet units = order_brigade(state, character, unit);
        *action = order_action(state, character, &units);
    } else {
        *action = action_new("order", character, aim->over);
    }
}

static void shade_order(State state, const Action *stem, Marks *marks)
{
    const PieceId character = stem->pieces[0];
    const int bands = is_kind(state, character, TROOP_WIZARD) ? 1 : BANDS_SHOWN;
    for (int band = 1; band <= bands; band++) {
        marks_ring(marks, ROLE_MEASURE, state_at(state, character),
                   band * WAR_NEAR + state_radius(state, character));
    }
    PieceSet shown = {0};
    FOR_EACH_UNIT (unit, state, state.game->active) {
        if (piece_set_has(&shown, unit) || !order_check_unit(state, character, unit, NULL)) {
            continue;
        }
        PieceSet units = {0};
        piece_set_add(&units, unit);
        units = action_has_word(stem, "brigade") ? order_brigade(state, character, unit) : units;
        const Layout layout = layout_of_all(state, &units);
        const OrderNeed need = order_need(state, character, &units);
        piece_set_add_all(&shown, &units);
        if (piece_set_count(&units) > 1) {
            layout_outline(state, &layout, ROLE_MEASURE, OUTLINE_MARGIN, marks);
        }
        marks_label(marks, ROLE_MEASURE, point_nearest(layout_centre(&layout)), STAND_LONG,
                    "Needs %d: %.0f%%%s%s", need.need, 100 * order_chance(need.need),
                    need.penalties[0] ? " · " : "", need.penalties);
    }
}

/* Picking */

static Ordering after_pick(State state, const Action *action)
{
    Ordering ordering = *(const Ordering *)step_locals(state);
    const UnitId unit = unit_of(state, action->pieces[1]);
    ordering.picked = ordering.picker == action->pieces[0] ? ordering.picked : (PieceSet){0};
    (piece_set_has(&ordering.picked, unit) ? piece_set_remove : piece_set_add)(&ordering.picked,
                                                                               unit);
    ordering.picker = piece_set_count(&ordering.picked) ? action->pieces[0] : NO_PIECE;
    return ordering;
}

static bool check_pick(State state, const Action *action, Preview *preview, Error *err)
{
    if (!unit_check_own(state, action->pieces[1], err)) {
        return false;
    }
    const Ordering after = after_pick(state, action);
    if (after.picker && !order_check(state, after.picker, &after.picked, err)) {
        return false;
    }
    if (preview && after.picker) {
        describe(state, after.picker, &after.picked, preview);
    }
    return true;
}

static StepStatus pick(Play *play, const Action *action)
{
    *(Ordering *)step_locals_to_change(play) = after_pick(play_state(play), action);
    return STEP_GOES_ON;
}

static void shade_pick(State state, const Action *stem, Marks *marks)
{
    const Ordering *ordering = step_locals(state);
    const Layout layout = layout_of_all(state, &ordering->picked);
    if (ordering->picker == stem->pieces[0]) {
        layout_outline(state, &layout, ROLE_OBJECTIVE, OUTLINE_MARGIN, marks);
    }
}

/* The Helm */

static bool check_use(State state, const Action *action, Preview *preview, Error *err)
{
    (void)preview;
    return order_check_commander(state, action->pieces[0], err) &&
           (has_charm(state, action->pieces[0], CHARM_HELM) ||
            refuse(err, "W-MAG-3", "%s has no Helm of Dominion to use.",
                   state_name(state, action->pieces[0])));
}

static StepStatus use(Play *play, const Action *action)
{
    Status *status = status_to_change(play, action->pieces[0]);
    status->charm_spent = status->turn.helmed = true;
    play_piece_event(play, "item_used", action->pieces[0], "W-MAG-3",
                     "The Helm of Dominion gives +1 Command this turn");
    return STEP_GOES_ON;
}

/* The step */

static void offer_commands(State state, PieceId id, Offers *offers)
{
    static const struct {
        const char *verb, *word, *label;
    } WAYS[] = {{"order", "brigade", "Order a unit or brigade"},
                {"order", NULL, "Order one unit only"},
                {"pick", NULL, "Choose a brigade's units"}};
    const PieceSet targets = orderable(state, id);
    for (int i = 0; i < COUNT_OF(WAYS); i++) {
        Offer *offer = offers_add(offers, GESTURE_TARGET, action_new(WAYS[i].verb, id, NO_PIECE),
                                  "%s", WAYS[i].label);
        if (WAYS[i].word) {
            action_add_word(&offer->action, WAYS[i].word);
        }
        offer->targets = targets;
        offer->seldom = i > 0;
        offer->available =
            order_check_commander(state, id, &offer->why_not) &&
            (piece_set_count(&targets) ||
             refuse(&offer->why_not, "W-ORD-2", "No unit in range can take an order."));
        if (!offer->available) {
            return;
        }
    }
    if (((const Ordering *)step_locals(state))->picker == id) {
        offers_promote_last(offers);
    }
    if (has_charm(state, id, CHARM_HELM)) {
        offers_add(offers, GESTURE_BUTTON, action_new("use", id, NO_PIECE),
                   "Use the Helm of Dominion");
    }
}

static void offer_orders(State state, PieceId id, Offers *offers)
{
    if (state_side(state, id) != state.game->active || !state_on_table(state, id)) {
        return;
    }
    if (is_character(state, id)) {
        offer_commands(state, id, offers);
        return;
    }
    manoeuvre_offer(state, id, offers);
    homing_offer(state, id, offers);
    PieceSet units = {0};
    piece_set_add(&units, unit_of(state, id));
    Error why_not = {ERR_REFUSED, "W-ORD-5", "No character is left to give orders."};
    const int before = offers->count;
    FOR_EACH_CHARACTER (character, state, state.game->active) {
        if (order_check_commander(state, character, NULL) &&
            order_check(state, character, &units, &why_not)) {
            const int need = order_need(state, character, &units).need;
            offers_add(offers, GESTURE_BUTTON, action_new("order", character, id),
                       "%s orders it (%.0f%%)", state_name(state, character),
                       100 * order_chance(need))
                ->seldom = true;
        }
    }
    if (offers->count == before) {
        Offer *none = offers_add(offers, GESTURE_BUTTON, action_new("order", NO_PIECE, NO_PIECE),
                                 "Take an order");
        none->available = false;
        none->why_not = why_not;
    }
}

static void prompt_orders(State state, Prompt *prompt)
{
    const Ordering *ordering = step_locals(state);
    const PieceId commander = order_commander(state);
    prompt->ready = able_commanders(state);
    prompt->focus = ordering->picker                           ? ordering->picker
                    : piece_set_has(&prompt->ready, commander) ? commander
                                                               : NO_PIECE;
    if (ordering->picker) {
        prompt_ask(prompt, "W-ORD-7", "Choose the brigade.",
                   "Click each unit to add it or take it out: up to four that touch.");
        offers_add(&prompt->offers, GESTURE_BUTTON,
                   order_action(state, ordering->picker, &ordering->picked), "Give the order");
    } else if (prompt->focus) {
        prompt_ask(prompt, "W-ORD-4", "",
                   "Click the same unit again, or another, or another character. Once you go on to "
                   "the next, the last one is finished for this turn.");
        TEXT_FORMAT(prompt->title, "%s may give another order.", state_name(state, commander));
    } else if (piece_set_count(&prompt->ready) == 1) {
        prompt->focus = piece_set_next(&prompt->ready, NO_PIECE);
        prompt_ask(
            prompt, "W-ORD-1", "",
            "Click a unit or an outlined brigade: two dice must not exceed the number shown.");
        TEXT_FORMAT(prompt->title, "Give orders with %s.", state_name(state, prompt->focus));
    } else if (piece_set_count(&prompt->ready)) {
        prompt_ask(prompt, "W-ORD-1", "Give orders.",
                   "Click a ringed character, then a unit: two dice must not exceed the number "
                   "shown. If a General fails, all orders end.");
    } else {
        prompt_ask(prompt, "W-ORD-5", "There are no more orders to give.",
                   "The last move can still be turned by its handle, or adjusted.");
    }
    homing_mark_ready(state, &prompt->ready);
    prompt_usual(prompt, action_new("end", NO_PIECE, NO_PIECE), "End the orders");
    manoeuvre_prompt(state, prompt);
}

static StepStatus run(Play *play, Step *step)
{
    const State state = play_state(play);
    Ordering *ordering = (Ordering *)step->locals;
    /* An umpire may have broken up the brigade that was being chosen. */
    if (ordering->picker && !order_check(state, ordering->picker, &ordering->picked, NULL)) {
        *ordering = (Ordering){0};
    }
    victory_test(play);
    PieceSet ready = able_commanders(state);
    homing_mark_ready(state, &ready);
    const UnitId last = unit_of(state, war_of(state)->last_moved);
    const bool adjustable = status_of(state, last)->wake && state_side(state, last) == step->side &&
                            !wake_is_unspent(state, last);
    return piece_set_count(&ready) || adjustable ? STEP_WAITS : STEP_DONE;
}

static bool verify(State state, const Step *step)
{
    const Ordering *ordering = (const Ordering *)step->locals;
    FOR_EACH_PIECE (unit, &ordering->picked) {
        if (unit_of(state, unit) != unit || !unit_lead(state, unit)) {
            return false;
        }
    }
    return piece_set_count(&ordering->picked) <= BRIGADE_MAX_UNITS &&
           (ordering->picker
                ? is_character(state, ordering->picker) && piece_set_count(&ordering->picked)
                : !piece_set_count(&ordering->picked));
}

static const Verb ORDER = {.name = "order",
                           .usage = "order CHARACTER UNIT...",
                           .pieces = {2, ACTION_MAX_PIECES},
                           .check = check_order,
                           .perform = give,
                           .fit = fit_order,
                           .shade = shade_order};
static const Verb PICK = {.name = "pick",
                          .usage = "pick CHARACTER UNIT",
                          .pieces = {2, 2},
                          .check = check_pick,
                          .perform = pick,
                          .shade = shade_pick};
static const Verb USE = {
    .name = "use", .usage = "use CHARACTER", .pieces = {1, 1}, .check = check_use, .perform = use};
static const Verb END = {.name = "end", .usage = "end", .perform = step_end};
static const Verb *const VERBS[] = {&ORDER,           &PICK, &USE, &WAR_HOME_VERB, &WAR_MOVE_VERB,
                                    &WAR_ADJUST_VERB, &END,  NULL};

const StepDef WAR_ORDERS_STEP = {.name = "orders",
                                 .role = STEP_PHASE,
                                 .locals = FIELDS_OF(ORDERING_ROWS),
                                 .run = run,
                                 .dialogue = {prompt_orders, offer_orders, VERBS},
                                 .verify = verify};
