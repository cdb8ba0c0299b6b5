#include "scenarios/plain/plain.h"

#include "base/text.h"
#include "rules/warmaster/deploy.h"
#include "rules/warmaster/escort.h"
#include "rules/warmaster/hooks.h"
#include "rules/warmaster/touch.h"
#include "rules/warmaster/victory.h"
#include "rules/warmaster/warmaster.h"
#include "scenarios/plain/pitched.h"

/* The side's units and characters that the Plan places, if only by one stand; or the others. */
static PieceSet members_of(State state, Side side, bool planned)
{
    PieceSet all = {0}, placed = {0};
    for (PieceId id = army_of(state, side)->first; id <= army_of(state, side)->last; id++) {
        const PieceId member = is_character(state, id) ? id : unit_of(state, id);
        piece_set_add(setup_fixes(state.setup, id) ? &placed : &all, member);
    }
    FOR_EACH_PIECE (id, &placed) {
        piece_set_remove(&all, id);
    }
    return planned ? placed : all;
}

static bool muster(Play *play, Side side, bool planned)
{
    const PieceSet members = members_of(play_state(play), side, planned);
    if (!planned) {
        const Point rear =
            pose_offset(pitched_front(play->setup, side), (Point){0, DEPLOY_DEPTH}).at;
        return deploy_put(play, &members, (Entry){pitched_home(play->setup, side), {rear, rear}});
    }
    bool room = true;
    FOR_EACH_PIECE (id, &members) {
        room = room && deploy_put_as_planned(play, id);
    }
    return room;
}

static void survey(const Setup *setup, Terms *terms)
{
    pitched_survey(setup, muster, terms);
}

static StepStatus offer_deployment(Play *play, Step *step)
{
    const PieceSet members = members_of(play_state(play), step->side, false);
    if (piece_set_count(&members)) {
        deploy_offer(play, &members);
    }
    return STEP_DONE;
}

static const StepDef DRAW_UP_STEP = {
    .name = "draw-up", .role = STEP_SET_UP, .run = offer_deployment};
static const StepDef *const STEPS[] = {&DRAW_UP_STEP, NULL};

static void begin(Play *play)
{
    const Side first = pitched_first_side(play);
    pitched_muster(play, muster);
    touch_refresh(play);
    escort_settle(play);
    war_schedule_turns(play, first, pitched_home(play->setup, first));
    step_push(play, &DRAW_UP_STEP, side_other(first));
    step_push(play, &DRAW_UP_STEP, first);
}

static const char *deployment_rule(State state)
{
    (void)state;
    return "PL-1";
}

static void time_ran_out(Play *play)
{
    const State state = play_state(play);
    const double points[SIDE_SLOTS] = {0, victory_points(state, SIDE_FIRST),
                                       victory_points(state, SIDE_SECOND)};
    char measure[LINE_SIZE];
    TEXT_FORMAT(measure, "Victory Points: red %.0f, blue %.0f.", points[SIDE_FIRST],
                points[SIDE_SECOND]);
    pitched_call_time(play, points, measure);
}

static const WarHooks HOOKS = {.remnants_count = true,
                               .ending_rule = "W-END-2",
                               .deployment_rule = deployment_rule,
                               .time_ran_out = time_ran_out};

const ScenarioRules PLAIN_WARMASTER = {
    .module = {.id = "plain",
               .steps = STEPS,
               .options = PITCHED_COLOUR_OPTIONS,
               .option_count = PITCHED_OPTION_COUNT,
               .begin = begin},
    .system = &WARMASTER,
    .side_keys = {[SIDE_FIRST] = "red", [SIDE_SECOND] = "blue"},
    .hooks = &HOOKS,
    .survey = survey,
    PITCHED_RULES,
};
