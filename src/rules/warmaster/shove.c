#include "rules/warmaster/shove.h"

#include "base/text.h"
#include "geometry/angle.h"
#include "rules/warmaster/exile.h"
#include "rules/warmaster/loss.h"
#include "rules/warmaster/slide.h"
#include "rules/warmaster/steps.h"
#include "rules/warmaster/touch.h"
#include "rules/warmaster/wake.h"
#include "rules/warmaster/yielding.h"

typedef struct {
    UnitId unit;
    Angle heading;
    Length distance;
    ShoveKind kind;
} Shove;

static const char *const KIND_NAMES[] = {"drive-back", "retreat"};
static const char *const MANNER_NAMES[YIELD_MANNER_COUNT] = {NULL, "aside", "along", "refuse"};
static const Field SHOVE_ROWS[] = {{ONE(Shove, unit), AS(FIELD_PIECE)},
                                   {ONE(Shove, heading), AS_INT(0, ANGLE_FULL_TURN)},
                                   {ONE(Shove, distance), AS_LENGTH(0, LENGTH_LIMIT)},
                                   {ONE(Shove, kind), AS_NAME(KIND_NAMES)}};

typedef enum { HALT_NONE, HALT_TERRAIN, HALT_TROOPS, HALT_EDGE } Halt;

typedef struct {
    Vec direction;
    double distance;
    Halt halt;
    PieceSet trapped; /* stands that a retreat destroys */
    Yielding yielding;
} Outcome;

static void halt_at(Outcome *outcome, double distance, Halt halt)
{
    if (distance < outcome->distance) {
        outcome->distance = fmax(0, distance);
        outcome->halt = halt;
    }
}

static void plan_drive_back(State state, const Shove *shove, YieldManner manner, Outcome *outcome)
{
    const Layout layout = layout_of(state, shove->unit);
    const PieceSet firm = slide_firm_units(state, shove->unit);
    const Vec direction = outcome->direction;
    halt_at(outcome, slide_to_edge(state, &layout, direction), HALT_EDGE);
    if (unit_flies(state, shove->unit)) {
        const double landing = slide_farthest(state, shove->unit, direction, outcome->distance);
        halt_at(outcome, outcome->halt == HALT_EDGE ? INFINITY : landing, HALT_TROOPS);
        return;
    }
    halt_at(outcome, slide_to_barrier(state, &layout, direction, outcome->distance), HALT_TERRAIN);
    const double met =
        slide_to_any(state, &layout, direction, outcome->distance + 3 * WAR_TOUCH, &firm).distance;
    halt_at(outcome, met - LENGTH_CM, HALT_TROOPS);
    halt_at(outcome,
            yielding_plan(state, shove->unit, direction, outcome->distance, manner, true,
                          &outcome->yielding),
            HALT_TROOPS);
}

static bool is_trapped(State state, const Outcome *outcome, PieceId stand)
{
    Layout one = {0};
    layout_add(&one, stand, state_pose(state, stand));
    FOR_EACH_UNIT (other, state, SIDE_NONE) {
        if (other != unit_of(state, stand) && !yielding_has(&outcome->yielding, other) &&
            slide_to_unit(state, &one, outcome->direction, other) <
                outcome->distance - BLOCK_SLACK / 2.0) {
            return true;
        }
    }
    const Layout end = layout_shifted(&one, vec_scale(outcome->direction, outcome->distance));
    const Foes foes = touch_foes_at(state, stand, end.poses[0]);
    for (int i = 0; i < foes.count; i++) {
        if (!piece_set_has(&war_of(state)->melee, unit_of(state, foes.stands[i]))) {
            return true;
        }
    }
    return isfinite(slide_to_barrier(state, &one, outcome->direction, outcome->distance));
}

static void plan_retreat(State state, const Shove *shove, YieldManner manner, Outcome *outcome)
{
    const Layout layout = layout_of(state, shove->unit);
    if (slide_to_edge(state, &layout, outcome->direction) < outcome->distance) {
        outcome->halt = HALT_EDGE;
        return;
    }
    yielding_plan(state, shove->unit, outcome->direction, outcome->distance, manner, false,
                  &outcome->yielding);
    FOR_EACH_STAND (id, state, shove->unit) {
        if (is_trapped(state, outcome, id)) {
            piece_set_add(&outcome->trapped, id);
        }
    }
}

static Outcome plan(State state, const Shove *shove, YieldManner manner)
{
    Outcome outcome = {.direction = angle_direction(shove->heading), .distance = shove->distance};
    (shove->kind == SHOVE_RETREAT ? plan_retreat : plan_drive_back)(state, shove, manner, &outcome);
    return outcome;
}

static Layout end_of(State state, const Shove *shove, const Outcome *outcome)
{
    const Layout layout = layout_of(state, shove->unit);
    return layout_shifted(&layout, vec_scale(outcome->direction, outcome->distance));
}

static void meet_halt(Play *play, UnitId unit, Halt halt)
{
    if (halt == HALT_TROOPS) {
        loss_confuse(play, unit, "W-SHO-9", "Driven into other troops");
    } else if (halt == HALT_TERRAIN) {
        const int die = play_roll_one(play);
        Event *event = play_piece_event(play, "terrain_roll", unit_lead(play_state(play), unit),
                                        "W-SHO-9", "It is stopped by the terrain");
        event_detail(event, "a 6 confuses");
        event_dice(event, &die, 1);
        if (die == 6) {
            loss_confuse(play, unit, "W-SHO-9", "Driven against terrain that it cannot enter");
        }
    }
}

static void carry_out(Play *play, const Shove *shove, const Outcome *outcome)
{
    const State state = play_state(play);
    const UnitId unit = shove->unit;
    const bool retreats = shove->kind == SHOVE_RETREAT;
    if (retreats && outcome->halt == HALT_EDGE) {
        loss_destroy(play, unit, "W-MOV-6", "It retreated off the table");
        return;
    }
    FOR_EACH_PIECE (id, &outcome->trapped) {
        loss_remove_stand(play, id, "W-COM-10", "Its retreat was blocked");
        status_to_change(play, unit)->sundered = unit_lead(state, unit) != NO_PIECE;
    }
    if (!unit_lead(state, unit)) {
        return;
    }
    yielding_make(play, &outcome->yielding);
    const Layout end = end_of(state, shove, outcome);
    if (outcome->halt == HALT_EDGE) {
        exile_leave(play, &end);
    } else {
        wake_open(play, unit, WAKE_NONE, 0);
        Event *event = play_piece_event(
            play, retreats ? "retreat" : "driven_back", unit, retreats ? "W-COM-9" : "W-SHO-7",
            "%s %s %s", state_name(state, unit), retreats ? "retreats" : "is driven back",
            state_length(state, outcome->distance).text);
        wake_arrive(play, &end, NULL, event);
    }
    yielding_roll(play, &outcome->yielding);
    meet_halt(play, unit, outcome->halt);
}

static StepStatus run(Play *play, Step *step)
{
    const Shove *shove = (const Shove *)step->locals;
    const Outcome outcome = plan(play_state(play), shove, YIELD_SHORTEST);
    if (outcome.yielding.count && play->game->asks[step->side]) {
        return STEP_WAITS;
    }
    carry_out(play, shove, &outcome);
    return STEP_DONE;
}

static YieldManner manner_of(const Action *action)
{
    return action->word_count
               ? (YieldManner)text_find_name(action->words[0], MANNER_NAMES, YIELD_MANNER_COUNT)
               : YIELD_SHORTEST;
}

static bool check(State state, const Action *action, Preview *preview, Error *err)
{
    const Shove *shove = step_locals(state);
    if (action->word_count &&
        text_find_name(action->words[0], MANNER_NAMES, YIELD_MANNER_COUNT) < 0) {
        return fail(err, ERR_SYNTAX, "\"%s\" is not aside, along or refuse.", action->words[0]);
    }
    const Outcome outcome = plan(state, shove, manner_of(action));
    if (!outcome.yielding.count && manner_of(action) != YIELD_REFUSE && action->word_count) {
        return refuse(err, "W-CNF-2", "There is no room to make way like that.");
    }
    if (preview) {
        const Layout end = end_of(state, shove, &outcome);
        layout_show(&end, ROLE_ATTACK, &preview->marks);
        yielding_show(state, &outcome.yielding, &preview->marks);
        TEXT_FORMAT(preview->summary, "%s goes back %s, and loses %d stand%s",
                    state_name(state, shove->unit), state_length(state, outcome.distance).text,
                    piece_set_count(&outcome.trapped),
                    text_plural(piece_set_count(&outcome.trapped)));
    }
    return true;
}

static StepStatus perform(Play *play, const Action *action)
{
    const Shove *shove = step_locals(play_state(play));
    const Outcome outcome = plan(play_state(play), shove, manner_of(action));
    carry_out(play, shove, &outcome);
    return STEP_DONE;
}

static void prompt_shove(State state, Prompt *prompt)
{
    static const char *const LABELS[YIELD_MANNER_COUNT] = {NULL, "Step aside", "Go back with it",
                                                           "Stand firm"};
    prompt_ask(prompt, "W-CNF-2", "", "Point at each choice to see where the units would end.");
    TEXT_FORMAT(prompt->title, "Friends are in the way of %s.",
                state_name(state, ((const Shove *)step_locals(state))->unit));
    prompt_usual(prompt, action_new("make-way", NO_PIECE, NO_PIECE), "Make way");
    for (YieldManner manner = YIELD_ASIDE; manner < YIELD_MANNER_COUNT; manner++) {
        action_add_word(
            &offers_add(&prompt->offers, GESTURE_BUTTON, prompt->usual, "%s", LABELS[manner])
                 ->action,
            MANNER_NAMES[manner]);
    }
}

static bool verify(State state, const Step *step)
{
    const UnitId unit = ((const Shove *)step->locals)->unit;
    return unit && unit_of(state, unit) == unit && unit_lead(state, unit);
}

void shove_push(Play *play, UnitId unit, Angle heading, Length distance, ShoveKind kind)
{
    *(Shove *)step_push(play, &WAR_SHOVE_STEP, state_side(play_state(play), unit)) =
        (Shove){unit, angle_normal(heading), distance, kind};
}

static const Verb MAKE_WAY = {.name = "make-way",
                              .usage = "make-way [aside|along|refuse]",
                              .words = {0, 1},
                              .check = check,
                              .perform = perform};
static const Verb *const VERBS[] = {&MAKE_WAY, NULL};

const StepDef WAR_SHOVE_STEP = {.name = "make-way",
                                .locals = FIELDS_OF(SHOVE_ROWS),
                                .run = run,
                                .dialogue = {prompt_shove, NULL, VERBS},
                                .verify = verify};
