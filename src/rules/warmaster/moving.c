#include "rules/warmaster/moving.h"

#include "base/text.h"
#include "rules/warmaster/adjusting.h"
#include "rules/warmaster/charging.h"
#include "rules/warmaster/manoeuvre.h"
#include "rules/warmaster/steps.h"
#include "rules/warmaster/victory.h"

typedef struct {
    PieceSet due;
    Grant grant;
} Moving;

static const char *const GRANT_NAMES[] = {"order", "half", "spell"};
static const Field MOVING_ROWS[] = {{ONE(Moving, due), AS(FIELD_PIECE_SET)},
                                    {ONE(Moving, grant), AS_NAME(GRANT_NAMES)}};

void moving_grant(Play *play, const PieceSet *units, Grant grant)
{
    const State state = play_state(play);
    wake_close(play);
    FOR_EACH_PIECE (unit, units) {
        wake_open(play, unit, grant == GRANT_HALF ? WAKE_HALF_MOVE : WAKE_MOVE,
                  grant == GRANT_HALF ? unit_half_pace(state, unit)
                                      : wake_usual_leeway(state, unit));
    }
    *(Moving *)step_push(play, &WAR_MOVING_STEP, play->game->active) = (Moving){*units, grant};
}

bool moving_is_due(State state, UnitId unit)
{
    return step_is(state, &WAR_MOVING_STEP) &&
           piece_set_has(&((const Moving *)step_locals(state))->due, unit);
}

bool moving_is_by_spell(State state)
{
    return step_is(state, &WAR_MOVING_STEP) &&
           ((const Moving *)step_locals(state))->grant == GRANT_SPELL;
}

void moving_note_done(Play *play, UnitId unit)
{
    if (moving_is_due(play_state(play), unit)) {
        piece_set_remove(&((Moving *)step_locals_to_change(play))->due, unit);
    }
}

static StepStatus run(Play *play, Step *step)
{
    const State state = play_state(play);
    PieceSet *due = &((Moving *)step->locals)->due;
    FOR_EACH_PIECE (unit, due) {
        const Status *status = status_of(state, unit);
        if (!unit_lead(state, unit) || !status->leeway || status->engaged) {
            piece_set_remove(due, unit);
        }
    }
    victory_test(play);
    return piece_set_count(due) ? STEP_WAITS : STEP_DONE;
}

static PieceId middlemost(State state, const PieceSet *stands)
{
    Vec middle = {0};
    FOR_EACH_PIECE (id, stands) {
        middle =
            vec_add(middle, vec_scale(vec_of(state_at(state, id)), 1.0 / piece_set_count(stands)));
    }
    PieceId best = piece_set_next(stands, NO_PIECE);
    FOR_EACH_PIECE (id, stands) {
        const Point at = point_nearest(middle);
        best = point_distance(state_at(state, id), at) <
                       point_distance(state_at(state, best), at) - WAR_ALIGNED
                   ? id
                   : best;
    }
    return best;
}

static void prompt_moving(State state, Prompt *prompt)
{
    const Moving *moving = step_locals(state);
    const UnitId first = piece_set_next(&moving->due, NO_PIECE);
    const char *name = piece_set_count(&moving->due) > 1 ? "the brigade" : state_name(state, first);
    if (moving->grant == GRANT_HALF) {
        prompt_ask(prompt, "W-ORD-6", "", "Drag it, or leave it where it is. It may not charge.");
        TEXT_FORMAT(prompt->title, "The order failed, but %s may make a half move.", name);
    } else {
        prompt_ask(prompt, "W-ORD-1", "",
                   "Drag it to a spot, or onto an enemy to charge. The handle turns it; L is line, "
                   "and C column.");
        TEXT_FORMAT(prompt->title, "Move %s.", name);
    }
    FOR_EACH_PIECE (unit, &moving->due) {
        unit_mark(state, unit, &prompt->ready);
    }
    prompt->focus = middlemost(state, &prompt->ready);
    prompt_usual(prompt, action_new("end", NO_PIECE, NO_PIECE), "Stay here");
    manoeuvre_prompt(state, prompt);
}

static void offer_moving(State state, PieceId id, Offers *offers)
{
    const UnitId unit = unit_of(state, id);
    if (!unit) {
        return;
    }
    manoeuvre_offer(state, id, offers);
    if (offers->count && moving_is_due(state, unit) && status_of(state, unit)->wake == WAKE_MOVE) {
        offers->offers[0].targets = charging_offer(state, id, offers)->targets;
    }
}

static bool verify(State state, const Step *step)
{
    const PieceSet *due = &((const Moving *)step->locals)->due;
    FOR_EACH_PIECE (unit, due) {
        if (unit_of(state, unit) != unit || (step == step_top(state) && !unit_lead(state, unit))) {
            return false;
        }
    }
    return step != step_top(state) || piece_set_count(due);
}

static const Verb END = {.name = "end", .usage = "end", .perform = step_end};
static const Verb *const VERBS[] = {&WAR_MOVE_VERB, &WAR_CHARGE_VERB, &WAR_ADJUST_VERB, &END, NULL};

const StepDef WAR_MOVING_STEP = {.name = "moving",
                                 .role = STEP_OWN_TURN,
                                 .locals = FIELDS_OF(MOVING_ROWS),
                                 .run = run,
                                 .dialogue = {prompt_moving, offer_moving, VERBS},
                                 .verify = verify};
