/* The Combat phase, in which the active side picks each engagement in turn (W-COM-1, 15 and 18). */
#include "base/text.h"
#include "rules/warmaster/fighting.h"
#include "rules/warmaster/loss.h"
#include "rules/warmaster/steps.h"
#include "rules/warmaster/touch.h"
#include "rules/warmaster/victory.h"

enum { MOST_BUTTONS = 3 };

/* The most that any unit of its engagement has fought. */
static int rounds_fought(State state, UnitId unit)
{
    const PieceSet engagement = touch_engagement(state, unit);
    int most = 0;
    FOR_EACH_PIECE (id, &engagement) {
        most = int_max(most, status_of(state, id)->turn.rounds);
    }
    return most;
}

static bool is_due(State state, UnitId unit)
{
    return status_of(state, unit)->engaged && rounds_fought(state, unit) < MOST_ROUNDS;
}

static StepStatus run(Play *play, Step *step)
{
    (void)step;
    const State state = play_state(play);
    if (victory_test(play)) {
        return STEP_DONE;
    }
    bool any = false;
    FOR_EACH_UNIT (unit, state, SIDE_NONE) {
        const Doings *turn = &status_of(state, unit)->turn;
        if (!is_due(state, unit)) {
            continue;
        }
        any = true;
        /* A second round, or the combat that an advance began, comes at once. */
        if (turn->rounds || turn->advanced) {
            fighting_begin_round(play, unit);
            return STEP_GOES_ON;
        }
    }
    if (any) {
        return STEP_WAITS;
    }
    loss_clear_tallies(play);
    return STEP_DONE;
}

/* The active side's first unit in the same engagement. */
static UnitId own_unit_in(State state, UnitId unit)
{
    const PieceSet engagement = touch_engagement(state, unit);
    FOR_EACH_UNIT (own, state, state.game->active) {
        if (piece_set_has(&engagement, own) && unit_touches_enemy(state, own)) {
            return own;
        }
    }
    return unit;
}

static bool check_fight(State state, const Action *action, Preview *preview, Error *err)
{
    const UnitId unit = unit_of(state, action->pieces[0]);
    if (!unit || !is_due(state, unit)) {
        return refuse(err, "W-COM-1", "%s has no combat to fight now.",
                      state_name(state, action->pieces[0]));
    }
    if (preview) {
        const PieceSet engagement = touch_engagement(state, unit);
        const UnitId own = own_unit_in(state, unit);
        FOR_EACH_PIECE (id, &engagement) {
            const Layout layout = layout_of(state, id);
            layout_outline(state, &layout, ROLE_ATTACK, LENGTH_CM / 2, &preview->marks);
        }
        TEXT_FORMAT(preview->summary, "The combat of %s", state_name(state, own));
        fighting_foresee(state, own, preview);
    }
    return true;
}

static StepStatus fight(Play *play, const Action *action)
{
    fighting_begin_round(play, unit_of(play_state(play), action->pieces[0]));
    return STEP_GOES_ON;
}

static void prompt_combat(State state, Prompt *prompt)
{
    prompt_ask(prompt, "W-COM-1", "Fight each combat.",
               "Point at a ringed unit to see the odds, and click it to fight.");
    FOR_EACH_UNIT (unit, state, prompt->side) {
        if (!is_due(state, unit)) {
            continue;
        }
        unit_mark(state, unit, &prompt->ready);
        if (own_unit_in(state, unit) == unit && prompt->offers.count < MOST_BUTTONS) {
            offers_add(&prompt->offers, GESTURE_BUTTON,
                       action_new("fight", unit_lead(state, unit), NO_PIECE), "Fight: %s",
                       state_name(state, unit));
        }
    }
    prompt->usual = prompt->offers.offers[0].action;
}

static void offer_fight(State state, PieceId id, Offers *offers)
{
    if (unit_of(state, id) && is_due(state, unit_of(state, id))) {
        offers_add(offers, GESTURE_BUTTON, action_new("fight", id, NO_PIECE), "Fight");
    }
}

static bool verify(State state, const Step *step)
{
    bool any = step != step_top(state);
    FOR_EACH_UNIT (unit, state, step->side) {
        any = any || is_due(state, unit);
    }
    return any;
}

static const Verb FIGHT = {.name = "fight",
                           .usage = "fight UNIT",
                           .pieces = {1, 1},
                           .check = check_fight,
                           .perform = fight};
static const Verb *const VERBS[] = {&FIGHT, NULL};

const StepDef WAR_COMBAT_STEP = {.name = "combat",
                                 .role = STEP_PHASE,
                                 .run = run,
                                 .dialogue = {prompt_combat, offer_fight, VERBS},
                                 .verify = verify};
