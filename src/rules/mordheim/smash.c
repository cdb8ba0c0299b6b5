#include "rules/mordheim/smash.h"

#include "base/text.h"
#include "rules/mordheim/strike.h"
#include "rules/mordheim/target.h"

typedef struct {
    PieceId warrior;
} Smash;

static const Field SMASH_ROWS[] = {{ONE(Smash, warrior), AS(FIELD_PIECE)}};

static PieceId prop_in_reach(State state, PieceId id)
{
    const bool is_free =
        warrior_check_able(state, id, NULL) && warrior_standing_opponents(state, id) == 0;
    return is_free ? target_prop_touched(state, id) : NO_PIECE;
}

bool smash_next(Play *play)
{
    const State state = play_state(play);
    FOR_EACH_WARRIOR (id, state) {
        if (!warrior_of(state, id)->turn.fought && prop_in_reach(state, id)) {
            ((Smash *)step_push(play, &SMASH_STEP, warrior_side(state, id)))->warrior = id;
            return true;
        }
    }
    return false;
}

static Strike waiting_strike(State state)
{
    const PieceId id = ((const Smash *)step_locals(state))->warrior;
    return blows_strike_at(state, id, prop_in_reach(state, id));
}

static StepStatus answer(Play *play, const Action *action)
{
    const Strike strike = waiting_strike(play_state(play));
    warrior_to_change(play, strike.attacker)->turn.fought = true;
    if (!action || action_is(action, "strike")) {
        strike_begin(play, strike);
    }
    return STEP_DONE;
}

static StepStatus run_smash(Play *play, Step *step)
{
    return play->game->asks[step->side] ? STEP_WAITS : answer(play, NULL);
}

static bool check_strike(State state, const Action *action, Preview *preview, Error *err)
{
    (void)action;
    (void)err;
    if (preview) {
        blows_preview(state, waiting_strike(state), preview);
    }
    return true;
}

static void prompt_smash(State state, Prompt *prompt)
{
    const Strike strike = waiting_strike(state);
    Prop prop = {.rule = ""};
    target_is_prop(state, strike.target, &prop);
    prompt_ask(prompt, prop.rule, "", "It does not strike back.");
    TEXT_FORMAT(prompt->title, "%s is touching %s. Strike?", state_name(state, strike.attacker),
                state_name(state, strike.target));
    prompt_usual(prompt, action_new("strike", NO_PIECE, NO_PIECE), "Strike");
    offers_add(&prompt->offers, GESTURE_BUTTON, action_new("decline", NO_PIECE, NO_PIECE),
               "Leave it be");
}

static bool verify_smash(State state, const Step *step)
{
    const PieceId id = ((const Smash *)step->locals)->warrior;
    return is_warrior(state, id) && prop_in_reach(state, id) && step == step_top(state);
}

static const Verb STRIKE = {
    .name = "strike", .usage = "strike", .check = check_strike, .perform = answer};
static const Verb DECLINE = {.name = "decline", .usage = "decline", .perform = answer};
static const Verb *const VERBS[] = {&STRIKE, &DECLINE, NULL};

const StepDef SMASH_STEP = {
    .name = "strike-prop",
    .locals = FIELDS_OF(SMASH_ROWS),
    .run = run_smash,
    .verify = verify_smash,
    .dialogue = {.prompt = prompt_smash, .verbs = VERBS},
};
