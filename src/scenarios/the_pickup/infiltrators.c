/* M-SKILL-7: once both sides are down, an infiltrator may shift to anywhere out of their way. */
#include "scenarios/the_pickup/deploy.h"

#include "rules/mordheim/footing.h"
#include "rules/mordheim/placing.h"
#include "rules/mordheim/sight.h"

static PieceSet infiltrators(State state, Side side)
{
    PieceSet found = {0};
    FOR_EACH_WARRIOR (id, state) {
        if (state_side(state, id) == side && state_on_table(state, id) &&
            warrior_has(state, id, TRAIT_INFILTRATION)) {
            piece_set_add(&found, id);
        }
    }
    return found;
}

static bool check_spot(State state, PieceId id, Place place, Error *err)
{
    FOR_EACH_WARRIOR (enemy, state) {
        if (warrior_is_enemy(state, id, enemy) &&
            length_within(state_gap_from(state, id, pose_at(place, 0), enemy), inches(12))) {
            return refuse(err, "M-SKILL-7", "That is within 12\" of %s.", state_name(state, enemy));
        }
    }
    if (!footing_check_pose(state, id, pose_at(place, 0), "M-SKILL-7", err)) {
        return false;
    }
    FOR_EACH_WARRIOR (enemy, state) {
        if (warrior_is_enemy(state, id, enemy) &&
            sight_between(state, (Sighting){.piece = enemy},
                          (Sighting){.at = place.at, .level = place.level}) != SIGHT_BLOCKED) {
            return refuse(err, "M-SKILL-7", "%s could see that spot.", state_name(state, enemy));
        }
    }
    return true;
}

static bool check_place(State state, const Action *action, Preview *preview, Error *err)
{
    const PieceSet own = infiltrators(state, game_decider(state.game));
    if (!piece_set_has(&own, action->pieces[0])) {
        return refuse(err, "M-SKILL-7", "%s is no infiltrator.",
                      state_name(state, action->pieces[0]));
    }
    return placing_check_aloft(state, check_spot, action, preview, err);
}

static void fit_place(State state, const Aim *aim, Action *action, Error *why_short)
{
    (void)state;
    (void)why_short;
    action_add_place(action, (Place){aim->at, aim->level}, 0);
}

static StepStatus run(Play *play, Step *step)
{
    const PieceSet own = infiltrators(play_state(play), step->side);
    return piece_set_count(&own) > 0 ? STEP_WAITS : STEP_DONE;
}

static void prompt_infiltrators(State state, Prompt *prompt)
{
    prompt_ask(prompt, "M-SKILL-7", "Place your infiltrators.",
               "Drag each to anywhere that no enemy can see and that is more than 12\" from them "
               "all, or leave him where he is.");
    prompt->ready = infiltrators(state, prompt->side);
    prompt_usual(prompt, action_new("accept", NO_PIECE, NO_PIECE), "Accept infiltrators");
}

static void offer_infiltrators(State state, PieceId id, Offers *offers)
{
    const PieceSet own = infiltrators(state, game_decider(state.game));
    if (piece_set_has(&own, id)) {
        placing_offer(offers, id, "Place");
    }
}

static const Verb PLACE = {PLACE_VERB_FORM, .check = check_place, .takes_levels = true,
                           .perform = placing_perform, .fit = fit_place};
static const Verb *const VERBS[] = {&PLACE, &STEP_ACCEPT, NULL};

const StepDef INFILTRATORS_STEP = {.name = "infiltrate",
                                   .role = STEP_SET_UP,
                                   .run = run,
                                   .dialogue = {prompt_infiltrators, offer_infiltrators, VERBS}};
