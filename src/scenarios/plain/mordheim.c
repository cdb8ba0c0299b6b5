#include "scenarios/plain/plain.h"

#include "base/text.h"
#include "rules/mordheim/battle.h"
#include "rules/mordheim/footing.h"
#include "rules/mordheim/mordheim.h"
#include "rules/mordheim/phases.h"
#include "rules/mordheim/placing.h"
#include "scenarios/plain/pitched.h"

enum { INTERVAL = 3 * LENGTH_INCH / 2 };

static bool check_place(State state, PieceId id, Place place, Error *err)
{
    const Shape base = shape_disc(place.at, state_radius(state, id));
    if (!plan_zone_holds(&state.setup->plan, state_side(state, id), &base)) {
        return refuse(err, "PL-1", "%s must be wholly in the shaded zone.", state_name(state, id));
    }
    return footing_check_pose(state, id, pose_at(place, 0), "PL-1", err);
}

static bool put(Play *play, PieceId id, PlaceCheck check, Pose wanted)
{
    const Table *table = &play->setup->table;
    wanted.at = box_clamp(table_box(table), wanted.at);
    wanted.level = table_level_at(table, wanted.at, wanted.level);
    /* Close by first, where the search is finer; and on the ground if the floor is full. */
    const Length limits[] = {inches(8), table->width + table->depth};
    for (int i = 0; i < COUNT_OF(limits); i++, wanted.level = 0) {
        if (placing_nearest_aloft(play_state(play), id, check, pose_place(wanted), limits[i],
                                  &wanted.at)) {
            play_pose(play, id, wanted);
            return true;
        }
    }
    return false;
}

/* Those who deploy make a loose line along the front of the zone. */
static bool muster(Play *play, Side side, bool planned)
{
    const State state = play_state(play);
    const Pose front = pitched_front(state.setup, side);
    int count = 0;
    FOR_EACH_WARRIOR (id, state) {
        if (!warrior_enlisted(state, id, side) || setup_fixes(state.setup, id) != planned) {
            continue;
        }
        const Point file = {int_zigzag(count) * INTERVAL, LENGTH_INCH};
        count++;
        if (!(planned ? put(play, id, placing_can_stand, state.setup->plan.placements[id].pose)
                      : put(play, id, check_place, pose_offset(front, file)))) {
            return false;
        }
    }
    return true;
}

static void survey(const Setup *setup, Terms *terms)
{
    pitched_survey(setup, muster, terms);
}

static bool check_deploying(State state, PieceId id, Error *err)
{
    if (!warrior_enlisted(state, id, step_top(state)->side)) {
        return refuse(err, "PL-1", "%s is not yours to place now.", state_name(state, id));
    }
    return !setup_fixes(state.setup, id) ||
           refuse(err, "PL-2", "%s starts where the scenario has placed him.",
                  state_name(state, id));
}

static PieceSet deploying(State state)
{
    PieceSet warriors = {0};
    FOR_EACH_WARRIOR (id, state) {
        if (check_deploying(state, id, NULL)) {
            piece_set_add(&warriors, id);
        }
    }
    return warriors;
}

static StepStatus run_deployment(Play *play, Step *step)
{
    (void)step;
    const PieceSet warriors = deploying(play_state(play));
    return piece_set_count(&warriors) ? STEP_WAITS : STEP_DONE;
}

static bool judge_place(State state, const Action *action, Preview *preview, Error *err)
{
    return check_deploying(state, action->pieces[0], err) &&
           placing_check_aloft(state, check_place, action, preview, err);
}

static void fit_place(State state, const Aim *aim, Action *action, Error *why_short)
{
    const Box zone =
        plan_zone_bounds(&state.setup->plan, step_top(state)->side, &state.setup->table);
    placing_fit_aloft(state, check_place, (Place){aim->at, aim->level},
                      (Place){box_clamp(zone, aim->at), 0}, action, why_short);
}

static void prompt_deployment(State state, Prompt *prompt)
{
    prompt_ask(prompt, "PL-1", "Deploy your warband.",
               "Drag warriors within your zone, or accept them as they stand.");
    prompt->ready = deploying(state);
    prompt_usual(prompt, action_new("accept", NO_PIECE, NO_PIECE), "Accept");
}

static void offer_deployment(State state, PieceId id, Offers *offers)
{
    if (warrior_enlisted(state, id, step_top(state)->side)) {
        placing_offer(offers, id, "Place");
        Offer *offer = &offers->offers[offers->count - 1];
        offer->available = check_deploying(state, id, &offer->why_not);
    }
}

static const Verb PLACE = {PLACE_VERB_FORM, .takes_levels = true, .check = judge_place,
                           .perform = placing_perform, .fit = fit_place};
static const Verb *const VERBS[] = {&PLACE, &STEP_ACCEPT, NULL};
static const StepDef DEPLOY_STEP = {.name = "deploy",
                                    .role = STEP_SET_UP,
                                    .run = run_deployment,
                                    .dialogue = {prompt_deployment, offer_deployment, VERBS}};
static const StepDef *const STEPS[] = {&DEPLOY_STEP, NULL};

static void begin(Play *play)
{
    const Side first = pitched_first_side(play);
    pitched_muster(play, muster);
    mordheim_schedule_turns(play, first);
    step_push(play, &DEPLOY_STEP, side_other(first));
    step_push(play, &DEPLOY_STEP, first);
}

static void turn_ended(Play *play)
{
    const State state = play_state(play);
    if (!pitched_time_is_up(state)) {
        return;
    }
    double standing[SIDE_SLOTS];
    char measure[LINE_SIZE] = "Out of action:";
    FOR_EACH_SIDE (side) {
        const Losses losses = rout_losses(state, side);
        standing[side] = -(double)losses.lost / losses.size;
        TEXT_APPEND(measure, " %s %d of %d%s", state.setup->sides[side].key, losses.lost,
                    losses.size, side == SIDE_FIRST ? "," : ".");
    }
    pitched_call_time(play, standing, measure);
}

static const MordheimHooks HOOKS = {.turn_ended = turn_ended};

const ScenarioRules PLAIN_MORDHEIM = {
    .module = {.id = "plain",
               .steps = STEPS,
               .options = PITCHED_OPTIONS,
               .option_count = PITCHED_OPTION_COUNT,
               .begin = begin},
    .system = &MORDHEIM,
    .side_keys = {[SIDE_FIRST] = "attacker", [SIDE_SECOND] = "defender"},
    .hooks = &HOOKS,
    .survey = survey,
    PITCHED_RULES,
};
