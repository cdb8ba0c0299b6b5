/* Ties the scenario's rules to the hooks and steps of Dux Britanniarum. */
#include "scenarios/take_the_cannon/take_the_cannon.h"

#include "rules/dux/deployment.h"
#include "rules/dux/dux.h"
#include "rules/dux/steps.h"
#include "scenarios/take_the_cannon/display.h"
#include "scenarios/take_the_cannon/guns.h"
#include "scenarios/take_the_cannon/layout.h"
#include "scenarios/take_the_cannon/outcome.h"
#include "scenarios/take_the_cannon/umpiring.h"

static void draw_up(Play *play, Side side)
{
    const State state = play_state(play);
    const Works *works = works_of(state);
    const Box zone = works->zones[side];
    int index = 0;
    for (PieceId id = 1; id <= state.setup->piece_count; id++) {
        if (is_group(state, id) && state_side(state, id) == side && !gun_of(state, id)) {
            const Point at =
                index < works->position_counts[side]
                    ? works->positions[side][index++]
                    : point_nearest(vec_between(vec_of(zone.min), vec_of(zone.max), 0.5));
            deployment_put(play, id, (Pose){at, 0, side == ATTACKER ? ANGLE_FULL_TURN / 2 : 0},
                           zone);
        }
    }
    deployment_put_nobles(play, side, zone);
}

static void begin(Play *play)
{
    const State state = play_state(play);
    const Works *works = works_of(state);
    FOR_EACH_GUN (gun, state) {
        play_place(play, gun->piece, gun->at, 0);
        deployment_put_anywhere(play, gun->crew, siege_crew_pose(works, gun));
    }
    draw_up(play, DEFENDER);
    draw_up(play, ATTACKER);
    dux_schedule_turns(play);
    step_push(play, &OPENING_SHOTS_STEP, DEFENDER);
    deployment_offer(play, ATTACKER, works->zones[ATTACKER]);
    deployment_offer(play, DEFENDER, works->zones[DEFENDER]);
}

static bool check_closing(State state, Side side, Error *err)
{
    (void)state;
    return side == DEFENDER || refuse(err, "D-SET-2", "Only the defender may close ranks.");
}

static bool may_leave(State state, Side side)
{
    (void)state;
    return side == ATTACKER;
}

static void foresee(State state, const Band *band, Pose end, bool leaves, Preview *preview)
{
    guns_foresee(state, band->members[0], band_block(state, band, end), preview);
    if (leaves) {
        outcome_foresee_leaving(state, band, preview);
    }
}

static void moved(Play *play, PieceId group, Point from)
{
    outcome_note_raider(play, group, from);
    guns_crew_moved(play, group);
}

static void turn_ended(Play *play)
{
    guns_load(play);
    outcome_turn_ended(play);
}

static const DuxHooks HOOKS = {
    .deployment_rule = "D-SET-2",
    .check_closing = check_closing,
    .may_leave = may_leave,
    .foresee = foresee,
    .shade = guns_shade_leash,
    .has_shot = guns_have_shot,
    .moved = moved,
    .broke = guns_crew_broke,
    .departed = outcome_departed,
    .settled = outcome_settled,
    .turn_ended = turn_ended,
};

static void prompt_orders(State state, Prompt *prompt)
{
    guns_prompt(state, prompt);
    outcome_prompt(state, prompt);
}

static const Verb *const ORDERS_VERBS[] = {&FIRE_VERB, &MARCH_HOME_VERB, &CALL_OFF_VERB, NULL};

static const StepExtension EXTENSIONS[] = {
    {&DUX_ORDERS_STEP, {prompt_orders, guns_offer, ORDERS_VERBS}},
    {&DUX_LEFTOVERS_STEP, {.prompt = outcome_prompt, .verbs = ORDERS_VERBS}},
};

static const StepDef *const STEPS[] = {&OPENING_SHOTS_STEP, &PURSUIT_STEP, NULL};

static const OptionDef OPTIONS[] = {
    {"guns", "Guns", "With three, the attacker has another group.", 2, SIEGE_MAX_GUNS, .usual = 2},
    {"reload_turns", "Turns to reload", "Of undisturbed loading between shots.", 1, 12, .usual = 4},
    {"max_shots", "Shots a gun", "The opening shot is one of them.", 1, 8, .usual = 2},
    {"crew_size", "Gunners in a crew", "They fight as militia.", 1, 8, .usual = 4},
    {"crew_leash", "Crew's leash, in inches", "A crew farther from its gun has fled.", 1, 24,
     .usual = 6},
    {"turn_limit", "Turn limit", "After it, the guns that are out decide.", 0, 100, 0,
     .zero_is_off = true},
};

const ScenarioRules TAKE_THE_CANNON = {
    .module =
        {
            .id = "take-the-cannon",
            .steps = STEPS,
            .options = OPTIONS,
            .option_count = COUNT_OF(OPTIONS),
            .state = FIELDS_OF(SIEGE_FIELDS),
            .begin = begin,
            .verify = siege_verify,
            .describe = siege_describe,
            .describe_piece = siege_describe_piece,
            .umpiring = &SIEGE_UMPIRING,
        },
    .system = &DUX,
    .side_keys = {[ATTACKER] = "attacker", [DEFENDER] = "defender"},
    .concession_rule = "TC-8",
    .hooks = &HOOKS,
    .extensions = EXTENSIONS,
    .extension_count = COUNT_OF(EXTENSIONS),
    .read_special = siege_read_works,
    .heeds_zones = true,
    .follow_plan = siege_follow_plan,
    .survey = siege_survey,
    .needs = siege_needs,
    .diagram = siege_diagram,
    .quote = siege_quote,
};
