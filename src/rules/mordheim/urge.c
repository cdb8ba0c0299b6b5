#include "rules/mordheim/urge.h"

#include <string.h>

#include "base/text.h"
#include "rules/mordheim/charge.h"
#include "rules/mordheim/move.h"

static const char RULE[] = "M-NEC-5";

typedef struct {
    PieceId warrior;
} Urge;

static const Field URGE_ROWS[] = {{ONE(Urge, warrior), AS(FIELD_PIECE)}};

void urge_begin(Play *play, PieceId id)
{
    move_close_charges(play);
    Doings *turn = &warrior_to_change(play, id)->turn;
    turn->spent = 0;
    turn->move_over = turn->halted = turn->arrived = false;
    turn->charged = turn->charge_failed = turn->charge_barred = false;
    turn->urged = true;
    memset(&turn->stride, 0, sizeof turn->stride);
    ((Urge *)step_push(play, &URGE_STEP, warrior_side(play_state(play), id)))->warrior = id;
}

static PieceId urged(State state)
{
    return ((const Urge *)step_locals(state))->warrior;
}

static StepStatus finish(Play *play, const Action *action)
{
    (void)action;
    warrior_to_change(play, urged(play_state(play)))->turn.urged = false;
    return STEP_DONE;
}

/* It waits after the move too, so that a drop never runs on into the next turn's dice. */
static StepStatus run_urge(Play *play, Step *step)
{
    (void)step;
    const State state = play_state(play);
    return warrior_standing(state, urged(state)) ? STEP_WAITS : finish(play, NULL);
}

static const Verb *usual_verb(const Action *action)
{
    return action_is(action, MOVE_VERB.name) ? &MOVE_VERB : &CHARGE_VERB;
}

static bool check(State state, const Action *action, Preview *preview, Error *err)
{
    return action->pieces[0] == urged(state)
               ? usual_verb(action)->check(state, action, preview, err)
               : refuse(err, RULE, "Only %s moves again.", state_name(state, urged(state)));
}

static StepStatus perform(Play *play, const Action *action)
{
    return usual_verb(action)->perform(play, action);
}

static void fit_move(State state, const Aim *aim, Action *action, Error *why_short)
{
    MOVE_VERB.fit(state, aim, action, why_short);
}

static void shade(State state, const Action *stem, Marks *marks)
{
    usual_verb(stem)->shade(state, stem, marks);
}

static void prompt_urge(State state, Prompt *prompt)
{
    prompt_ask(prompt, RULE, "", "Drag it to a spot, or drop it on an enemy to charge.");
    TEXT_FORMAT(prompt->title, "%s moves again, up to %s.", state_name(state, urged(state)),
                state_length(state, warrior_move(state, urged(state))).text);
    if (move_check_able(state, (Party){.lead = urged(state)}, NULL)) {
        piece_set_add(&prompt->ready, urged(state));
    }
    prompt_usual(prompt, action_new("end", NO_PIECE, NO_PIECE), "Done");
}

static void offer_urge(State state, PieceId id, Offers *offers)
{
    if (id != urged(state)) {
        return;
    }
    Offer *move = offers_add(offers, GESTURE_MOVE, action_new("move", id, NO_PIECE), "Move");
    move->available = move_check_able(state, (Party){.lead = id}, &move->why_not);
    Offer *charge =
        offers_add(offers, GESTURE_TARGET, action_new("charge", id, NO_PIECE), "Charge");
    charge->targets = charge_targets(state, id, WAY_ANY);
    charge->available = piece_set_count(&charge->targets) > 0 ||
                        refuse(&charge->why_not, RULE, "No enemy is within that move.");
}

static bool verify_urge(State state, const Step *step)
{
    const PieceId id = ((const Urge *)step->locals)->warrior;
    for (const Step *below = state.game->steps; below < step; below++) {
        if (below->kind == step->kind && ((const Urge *)below->locals)->warrior == id) {
            return false;
        }
    }
    return is_warrior(state, id) && warrior_of(state, id)->turn.urged;
}

static const Verb MOVE = {.name = "move",
                          .usage = "move WARRIOR [climb|jump] X,Y[@LEVEL]...",
                          .pieces = {1, 1},
                          .words = {0, 1},
                          .points = {1, ACTION_MAX_POINTS},
                          .takes_levels = true,
                          .check = check,
                          .perform = perform,
                          .fit = fit_move,
                          .shade = shade};
static const Verb CHARGE = {.name = "charge",
                            .usage = "charge WARRIOR ENEMY [ENEMY] [climb|jump]",
                            .pieces = {2, 3},
                            .words = {0, 1},
                            .check = check,
                            .perform = perform,
                            .shade = shade};
static const Verb END = {.name = "end", .usage = "end", .perform = finish};
static const Verb *const VERBS[] = {&MOVE, &CHARGE, &END, NULL};

const StepDef URGE_STEP = {
    .name = "extra-move",
    .locals = FIELDS_OF(URGE_ROWS),
    .run = run_urge,
    .verify = verify_urge,
    .dialogue = {prompt_urge, offer_urge, VERBS},
};
