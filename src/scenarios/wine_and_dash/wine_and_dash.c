/* Ties the scenario's rules to Mordheim's hooks and to its Movement phase. */
#include "scenarios/wine_and_dash/wine_and_dash.h"

#include "base/text.h"
#include "rules/mordheim/mordheim.h"
#include "rules/mordheim/move.h"
#include "rules/mordheim/phases.h"
#include "scenarios/wine_and_dash/carrying.h"
#include "scenarios/wine_and_dash/display.h"
#include "scenarios/wine_and_dash/intruders.h"
#include "scenarios/wine_and_dash/layout.h"
#include "scenarios/wine_and_dash/lifting.h"
#include "scenarios/wine_and_dash/raid.h"
#include "scenarios/wine_and_dash/steps.h"

static bool compile(Setup *setup, Error *err)
{
    if (setup->table.width != inches(48) || setup->table.depth != inches(48)) {
        return fail(err, ERR_BAD_INPUT, "Wine and Dash is played on a table 48\" by 48\" (WD-1).");
    }
    return raid_add_pieces(setup, err);
}

static void begin(Play *play)
{
    barrels_lay_out(play);
    mordheim_schedule_turns(play, ATTACKER); /* WD-6 */
    step_push(play, &SENTRIES_STEP, DEFENDER);
    step_push(play, &GROUPS_STEP, ATTACKER);
    step_push(play, &MARKERS_STEP, ATTACKER);
    step_push(play, &BARRELS_STEP, DEFENDER);
}

static bool first_halt(State state, PieceId mover, const Path *path, Halt *halt)
{
    if (!is_warrior(state, mover)) {
        return intruders_first_barrel(state, mover, path, halt);
    }
    return state_side(state, mover) == DEFENDER ? intruders_first_sighting(state, mover, path, halt)
                                                : carrying_first_exit(state, mover, path, halt);
}

static void halted(Play *play, PieceId mover, PieceId cause)
{
    if (is_warrior(play_state(play), mover)) {
        intruders_unmask(play, mover, cause);
    } else {
        reveal_begin(play, mover, "WD-9");
    }
}

static PieceId first_carrier(State state)
{
    FOR_EACH_WARRIOR (id, state) {
        if (raid_load(state, id)) {
            return id;
        }
    }
    return NO_PIECE;
}

static bool has_moves(State state, Side side)
{
    return side == ATTACKER && (raid_markers_left(state) > 0 || lifting_first_able(state, NULL) ||
                                first_carrier(state));
}

static bool check_target(State state, PieceId target, Error *err)
{
    return raid_marker_index(state, target) < 0 ||
           refuse(err, "WD-8", "A marker cannot be shot at or charged.");
}

static const char *arrival_rule(State state, PieceId warrior)
{
    return state_side(state, warrior) == ATTACKER ? "WD-12" : "WD-13";
}

static void turn_began(Play *play)
{
    Raid *raid = raid_to_change(play);
    raid->dice_settled = false;
    for (int slot = 0; slot < MARKER_DICE; slot++) {
        raid->dice[slot] = 0;
        raid->markers[slot / 2].spent = 0;
    }
    for (int i = 0; i < BARREL_COUNT; i++) {
        raid->barrels[i].lifted = false;
    }
}

static void movement_began(Play *play)
{
    const State state = play_state(play);
    const bool all_revealed = raid_markers_left(state) == 0;
    if (play->game->active == ATTACKER && !all_revealed) {
        intruders_roll(play);
    } else if (play->game->active == DEFENDER && all_revealed) {
        const PieceId carrier = first_carrier(state);
        reserves_offer(play, WARBAND_MAX_WARRIORS,
                       state_at(state, carrier ? carrier : raid_barrel(state, 0)));
    }
}

static void turn_ended(Play *play)
{
    const int limit = setup_option(play->setup, "turn_limit");
    if (limit && play->game->turns[DEFENDER] >= limit) {
        play_finish(play, DEFENDER, "turn_limit", "WD-17",
                    "After %d turn%s each, the wine is still on the table.", limit,
                    text_plural(limit));
    }
}

static void routed(Play *play, Side side)
{
    play_finish(play, side_other(side), "rout", "WD-17", "The %s's warband has routed.",
                play->setup->sides[side].key);
}

static const MordheimHooks HOOKS = {
    .burden = carrying_burden,
    .may_leave_table = carrying_may_leave,
    .first_halt = first_halt,
    .has_moves = has_moves,
    .check_target = check_target,
    .arrival_rule = arrival_rule,
    .turn_began = turn_began,
    .movement_began = movement_began,
    .moved = carrying_moved,
    .halted = halted,
    .lost_hold = lifting_drop,
    .turn_ended = turn_ended,
    .routed = routed,
};

static void prompt_attacker(State state, Prompt *prompt)
{
    const bool warriors_ready = piece_set_count(&prompt->ready) > 0;
    const PieceId carrier = first_carrier(state);
    const PieceId lifter = lifting_first_able(state, NULL);
    bool markers_ready = false;
    for (int i = 0; i < MARKER_COUNT; i++) {
        if (raid_of(state)->markers[i].spent == 0 &&
            intruders_check_able(state, raid_marker(state, i), NULL)) {
            piece_set_add(&prompt->ready, raid_marker(state, i));
            markers_ready = true;
        }
    }
    if (lifter) {
        offers_add(&prompt->offers, GESTURE_BUTTON, action_new("pick-up", lifter, NO_PIECE),
                   "%s picks up the barrel", state_name(state, lifter));
    }
    if (text_equal(prompt->rule, "M-MOVE-1")) {
        return; /* the charges are the more urgent thing to say */
    }
    if (markers_ready) {
        prompt_ask(prompt, "WD-7",
                   warriors_ready ? "Move your warriors and markers." : "Move your markers.",
                   "Drag a marker onto a barrel to reveal its warriors there. Get one barrel off "
                   "any table edge to win.");
    }
    if (carrier && piece_set_has(&prompt->ready, carrier)) {
        TEXT_COPY(prompt->rule, "WD-16");
        TEXT_FORMAT(prompt->hint,
                    "To win, drag the middle of %s's base past any table edge. With a friend "
                    "touching, the two move at full speed; alone, at half.",
                    state_name(state, carrier));
    } else if (!carrier && warriors_ready && !markers_ready) {
        TEXT_COPY(
            prompt->hint,
            "Drop a warrior onto a barrel to pick it up, and carry it off any table edge to win.");
    }
}

static void prompt_movement(State state, Prompt *prompt)
{
    if (prompt->side == ATTACKER) {
        prompt_attacker(state, prompt);
    } else if (raid_markers_left(state) == MARKER_COUNT && piece_set_count(&prompt->ready) > 0) {
        prompt_ask(prompt, "WD-10", "Move your sentries.",
                   "A marker that comes inside the blue ring of a moving sentry is revealed, and "
                   "each raider found brings on one of your reserve.");
    }
}

static void offer_movement(State state, PieceId id, Offers *offers)
{
    if (state.game->active != ATTACKER || state_side(state, id) != ATTACKER ||
        !state_on_table(state, id)) {
        return;
    }
    if (is_warrior(state, id)) {
        carrying_offer(state, id, offers);
    } else {
        Offer *move = offers_add(offers, GESTURE_MOVE, action_new("move", id, NO_PIECE), "Move");
        move->available = intruders_check_able(state, id, &move->why_not);
        move_offer_ways(state, id, move->available ? NULL : &move->why_not, offers);
    }
}

static const Verb *const MOVEMENT_VERBS[] = {
    &MOVE_MARKER_VERB, &FETCH_VERB, &SWAP_DICE_VERB, &PICK_UP_VERB, &PUT_DOWN_VERB,
    &CARRY_VERB,       NULL};
static const StepExtension EXTENSIONS[] = {
    {&MOVEMENT_STEP, {prompt_movement, offer_movement, MOVEMENT_VERBS}}};
static const StepDef *const STEPS[] = {&BARRELS_STEP, &MARKERS_STEP,  &GROUPS_STEP, &SENTRIES_STEP,
                                       &REVEAL_STEP,  &RESERVES_STEP, NULL};

static const OptionDef OPTIONS[] = {{
    .key = "turn_limit",
    .label = "Turn limit",
    .help = "After this many turns each, the defender wins.",
    .high = 100,
    .zero_is_off = true,
}};

const ScenarioRules WINE_AND_DASH = {
    .module =
        {
            .id = "wine-and-dash",
            .steps = STEPS,
            .options = OPTIONS,
            .option_count = COUNT_OF(OPTIONS),
            .state = FIELDS_OF(RAID_FIELDS),
            .begin = begin,
            .conceal = raid_conceal,
            .verify = raid_verify,
            .describe = display_scene,
            .describe_piece = display_piece,
            .report = display_experience,
        },
    .system = &MORDHEIM,
    .side_keys = {[ATTACKER] = "attacker", [DEFENDER] = "defender"},
    .concession_rule = "WD-17",
    .hooks = &HOOKS,
    .extensions = EXTENSIONS,
    .extension_count = COUNT_OF(EXTENSIONS),
    .compile = compile,
    .survey = raid_survey,
    .needs = raid_needs,
    .diagram = raid_diagram,
};
