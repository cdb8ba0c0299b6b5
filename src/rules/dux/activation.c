/* The two steps in which units act: on a card (D-ACT-1), and as leftovers (D-ACT-3). */
#include "base/text.h"
#include "rules/dux/deck.h"
#include "rules/dux/hooks.h"
#include "rules/dux/noble.h"
#include "rules/dux/orders.h"
#include "rules/dux/steps.h"
#include "rules/dux/verbs.h"

static void offer_orders(State state, PieceId id, Offers *offers)
{
    if (state_side(state, id) != state.game->active) {
        return;
    }
    if (noble_in_play(state, id)) {
        errand_offer(state, id, offers);
    } else if (group_fit(state, id) && group_locked(state, id)) {
        locked_offer(state, id, offers);
        rallying_offer(state, id, offers);
    } else if (group_fit(state, id)) {
        marching_offer(state, id, offers);
        archery_offer(state, id, offers);
        rallying_offer(state, id, offers);
        forming_offer(state, id, offers);
        turning_offer(state, id, offers);
    }
}

/* The group with most shock that could be rallied, or NO_PIECE. */
static PieceId most_shaken(State state)
{
    PieceId worst = NO_PIECE;
    FOR_EACH_GROUP (id, state) {
        const Action rally = action_new("rally", id, NO_PIECE);
        if (DUX_RALLY_VERB.check(state, &rally, NULL, NULL)) {
            worst = company_of(state, id)->shock > company_of(state, worst)->shock ? id : worst;
        }
    }
    return worst;
}

/* A group that can only be rallied is left out, since a ring invites a drag. */
static PieceSet ready_on_card(State state)
{
    PieceSet ready = orders_ready(state, state.game->active);
    if (errand_check_able(state, deck_card_up(state), NULL)) {
        piece_set_add(&ready, deck_card_up(state));
    }
    return ready;
}

static StepStatus run_card(Play *play, Step *step)
{
    (void)step;
    const State state = play_state(play);
    Underway *underway = &fray_to_change(play)->underway;
    const PieceId halfway = piece_set_next(&underway->unit, NO_PIECE);
    if (halfway) {
        const PieceSet targets = archery_targets(state, halfway);
        if (!group_fit(state, halfway) || (underway->may_shoot && piece_set_count(&targets) == 0)) {
            *underway = (Underway){0};
        }
    }
    const PieceSet ready = ready_on_card(state);
    return piece_set_count(&ready) > 0 || most_shaken(state) ? STEP_WAITS : STEP_DONE;
}

/* The two things that a noble most often does, which are otherwise on a group's card. */
static void offer_shortcuts(State state, PieceId noble, Offers *offers)
{
    const PieceId worst = most_shaken(state);
    const PieceId own = noble_group(state, noble);
    if (worst) {
        offers_add(offers, GESTURE_BUTTON, action_new("rally", worst, NO_PIECE), "Rally %s",
                   state_name(state, worst));
    }
    Offers forms = {0};
    if (own && !company_of(state, own)->formation) {
        forming_offer(state, own, &forms);
    }
    const bool both = forms.count > 1 && forms.offers[1].action.word_count > 0;
    const char *const labels[] = {both ? "Form up: faster" : "Form up", "Close ranks: tougher"};
    for (int i = 0; i < int_min(forms.count, COUNT_OF(labels)); i++) {
        const Action *form = &forms.offers[i].action;
        if (form->word_count == i && DUX_FORM_VERB.check(state, form, NULL, NULL)) {
            offers_add(offers, GESTURE_BUTTON, *form, "%s", labels[i]);
        }
    }
}

static const char HOW_TO_FIGHT[] = "Click a ringed group to fight on, or to break off.";

static const char *hint_for_noble(State state, PieceId noble)
{
    const PieceSet ready = orders_ready(state, state.game->active);
    FOR_EACH_PIECE (id, &ready) {
        const Band band = band_of(state, id);
        if (!band_locked(state, &band)) {
            return "One initiative moves a ringed group, or rallies one in range. Drag a group to "
                   "move "
                   "it, or onto an enemy to charge.";
        }
    }
    if (piece_set_count(&ready) > 0) {
        return HOW_TO_FIGHT;
    }
    if (!most_shaken(state)) {
        return "No group in his range can take an order. Drag him to move him alone, or draw the "
               "next card.";
    }
    return errand_check_able(state, noble, NULL)
               ? "No group in his range can take an order, but he can rally one, or move alone."
               : "No group in his range can take an order, but he can rally one.";
}

static const char *hint_for_archers(State state, PieceId archers)
{
    const PieceSet targets = archery_targets(state, archers);
    if (group_locked(state, archers)) {
        return HOW_TO_FIGHT;
    }
    return piece_set_count(&targets) > 0
               ? "Click it and then a marked enemy to shoot, or drag it to move. Doing both costs "
                 "a movement die."
               : "It has no shot from here. Drag it to move, or click it for Move, then shoot.";
}

static void prompt_card(State state, Prompt *prompt)
{
    const Fray *fray = fray_of(state);
    const PieceId card = deck_card_up(state);
    const PieceId halfway = piece_set_next(&fray->underway.unit, NO_PIECE);
    prompt->ready = ready_on_card(state);
    prompt_usual(prompt, action_new("end", NO_PIECE, NO_PIECE), "Next card");
    if (is_noble(state, card)) {
        prompt_ask(prompt, "D-CMD-2", "", hint_for_noble(state, card));
        TEXT_FORMAT(prompt->title, "%s has %d initiative%s.", state_name(state, card),
                    fray->initiatives, text_plural(fray->initiatives));
        offer_shortcuts(state, card, &prompt->offers);
    } else {
        prompt_ask(prompt, "D-MIS-2", "", hint_for_archers(state, card));
        TEXT_FORMAT(prompt->title, "%s may act.", deck_card_name(state, card));
    }
    if (halfway) {
        const Band band = band_of(state, halfway);
        TEXT_FORMAT(prompt->hint, "%s may still %s as part of the same order.",
                    band_name(state, &band).text, fray->underway.may_move ? "move" : "shoot");
    }
}

static bool check_end_card(State state, const Action *action, Preview *preview, Error *err)
{
    (void)action;
    (void)err;
    FOR_EACH_GROUP (id, state) {
        const PieceSet targets = archery_targets(state, id);
        const bool last_chance = entry_of(state, id)->card == deck_card_up(state) ||
                                 piece_set_has(&fray_of(state)->underway.unit, id);
        if (preview && last_chance &&
            (piece_set_count(&targets) > 0 ||
             (dux_hooks(state)->has_shot && dux_hooks(state)->has_shot(state, id)))) {
            preview_warn(preview, "%s could still shoot.", state_name(state, id));
        }
    }
    return true;
}

static StepStatus end_card(Play *play, const Action *action)
{
    (void)action;
    fray_to_change(play)->underway = (Underway){0};
    return STEP_DONE;
}

static bool verify_card(State state, const Step *step)
{
    return deck_card_up(state) && step->side == state_side(state, deck_card_up(state));
}

static const Verb END_CARD = {
    .name = "end", .usage = "end", .check = check_end_card, .perform = end_card};
static const Verb *const CARD_VERBS[] = {&DUX_NOBLE_MOVE_VERB, &DUX_MOVE_VERB,  &DUX_CHARGE_VERB,
                                         &DUX_TURN_VERB,       &DUX_WHEEL_VERB, &DUX_FORM_VERB,
                                         &DUX_OPEN_RANKS_VERB, &DUX_SHOOT_VERB, &DUX_FIGHT_VERB,
                                         &DUX_BREAK_OFF_VERB,  &DUX_RALLY_VERB, &DUX_REST_VERB,
                                         &DUX_JOIN_VERB,       &END_CARD,       NULL};

const StepDef DUX_ORDERS_STEP = {.name = "orders",
                                 .role = STEP_PHASE,
                                 .run = run_card,
                                 .verify = verify_card,
                                 .dialogue = {prompt_card, offer_orders, CARD_VERBS}};

/* Leftovers. The step lasts for one unit, and then it is the other side's go. */

static StepStatus run_leftover(Play *play, Step *step)
{
    const State state = play_state(play);
    /* An umpire may have taken away the last unit that could move. */
    const PieceSet ready = orders_ready(state, step->side);
    return fray_of(state)->initiatives > 0 && piece_set_count(&ready) > 0 ? STEP_WAITS : STEP_DONE;
}

static void prompt_leftover(State state, Prompt *prompt)
{
    prompt_ask(prompt, "D-ACT-3", "Move a group that had no orders.",
               "The sides take turns, a unit at a time. A leftover cannot charge or shoot.");
    prompt->ready = orders_ready(state, prompt->side);
    prompt_usual(prompt, action_new("end", NO_PIECE, NO_PIECE), "Pass them all");
}

static void offer_leftover(State state, PieceId id, Offers *offers)
{
    if (orders_check_group(state, id, NULL)) {
        const Band band = band_of(state, id);
        marching_offer(state, id, offers);
        turning_offer(state, id, offers);
        if (orders_check(state, &band, ORDER_MOVE, NULL)) {
            offers_add(offers, GESTURE_BUTTON, action_new("hold", id, NO_PIECE),
                       "Stay where it is");
        }
    }
}

static bool check_hold(State state, const Action *action, Preview *preview, Error *err)
{
    (void)preview;
    const Band band = band_meant(state, action);
    return orders_check(state, &band, ORDER_MOVE, err);
}

static StepStatus hold(Play *play, const Action *action)
{
    const Band band = band_meant(play_state(play), action);
    orders_spend(play, &band);
    return STEP_GOES_ON;
}

static StepStatus pass_all(Play *play, const Action *action)
{
    (void)action;
    FOR_EACH_GROUP (id, play_state(play)) {
        company_to_change(play, id)->turn.activated |=
            play->setup->pieces[id].side == play->game->active;
    }
    orders_spend_initiative(play);
    return STEP_GOES_ON;
}

static bool verify_leftover(State state, const Step *step)
{
    (void)step;
    return state.game->phase == DUX_LEFTOVERS;
}

static const Verb HOLD = {
    .name = "hold", .usage = "hold GROUP", .pieces = {1, 1}, .check = check_hold, .perform = hold};
static const Verb PASS_ALL = {.name = "end", .usage = "end", .perform = pass_all};
static const Verb *const LEFTOVER_VERBS[] = {&DUX_MOVE_VERB,  &DUX_CHARGE_VERB,
                                             &DUX_SHOOT_VERB, &DUX_TURN_VERB,
                                             &DUX_WHEEL_VERB, &HOLD,
                                             &PASS_ALL,       NULL};

const StepDef DUX_LEFTOVERS_STEP = {.name = "leftovers",
                                    .role = STEP_PHASE,
                                    .run = run_leftover,
                                    .verify = verify_leftover,
                                    .dialogue = {prompt_leftover, offer_leftover, LEFTOVER_VERBS}};
