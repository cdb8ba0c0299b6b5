#include "rules/mordheim/objective.h"

#include "core/judge.h"
#include "rules/mordheim/move.h"
#include "rules/mordheim/trip.h"

bool objective_in_reach(State state, PieceId id, PieceId objective)
{
    FOR_EACH_WARRIOR (other, state) {
        const bool guards = warrior_is_enemy(state, id, other) && warrior_standing(state, other);
        if (state_on_table(state, other) && !guards &&
            gap_is_contact(state_gap(state, id, other)) &&
            state_level(state, other) == state_level(state, objective) &&
            point_distance(state_at(state, other), state_at(state, objective)) +
                    state_radius(state, objective) <=
                state_radius(state, other)) {
            return true;
        }
    }
    return gap_is_contact(state_gap(state, id, objective));
}

static const Errand *errand_named(const Errand *errands, const Action *action)
{
    while (errands->verb && !action_has_word(action, errands->verb->name)) {
        errands++;
    }
    return errands->verb ? errands : NULL;
}

static Place destination(State state, const Action *move)
{
    const Course course = action_course(move, state_place(state, move->pieces[0]));
    return course_end(&course);
}

static bool check_after(State state, const Verb *verb, const Action *move, Error *err)
{
    const PieceId id = move->pieces[0];
    const Action errand = action_new(verb->name, id, NO_PIECE);
    Game game = *state.game;
    Play trial = {.setup = state.setup, .game = &game};
    warrior_disengage(&trial, id);
    play_pose(&trial, id, pose_at(destination(state, move), 0));
    return verb->check(play_state(&trial), &errand, NULL, err);
}

bool errand_check(State state, const Errand *errands, const Action *action, Preview *preview,
                  Error *err)
{
    const Errand *errand = errand_named(errands, action);
    const Action move = errand ? action_without_word(action, errand->verb->name) : *action;
    if (!way_check_words(&move, judge_verb(state, action)->usage, err) ||
        !MOVE_VERB.check(state, &move, preview, err) ||
        (errand && !check_after(state, errand->verb, &move, err))) {
        return false;
    }
    if (errand && preview) {
        marks_label(&preview->marks, ROLE_OBJECTIVE, destination(state, &move).at, inches(1), "%s",
                    errand->label);
    }
    return true;
}

StepStatus errand_perform(Play *play, const Errand *errands, const Action *action)
{
    const Errand *errand = errand_named(errands, action);
    const Action move = errand ? action_without_word(action, errand->verb->name) : *action;
    MOVE_VERB.perform(play, &move);
    if (errand) {
        /* A failed climb or a fall may have left him short. */
        const Action after = action_new(errand->verb->name, action->pieces[0], NO_PIECE);
        if (errand->verb->check(play_state(play), &after, NULL, NULL)) {
            errand->verb->perform(play, &after);
        }
    }
    return STEP_GOES_ON;
}

bool errand_add(State state, const Verb *verb, Action *move, Error *why_not)
{
    if (!action_is(move, "move") || move->point_count == 0 ||
        !check_after(state, verb, move, why_not)) {
        return false;
    }
    action_add_word(move, verb->name);
    return true;
}
