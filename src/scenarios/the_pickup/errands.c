#include "scenarios/the_pickup/errands.h"

#include "rules/mordheim/move.h"
#include "rules/mordheim/objective.h"
#include "scenarios/the_pickup/bench.h"
#include "scenarios/the_pickup/relic.h"

static const Errand ERRANDS[] = {
    {&LIFT_RELIC_VERB, "Picks up the relic"},
    {&LOAD_RELIC_VERB, "Loads the relic"},
    {&BOARD_VERB, "Boards the wagon"},
    {0},
};

static bool check(State state, const Action *action, Preview *preview, Error *err)
{
    return errand_check(state, ERRANDS, action, preview, err);
}

static StepStatus perform(Play *play, const Action *action)
{
    return errand_perform(play, ERRANDS, action);
}

/* What a drop on `over` asks of him, or NULL. */
static const Verb *errand_meant(State state, PieceId id, PieceId over)
{
    const PieceId wagon = pickup_wagon(state);
    if (over && (over == wagon || state.game->pieces[over].carrier == wagon)) {
        const Verb *verb = pickup_bearer(state) == id ? &LOAD_RELIC_VERB : &BOARD_VERB;
        return state_side(state, id) == DEFENDER ? verb : NULL;
    }
    return over == pickup_relic(state) ? &LIFT_RELIC_VERB : NULL;
}

static void fit(State state, const Aim *aim, Action *action, Error *why_short)
{
    const PieceId id = action->pieces[0];
    const Verb *verb = errand_meant(state, id, aim->over);
    const Action on_the_spot = action_new(verb ? verb->name : "", id, NO_PIECE);
    if (verb && verb->check(state, &on_the_spot, NULL, NULL)) {
        *action = on_the_spot;
        return;
    }
    /* The crew and cargo cover much of the wagon, and a drop on them means the wagon. */
    Aim meant = *aim;
    if (aim->over && state.game->pieces[aim->over].carrier == pickup_wagon(state)) {
        meant.over = pickup_wagon(state);
    }
    MOVE_VERB.fit(state, &meant, action, why_short);
    Error why_not = {0};
    if (verb && errand_add(state, verb, action, &why_not)) {
        *why_short = (Error){0};
    } else if (!why_short->code) {
        *why_short = why_not;
    }
}

static void shade(State state, const Action *stem, Marks *marks)
{
    MOVE_VERB.shade(state, stem, marks);
}

static bool moves_a_warrior(State state, const Action *action)
{
    return is_warrior(state, action->pieces[0]);
}

void errands_mark_wagon(State state, PieceId id, Offers *offers)
{
    const PieceId *crew = pickup_of(state)->crew;
    const bool has_business =
        pickup_bearer(state) == id || !crew[SEAT_DRIVER] || !crew[SEAT_PASSENGER];
    if (!has_business || !pickup_check_standing_by(state, "", NULL) ||
        state_gap(state, id, pickup_wagon(state)) > 2 * warrior_move(state, id)) {
        return;
    }
    for (int i = 0; i < offers->count; i++) {
        if (action_is(&offers->offers[i].action, "move")) {
            piece_set_add(&offers->offers[i].targets, pickup_wagon(state));
        }
    }
}

const Verb ERRAND_MOVE_VERB = {
    .name = "move",
    .usage = "move PIECE [pick-up|load|board] [climb|jump] X,Y[@LEVEL]...",
    .pieces = {1, 1},
    .words = {0, 2},
    .points = {1, ACTION_MAX_POINTS},
    .takes_levels = true,
    .claims = moves_a_warrior,
    .check = check,
    .perform = perform,
    .fit = fit,
    .shade = shade,
};
