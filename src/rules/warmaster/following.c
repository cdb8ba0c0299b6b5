#include "rules/warmaster/following.h"

#include "base/text.h"
#include "rules/warmaster/charging.h"
#include "rules/warmaster/country.h"
#include "rules/warmaster/fighting.h"
#include "rules/warmaster/pursuit.h"
#include "rules/warmaster/recoil.h"
#include "rules/warmaster/steps.h"
#include "rules/warmaster/touch.h"
#include "rules/warmaster/wake.h"

typedef enum { FOLLOW_PURSUE, FOLLOW_ADVANCE, FOLLOW_STAND, FOLLOW_FALL_BACK, FOLLOW_COUNT } Follow;

enum { CM_PER_PURSUIT_ATTACK = 3 };

typedef struct {
    PieceSet due; /* have yet to choose */
    PieceSet quarry;
    int retreat;
    bool drawn;
    PieceSet sheltered; /* as the round ended, before any enemy fell back */
    PieceSet chosen;    /* have chosen `choice`, and move one by one */
    Follow choice;
    bool adjusts;
} Following;

static const char *const FOLLOW_NAMES[FOLLOW_COUNT] = {"pursue", "advance", "stand", "fall-back"};
static const char *const FOLLOW_LABELS[FOLLOW_COUNT] = {"Pursue", "Advance", "Stand", "Fall back"};

static const Field FOLLOWING_ROWS[] = {
    {ONE(Following, due), AS(FIELD_PIECE_SET)},       {ONE(Following, quarry), AS(FIELD_PIECE_SET)},
    {ONE(Following, retreat), AS_INT(0, MOST_TALLY)}, {ONE(Following, drawn), AS(FIELD_BOOL)},
    {ONE(Following, sheltered), AS(FIELD_PIECE_SET)}, {ONE(Following, chosen), AS(FIELD_PIECE_SET)},
    {ONE(Following, choice), AS_NAME(FOLLOW_NAMES)},  {ONE(Following, adjusts), AS(FIELD_BOOL)},
};

static void push(Play *play, Following following)
{
    const UnitId first = piece_set_next(&following.due, NO_PIECE);
    if (first) {
        *(Following *)step_push(play, &WAR_FOLLOW_STEP, state_side(play_state(play), first)) =
            following;
    }
}

void following_offer_win(Play *play, const PieceSet *winners, const PieceSet *losers, int retreat)
{
    push(play, (Following){.due = *winners, .quarry = *losers, .retreat = retreat});
}

void following_offer_draw(Play *play, const PieceSet *units)
{
    Following following = {.due = *units, .drawn = true};
    FOR_EACH_PIECE (unit, units) {
        if (country_unit_shelter(play_state(play), unit) != SHELTER_OPEN) {
            piece_set_add(&following.sheltered, unit);
        }
    }
    push(play, following);
}

/* Pursuit, or if no enemy is left an advance. */
static Follow onward(const Following *following)
{
    return piece_set_count(&following->quarry) ? FOLLOW_PURSUE : FOLLOW_ADVANCE;
}

static bool check_choice(State state, const Following *following, UnitId unit, Follow choice,
                         Error *err)
{
    Pursuit pursuit;
    Assault assault;
    if (choice == FOLLOW_FALL_BACK) {
        return following->drawn || !status_of(state, unit)->immobile ||
               refuse(err, "W-ARM-6", "%s cannot move.", state_name(state, unit));
    }
    if (following->drawn) {
        return (choice == FOLLOW_STAND && piece_set_has(&following->sheltered, unit)) ||
               refuse(err, "W-COM-8",
                      "After a draw all fall back, though defended troops may stay.");
    }
    if (choice == FOLLOW_STAND) {
        return true;
    }
    if (choice != onward(following)) {
        return refuse(err, "W-COM-11",
                      choice == FOLLOW_PURSUE
                          ? "No enemy is left to pursue."
                          : "Only those who have destroyed every enemy may advance.");
    }
    return choice == FOLLOW_PURSUE ? pursuit_plan(state, unit, &following->quarry, &pursuit, err)
                                   : pursuit_plan_advance(state, unit, &assault, err);
}

/* Those in front go forward first, and those behind go back first. */
static UnitId next_to_move(State state, const PieceSet *units, Follow choice)
{
    PieceSet left = *units;
    UnitId last = recoil_rearmost(state, &left);
    for (UnitId unit = last; unit && choice != FOLLOW_FALL_BACK;
         unit = recoil_rearmost(state, &left)) {
        piece_set_remove(&left, unit);
        last = unit;
    }
    return last;
}

static void note_pursuit(Play *play, const Following *following, UnitId unit,
                         const Pursuit *pursuit)
{
    wake_open(play, unit, pursuit->supports ? WAKE_SUPPORT : WAKE_PURSUIT, pursuit->leeway);
    status_to_change(play, unit)->bout.exposed = true;
    status_to_change(play, unit)->bout.pursuit = 1 + following->retreat / CM_PER_PURSUIT_ATTACK;
}

/* A unit that cannot go forward stands. */
static void carry_out(Play *play, const Following *following, UnitId unit)
{
    const State state = play_state(play);
    Pursuit pursuit;
    Assault assault;
    if (following->choice == FOLLOW_PURSUE &&
        pursuit_plan(state, unit, &following->quarry, &pursuit, NULL)) {
        note_pursuit(play, following, unit, &pursuit);
        wake_arrive(play, &pursuit.layout, pursuit.ways,
                    play_piece_event(play, "pursuit", unit, "W-COM-13", "%s %s",
                                     state_name(state, unit),
                                     pursuit.supports ? "follows in support" : "pursues"));
    } else if (following->choice == FOLLOW_ADVANCE &&
               pursuit_plan_advance(state, unit, &assault, NULL)) {
        status_to_change(play, unit)->turn.advanced = true;
        status_to_change(play, unit)->turn.rounds = 0;
        charging_make(play, &assault, CHARGE_ADVANCE);
    } else if (following->choice == FOLLOW_FALL_BACK) {
        recoil_fall_back(play, unit);
    } else if (following->drawn) {
        play_piece_event(play, "stood", unit_lead(state, unit), "W-COM-8",
                         "%s is defended, and stays", state_name(state, unit));
    }
}

static StepStatus run(Play *play, Step *step)
{
    const State state = play_state(play);
    Following *following = (Following *)step->locals;
    const UnitId next = next_to_move(state, &following->chosen, following->choice);
    if (next) {
        piece_set_remove(&following->chosen, next);
        carry_out(play, following, next);
        return STEP_GOES_ON;
    }
    if (following->adjusts) {
        following->adjusts = false;
        step_push(play, &WAR_ADJUST_STEP, step->side);
        return STEP_GOES_ON;
    }
    FOR_EACH_PIECE (unit, &following->due) {
        if (!unit_lead(state, unit)) { /* lost while the step waited beneath another */
            piece_set_remove(&following->due, unit);
            continue;
        }
        /* W-ARM-3 */
        if (has_quirk(state, unit, QUIRK_FANATIC) &&
            check_choice(state, following, unit, onward(following), NULL)) {
            piece_set_remove(&following->due, unit);
            piece_set_add(&following->chosen, unit);
            following->choice = onward(following);
            return STEP_GOES_ON;
        }
    }
    return piece_set_count(&following->due) ? STEP_WAITS : STEP_DONE;
}

/* The verbs. With no unit named, each is for all that have yet to choose. */

static Follow choice_of(const Action *action)
{
    return (Follow)text_find_name(action->verb, FOLLOW_NAMES, FOLLOW_COUNT);
}

static PieceSet choosers(State state, const Action *action, Error *err)
{
    const Following *following = step_locals(state);
    PieceSet able = {0};
    error_set(err, ERR_REFUSED, "W-COM-11", "That unit has no choice to make now.");
    FOR_EACH_PIECE (unit, &following->due) {
        if ((!action->piece_count || unit == unit_of(state, action->pieces[0])) &&
            check_choice(state, following, unit, choice_of(action), err)) {
            piece_set_add(&able, unit);
        }
    }
    return able;
}

static PieceSet movers(State state, const Action *action)
{
    const bool all_go = !action->piece_count && choice_of(action) <= FOLLOW_ADVANCE;
    return all_go ? ((const Following *)step_locals(state))->due : choosers(state, action, NULL);
}

UnitId following_rehearse_pursuit(Play *trial, PieceSet units, Marks *marks)
{
    const State state = play_state(trial);
    const Following *following = step_locals(state);
    UnitId first = NO_PIECE;
    for (UnitId unit = next_to_move(state, &units, FOLLOW_PURSUE); unit;
         unit = next_to_move(state, &units, FOLLOW_PURSUE)) {
        Pursuit pursuit;
        piece_set_remove(&units, unit);
        if (pursuit_plan(state, unit, &following->quarry, &pursuit, NULL)) {
            first = first ? first : unit;
            if (marks) {
                wake_show(state, &pursuit.layout, pursuit.ways, 0, ROLE_ATTACK, marks);
            }
            note_pursuit(trial, following, unit, &pursuit);
            layout_put(trial, &pursuit.layout);
            touch_refresh(trial);
        }
    }
    return first;
}

static void show_pursuits(State state, PieceSet units, Preview *preview)
{
    Game game = *state.game;
    Play play = {.setup = state.setup, .game = &game};
    const UnitId first = following_rehearse_pursuit(&play, units, &preview->marks);
    if (first) {
        TEXT_FORMAT(preview->summary, "Pursue, and fight %s",
                    status_of(state, first)->turn.rounds < MOST_ROUNDS ? "again at once"
                                                                       : "on next turn");
        fighting_foresee(play_state(&play), first, preview);
    }
}

static bool check(State state, const Action *action, Preview *preview, Error *err)
{
    if (action->word_count && !action_has_word(action, "adjust")) {
        return fail(err, ERR_SYNTAX, "Write it as: %s [UNIT] [adjust]", action->verb);
    }
    Error why_not;
    const PieceSet able = choosers(state, action, &why_not);
    if (!piece_set_count(&able)) {
        return refuse(err, why_not.rule, "%s", why_not.message);
    }
    Assault assault;
    if (preview && choice_of(action) == FOLLOW_PURSUE) {
        show_pursuits(state, movers(state, action), preview);
    } else if (preview && choice_of(action) == FOLLOW_FALL_BACK) {
        TEXT_COPY(preview->summary, "Fall back as far as three dice allow");
    } else if (preview && choice_of(action) == FOLLOW_ADVANCE &&
               pursuit_plan_advance(state, next_to_move(state, &able, FOLLOW_ADVANCE), &assault,
                                    NULL)) {
        charging_describe(state, &assault, preview);
    }
    return true;
}

static StepStatus choose(Play *play, const Action *action)
{
    const PieceSet units = movers(play_state(play), action);
    Following *following = step_locals_to_change(play);
    following->chosen = units;
    following->choice = choice_of(action);
    following->adjusts = action->word_count > 0;
    FOR_EACH_PIECE (unit, &units) {
        piece_set_remove(&following->due, unit);
    }
    return STEP_GOES_ON;
}

static void add_choices(State state, PieceId stand, Offers *offers)
{
    const Following *following = step_locals(state);
    const Follow choices[] = {following->drawn ? FOLLOW_FALL_BACK : onward(following), FOLLOW_STAND,
                              FOLLOW_FALL_BACK};
    for (int i = 0; i < (following->drawn ? 2 : COUNT_OF(choices)); i++) {
        offers_add(offers, GESTURE_BUTTON, action_new(FOLLOW_NAMES[choices[i]], stand, NO_PIECE),
                   "%s", FOLLOW_LABELS[choices[i]]);
    }
}

static void offer_adjusted(Follow choice, PieceId stand, Offers *offers)
{
    Offer *offer =
        offers_add(offers, GESTURE_BUTTON, action_new(FOLLOW_NAMES[choice], stand, NO_PIECE),
                   "%s and adjust", FOLLOW_LABELS[choice]);
    action_add_word(&offer->action, "adjust");
    offer->seldom = true;
}

static void prompt_following(State state, Prompt *prompt)
{
    const Following *following = step_locals(state);
    prompt_ask(prompt, following->drawn ? "W-COM-8" : "W-COM-11",
               following->drawn                     ? "The round is drawn."
               : onward(following) == FOLLOW_PURSUE ? "You won the round."
                                                    : "The enemy is destroyed.",
               "Point at a button to see what it does. To choose for one unit, or to adjust its "
               "stands afterwards, click it first.");
    FOR_EACH_PIECE (unit, &following->due) {
        unit_mark(state, unit, &prompt->ready);
    }
    add_choices(state, NO_PIECE, &prompt->offers);
    Offer *offers = prompt->offers.offers;
    Error why_not;
    if (!check(state, &offers[0].action, NULL, &why_not)) {
        TEXT_COPY(prompt->hint, why_not.message);
        const Offer refused = offers[0];
        offers[0] = offers[1];
        offers[1] = refused;
    } else if (following->drawn && !check(state, &offers[1].action, NULL, &why_not)) {
        TEXT_COPY(prompt->hint, "The ringed units are not defended, so they must fall back.");
    }
    prompt->usual = offers[0].action;
}

static void offer_following(State state, PieceId id, Offers *offers)
{
    const Following *following = step_locals(state);
    if (!piece_set_has(&following->due, unit_of(state, id))) {
        return;
    }
    add_choices(state, id, offers);
    if (piece_set_count(&following->quarry)) {
        offer_adjusted(FOLLOW_PURSUE, id, offers);
    }
    offer_adjusted(FOLLOW_FALL_BACK, id, offers);
}

static bool verify(State state, const Step *step)
{
    const Following *following = (const Following *)step->locals;
    FOR_EACH_PIECE (unit, &following->due) {
        if (unit_of(state, unit) != unit || (step == step_top(state) && !unit_lead(state, unit)) ||
            state_side(state, unit) != step->side) {
            return false;
        }
    }
    return are_units(state, &following->quarry) && are_units(state, &following->chosen) &&
           (step != step_top(state) || piece_set_count(&following->due));
}

#define FOLLOW_VERB(verb)                                                                    \
    {                                                                                        \
        .name = (verb), .usage = verb " [UNIT] [adjust]", .pieces = {0, 1}, .words = {0, 1}, \
        .check = check, .perform = choose                                                    \
    }

static const Verb PURSUE = FOLLOW_VERB("pursue"), ADVANCE = FOLLOW_VERB("advance"),
                  STAND = FOLLOW_VERB("stand"), FALL_BACK = FOLLOW_VERB("fall-back");
static const Verb *const VERBS[] = {&PURSUE, &ADVANCE, &STAND, &FALL_BACK, NULL};

const StepDef WAR_FOLLOW_STEP = {.name = "follow-up",
                                 .locals = FIELDS_OF(FOLLOWING_ROWS),
                                 .run = run,
                                 .dialogue = {prompt_following, offer_following, VERBS},
                                 .verify = verify};
