#include "bot/mordheim/veteran.h"

#include "base/text.h"
#include "bot/mordheim/footwork.h"
#include "bot/mordheim/marksman.h"
#include "bot/mordheim/onslaught.h"
#include "rules/mordheim/battle.h"
#include "rules/mordheim/phases.h"
#include "rules/mordheim/rush.h"
#include "rules/mordheim/urge.h"

static bool attempt(Tactic tactic, const Dilemma *dilemma, Choice *choice)
{
    return tactic && tactic(dilemma, choice);
}

static bool do_duty(const Dilemma *dilemma, PieceId id, Choice *choice)
{
    const State state = dilemma->state;
    const Duty duty = knowhow_of(state)->duty(state, id);
    /* One who stands over a fallen enemy stays to finish him. */
    if (duty.reserved || (warrior_engaged(state, id) && warrior_standing(state, id))) {
        return false;
    }
    return footwork_move(dilemma, (Party){.lead = id}, &duty, choice) ||
           footwork_hide(dilemma, id, choice);
}

/* It goes round from whoever moved last, so those who stood still are not weighed at every turn. */
static bool move_next(const Dilemma *dilemma, Choice *choice)
{
    const State state = dilemma->state;
    const int count = codex_of(state.setup)->warrior_count;
    const PieceId last = piece_set_next(&battle_of(state)->movers, NO_PIECE);
    if (is_warrior(state, last) && !warrior_laden(state, last) &&
        footwork_hide(dilemma, last, choice)) {
        return true;
    }
    for (int i = 0; i < count; i++) {
        const PieceId id = 1 + (int_min(last, count) + i) % count;
        if (piece_set_has(&dilemma->prompt->ready, id) && do_duty(dilemma, id, choice)) {
            return true;
        }
    }
    return false;
}

static PieceSet own_warriors(State state)
{
    PieceSet own = {0};
    FOR_EACH_WARRIOR (id, state) {
        if (warrior_commanded(state, id)) {
            piece_set_add(&own, id);
        }
    }
    return own;
}

static Choice choose_movement(const Dilemma *dilemma)
{
    const Knowhow *knowhow = knowhow_of(dilemma->state);
    const PieceSet own = own_warriors(dilemma->state);
    Choice choice;
    if (attempt(knowhow->first, dilemma, &choice) || onslaught_charge(dilemma, &own, &choice)) {
        return choice;
    }
    if (action_is(&dilemma->prompt->usual, "end-charges")) {
        return choice_usual(dilemma, "No other charge is worth making.");
    }
    if (attempt(knowhow->before_moves, dilemma, &choice) || move_next(dilemma, &choice) ||
        attempt(knowhow->after_moves, dilemma, &choice)) {
        return choice;
    }
    return choice_usual(dilemma, "Nobody has a better place to go.");
}

static Choice choose_extra_move(const Dilemma *dilemma)
{
    const PieceId id = piece_set_next(&dilemma->prompt->ready, NO_PIECE);
    Choice choice;
    if (id && warrior_of(dilemma->state, id)->turn.spent == 0 &&
        (onslaught_charge(dilemma, &dilemma->prompt->ready, &choice) ||
         do_duty(dilemma, id, &choice))) {
        return choice;
    }
    return choice_usual(dilemma, "That is far enough.");
}

/* The steps at which the usual answer is as good as any. */
static const char *reason_for_usual(const char *step)
{
    static const struct {
        const char *step, *why;
    } REASONS[] = {
        {"rout", "The game is not lost until the test is failed."},
        {"stand-up", "Warriors are safer on their feet."},
        {"halted-charge", "The charge is still worth finishing."},
        {"combat", "Every melee must be fought."},
        {"ready-weapons", "The usual weapons will serve."},
        {"aim-blows", "Blows at one enemy are likeliest to fell him."},
        {"strike", "A parry may stop the blow."},
        {"strike-prop", "It cannot strike back."},
        {"favour", "Any gift is welcome."},
        {"reins", "The wagon needs a driver."},
        {"settled", "Nothing can change the result now."},
    };
    for (int i = 0; i < COUNT_OF(REASONS); i++) {
        if (text_equal(REASONS[i].step, step)) {
            return REASONS[i].why;
        }
    }
    return "They are well enough placed as they stand.";
}

Choice mordheim_veteran(const Dilemma *dilemma)
{
    const State state = dilemma->state;
    if (step_is(state, &MOVEMENT_STEP)) {
        return choose_movement(dilemma);
    }
    if (step_is(state, &SHOOTING_STEP)) {
        return marksman_choose(dilemma);
    }
    if (step_is(state, &INTERCEPT_STEP)) {
        return onslaught_intercept(dilemma);
    }
    if (step_is(state, &URGE_STEP)) {
        return choose_extra_move(dilemma);
    }
    Choice choice;
    return attempt(knowhow_of(state)->own_steps, dilemma, &choice)
               ? choice
               : choice_usual(dilemma, reason_for_usual(dilemma->prompt->step));
}
