/* Ties the scenario's rules to Mordheim's hooks and to its Movement phase. */
#include "scenarios/the_pickup/the_pickup.h"

#include "base/text.h"
#include "rules/mordheim/mordheim.h"
#include "rules/mordheim/phases.h"
#include "scenarios/the_pickup/arrival.h"
#include "scenarios/the_pickup/aside.h"
#include "scenarios/the_pickup/bench.h"
#include "scenarios/the_pickup/damage.h"
#include "scenarios/the_pickup/deploy.h"
#include "scenarios/the_pickup/display.h"
#include "scenarios/the_pickup/drive.h"
#include "scenarios/the_pickup/ending.h"
#include "scenarios/the_pickup/errands.h"
#include "scenarios/the_pickup/relic.h"
#include "scenarios/the_pickup/roads.h"
#include "scenarios/the_pickup/sides.h"
#include "scenarios/the_pickup/umpiring.h"

static bool compile(Setup *setup, Error *err)
{
    TEXT_COPY(setup->side_choice, "The warband with the lower rating defends.");
    if (setup->table.width != inches(48) || setup->table.depth != inches(48)) {
        return fail(err, ERR_BAD_INPUT, "The Pickup is played on a table 48\" by 48\" (PU-1).");
    }
    return pickup_add_pieces(setup, err);
}

static void begin(Play *play)
{
    sides_settle(play);
    play_place(play, pickup_relic(play_state(play)), table_centre(&play->setup->table), 0);
    mordheim_schedule_turns(play, ATTACKER); /* PU-4 */
    step_push(play, &INFILTRATORS_STEP, ATTACKER);
    step_push(play, &INFILTRATORS_STEP, DEFENDER);
    defenders_begin(play);
}

static bool has_moves(State state, Side side)
{
    const PieceId *crew = pickup_of(state)->crew;
    const PieceId bearer = pickup_bearer(state);
    return (side == DEFENDER && pickup_wagon_in_play(state) &&
            (crew[SEAT_DRIVER] || crew[SEAT_PASSENGER])) ||
           (is_warrior(state, bearer) && warrior_side(state, bearer) == side) ||
           relic_first_lifter(state);
}

static void turn_began(Play *play)
{
    Pickup *pickup = pickup_to_change(play);
    pickup->relic_lifted = false;
    pickup->shifted = (PieceSet){0};
    pickup->wagon_moved = pickup->wagon_moved && play->game->active != DEFENDER;
    arrival_roll(play);
    ending_turn_began(play);
}

/* Only a passenger's own spell can fell him on the bench, and then he falls off it. */
static void lost_hold(Play *play, PieceId id)
{
    relic_drop(play, id);
    if (warrior_rides(play_state(play), id)) {
        bench_step_down(play, id);
    }
}

static const MordheimHooks HOOKS = {
    .burden = relic_burden,
    .has_moves = has_moves,
    .check_target = damage_check_target,
    .prop = damage_prop,
    .check_rider = bench_check_rider,
    .turn_began = turn_began,
    .lost_hold = lost_hold,
    .prop_wounded = damage_wounded,
    .turn_ended = ending_turn_ended,
    .routed = ending_routed,
    .relic = &(const Relic){"The remains of Templar Hurweiss", "PU-16"},
};

/* The next thing to be done about the relic, for a defender whose wagon can move. */
static const char *wagon_advice(State state)
{
    const PieceId bearer = pickup_bearer(state);
    if (pickup_loaded(state)) {
        return "Drag the wagon along its lane, and off any table edge to win.";
    }
    if (bearer && state_side(state, bearer) == DEFENDER) {
        return "Drop the relic's bearer onto the wagon to load it, before the wagon moves. Drag "
               "the "
               "wagon to drive it.";
    }
    return "Drag the wagon to drive it. Drop a warrior onto the relic to pick it up, or onto the "
           "wagon to board.";
}

static void advise(State state, Prompt *prompt, bool warriors_ready)
{
    if (drive_check_able(state, NULL)) {
        prompt_ask(prompt, "PU-8",
                   warriors_ready ? "Move your warriors and the wagon." : "Drive the wagon.",
                   wagon_advice(state));
    } else if (!warriors_ready || pickup_of(state)->fate != FATE_OPEN) {
        return;
    } else if (prompt->side == ATTACKER && pickup_wagon_in_play(state)) {
        TEXT_COPY(prompt->hint,
                  "Wreck the wagon to win: drop a warrior onto it to charge it, or shoot at it.");
    } else if (prompt->side == DEFENDER && state_on_table(state, pickup_relic(state))) {
        TEXT_COPY(prompt->hint,
                  "Drag a warrior to move him. Drop one onto the relic to pick it up; it "
                  "then goes 2\" a turn.");
    }
}

static void prompt_movement(State state, Prompt *prompt)
{
    const bool warriors_ready = piece_set_count(&prompt->ready) > 0;
    const PieceId lifter = relic_first_lifter(state);
    const PieceId bearer = pickup_bearer(state);
    const Action load = action_new("load", bearer, NO_PIECE);
    if (drive_check_able(state, NULL)) {
        piece_set_add(&prompt->ready, pickup_wagon(state));
    }
    if (lifter && pickup_of(state)->fate == FATE_OPEN) {
        offers_add(&prompt->offers, GESTURE_BUTTON, action_new("pick-up", lifter, NO_PIECE),
                   "%s picks up the relic", state_name(state, lifter));
    } else if (is_warrior(state, bearer) && LOAD_RELIC_VERB.check(state, &load, NULL, NULL)) {
        offers_add(&prompt->offers, GESTURE_BUTTON, load, "%s loads the relic",
                   state_name(state, bearer));
    }
    /* The charges are the more urgent thing to say. */
    if (!text_equal(prompt->rule, "M-MOVE-1")) {
        advise(state, prompt, warriors_ready);
    } else if (drive_check_able(state, NULL)) {
        TEXT_FORMAT(prompt->hint, "Any other move ends the charges. %s", wagon_advice(state));
    }
}

static void offer_movement(State state, PieceId id, Offers *offers)
{
    const bool defending = state.game->active == DEFENDER && state_side(state, id) == DEFENDER;
    if (id == pickup_wagon(state) && defending) {
        drive_offer(state, offers);
    } else if (is_warrior(state, id)) {
        if (warrior_check_own(state, id, NULL) && state_on_table(state, id)) {
            relic_offer(state, id, offers);
        }
        if (defending) {
            bench_offer(state, id, offers);
            errands_mark_wagon(state, id, offers);
        }
    }
}

static const Verb *const MOVEMENT_VERBS[] = {&ERRAND_MOVE_VERB,
                                             &BENCH_CHARGE_VERB,
                                             &LIFT_RELIC_VERB,
                                             &LOWER_RELIC_VERB,
                                             &LOAD_RELIC_VERB,
                                             &BOARD_VERB,
                                             &GET_OFF_VERB,
                                             &CHANGE_SEAT_VERB,
                                             &DRIVE_VERB,
                                             &TURN_WAGON_VERB,
                                             NULL};

static const StepExtension EXTENSIONS[] = {
    {&MOVEMENT_STEP, {prompt_movement, offer_movement, MOVEMENT_VERBS}},
    {&ROUT_STEP, {.prompt = ending_prompt_rout, .verbs = ENDING_ROUT_VERBS}},
};

static const StepDef *const STEPS[] = {&DEFENDERS_STEP, &ATTACKERS_STEP, &INFILTRATORS_STEP,
                                       &ARRIVAL_STEP,   &ASIDE_STEP,     &WAGON_INJURY_STEP,
                                       &REINS_STEP,     &SETTLED_STEP,   NULL};

static const OptionDef OPTIONS[] = {{
    .key = "turn_limit",
    .label = "Turn limit",
    .help = "After this many turns each, an undecided game goes to the attacker.",
    .high = 100,
    .zero_is_off = true,
}};

const ScenarioRules THE_PICKUP = {
    .module =
        {
            .id = "the-pickup",
            .steps = STEPS,
            .options = OPTIONS,
            .option_count = COUNT_OF(OPTIONS),
            .state = FIELDS_OF(PICKUP_FIELDS),
            .begin = begin,
            .verify = pickup_verify,
            .describe = pickup_describe,
            .describe_piece = pickup_describe_piece,
            .report = pickup_report,
            .umpiring = &PICKUP_UMPIRING,
        },
    .system = &MORDHEIM,
    .side_keys = {[ATTACKER] = "attacker", [DEFENDER] = "defender"},
    .concession_rule = "PU-14",
    .assured_winner = ending_assured_winner,
    .hooks = &HOOKS,
    .extensions = EXTENSIONS,
    .extension_count = COUNT_OF(EXTENSIONS),
    .compile = compile,
    .survey = roads_survey,
    .needs = roads_needs,
    .diagram = roads_diagram,
};
