/* Ties the scenario's rules to the hooks and steps of Warmaster. */
#include "scenarios/escalation/escalation.h"

#include "core/view.h"
#include "rules/warmaster/hooks.h"
#include "rules/warmaster/steps.h"
#include "rules/warmaster/warmaster.h"
#include "scenarios/escalation/forage.h"
#include "scenarios/escalation/gathering.h"
#include "scenarios/escalation/layout.h"
#include "scenarios/escalation/opening.h"
#include "scenarios/escalation/parade.h"
#include "scenarios/escalation/sections.h"

/* The first Hero, or failing that a Wizard. */
static PieceId usual_vanguard(State state, Side side)
{
    PieceId found = NO_PIECE;
    FOR_EACH_SECTION(id, state, side)
    {
        if (is_kind(state, id, TROOP_HERO)) {
            return id;
        }
        found = is_kind(state, id, TROOP_WIZARD) ? id : found;
    }
    return found;
}

static void begin(Play *play)
{
    FOR_EACH_SIDE (side) {
        sections_fill(play, side);
        forage_to_change(play)->vanguards[side] = usual_vanguard(play_state(play), side);
    }
    step_push(play, &FIRST_TURN_STEP, SIDE_FIRST);
    step_push(play, &SECTIONS_STEP, SIDE_SECOND);
    step_push(play, &SECTIONS_STEP, SIDE_FIRST);
}

static void describe(const View *view, Scene *scene)
{
    const State state = view_state(view);
    if (state.game->result.over) {
        return;
    }
    if (step_is(state, &SECTIONS_STEP)) {
        parade_describe(state, game_decider(state.game), &scene->marks);
    } else {
        gathering_describe(state, scene);
    }
}

static void describe_piece(const View *view, PieceId piece, Card *card)
{
    const State state = view_state(view);
    if (is_character(state, piece) && !piece_set_has(&forage_of(state)->arrived, piece)) {
        CardLine *line = card_add_news(card, "Section", "ES-3", "%s", "");
        section_describe(state, piece, line->value, sizeof line->value);
    }
}

static const char *deployment_rule(State state)
{
    return state.game->active ? "ES-7" : "ES-5";
}

static const WarHooks HOOKS = {
    .ending_rule = "ES-9", .deployment_rule = deployment_rule, .turn_ended = gathering_roll};

static const StepExtension EXTENSIONS[] = {{&WAR_DEPLOY_STEP, {.prompt = gathering_prompt}}};

static const StepDef *const STEPS[] = {&SECTIONS_STEP, &FIRST_TURN_STEP, &TABLE_EDGE_STEP,
                                       &VANGUARD_STEP, &GATHERING_STEP,  NULL};

static const OptionDef OPTIONS[] = {{"turn_limit", "Turn limit", "After it, Victory Points decide.",
                                     0, 100, 0, .zero_is_off = true}};

const ScenarioRules ESCALATION = {
    .module =
        {
            .id = "escalation",
            .steps = STEPS,
            .options = OPTIONS,
            .option_count = COUNT_OF(OPTIONS),
            .state = FIELDS_OF(FORAGE_FIELDS),
            .begin = begin,
            .verify = forage_verify,
            .describe = describe,
            .describe_piece = describe_piece,
        },
    .system = &WARMASTER,
    .side_keys = {[SIDE_FIRST] = "red", [SIDE_SECOND] = "blue"},
    .concession_rule = "W-END-1",
    .hooks = &HOOKS,
    .extensions = EXTENSIONS,
    .extension_count = COUNT_OF(EXTENSIONS),
    .read_special = forage_read_approaches,
    .compile = forage_compile,
    .survey = forage_survey,
    .needs = forage_needs,
    .diagram = forage_diagram,
};
