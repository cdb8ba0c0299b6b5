#include "scenarios/escalation/opening.h"

#include "base/text.h"
#include "rules/warmaster/steps.h"
#include "rules/warmaster/warmaster.h"
#include "scenarios/escalation/forage.h"

typedef struct {
    bool rolled;
} FirstTurn;

static const Field FIRST_TURN_ROWS[] = {{ONE(FirstTurn, rolled), AS(FIELD_BOOL)}};

static StepStatus roll_off(Play *play, Step *step)
{
    FirstTurn *first = (FirstTurn *)step->locals;
    if (!first->rolled) {
        first->rolled = true;
        step->side = play_roll_for(play, "ES-5", "the roll");
    }
    return STEP_WAITS;
}

static bool check_go(State state, const Action *action, Preview *preview, Error *err)
{
    (void)state;
    (void)preview;
    return action_has_word(action, "first") || action_has_word(action, "second") ||
           fail(err, ERR_SYNTAX, "Write it as: go first|second");
}

static StepStatus go(Play *play, const Action *action)
{
    const Side winner = game_decider(play->game);
    step_push(play, &TABLE_EDGE_STEP,
              action_has_word(action, "first") ? winner : side_other(winner));
    return STEP_DONE;
}

static Action worded(const char *verb, const char *word)
{
    Action action = action_new(verb, NO_PIECE, NO_PIECE);
    action_add_word(&action, word);
    return action;
}

static void prompt_first_turn(State state, Prompt *prompt)
{
    (void)state;
    prompt_ask(prompt, "ES-5", "You won the roll. Who goes first?",
               "The first player picks a long edge, deploys first and takes the first turn.");
    prompt_usual(prompt, worded("go", "first"), "We go first");
    offers_add(&prompt->offers, GESTURE_BUTTON, worded("go", "second"), "They go first");
}

static Edge edge_named(const Action *action)
{
    return action_has_word(action, "north") ? EDGE_NORTH : EDGE_SOUTH;
}

static bool check_edge(State state, const Action *action, Preview *preview, Error *err)
{
    if (!action_has_word(action, "north") && !action_has_word(action, "south")) {
        return refuse(err, "ES-5", "Pick a long edge: north or south.");
    }
    if (preview) {
        const Entry entry = forage_entry(&state.setup->table, edge_named(action), 0, 1);
        deploy_show_zone(state, entry.ends, ROLE_ZONE, &preview->marks);
        TEXT_FORMAT(preview->summary, "Deploy along the %s edge", EDGE_NAMES[entry.edge]);
    }
    return true;
}

static StepStatus take_edge(Play *play, const Action *action)
{
    const Side first = game_decider(play->game);
    war_schedule_turns(play, first, edge_named(action));
    step_push(play, &VANGUARD_STEP, side_other(first));
    step_push(play, &VANGUARD_STEP, first);
    return STEP_DONE;
}

static void prompt_edge(State state, Prompt *prompt)
{
    (void)state;
    prompt_ask(prompt, "ES-5", "Pick your edge.",
               "Your Advance Element deploys within 20 cm of it, and the enemy's opposite.");
    prompt_usual(prompt, worded("edge", "south"), "South edge");
    offers_add(&prompt->offers, GESTURE_BUTTON, worded("edge", "north"), "North edge");
}

/* With no room, it marches in later like any other Section. */
static StepStatus deploy_vanguard(Play *play, Step *step)
{
    const State state = play_state(play);
    const PieceId leader = forage_of(state)->vanguards[step->side];
    if (!section_deploy(
            play, leader,
            forage_entry(&state.setup->table, war_of(state)->homes[step->side], 0, 1))) {
        play_piece_event(play, "section_delayed", leader, "ES-5",
                         "There is no room for the Section of %s", state_name(state, leader));
    }
    return STEP_DONE;
}

static const Verb GO = {
    .name = "go", .usage = "go first|second", .words = {1, 1}, .check = check_go, .perform = go};
static const Verb EDGE = {.name = "edge",
                          .usage = "edge north|south",
                          .words = {1, 1},
                          .check = check_edge,
                          .perform = take_edge};
static const Verb *const FIRST_TURN_VERBS[] = {&GO, NULL};
static const Verb *const EDGE_VERBS[] = {&EDGE, NULL};

const StepDef FIRST_TURN_STEP = {.name = "first-turn",
                                 .role = STEP_OPENING,
                                 .locals = FIELDS_OF(FIRST_TURN_ROWS),
                                 .run = roll_off,
                                 .dialogue = {prompt_first_turn, NULL, FIRST_TURN_VERBS}};
const StepDef TABLE_EDGE_STEP = {
    .name = "table-edge", .role = STEP_OPENING, .dialogue = {prompt_edge, NULL, EDGE_VERBS}};
static bool verify_vanguard(State state, const Step *step)
{
    (void)step;
    return step_pending(state, &WAR_TURN_STEP);
}

const StepDef VANGUARD_STEP = {.name = "advance-element",
                               .role = STEP_SET_UP,
                               .verify = verify_vanguard,
                               .run = deploy_vanguard};
