/* The attacker in The Pickup: come on together, stop the relic, and wreck the wagon. */
#include "bot/mordheim/footwork.h"
#include "bot/mordheim/pickup/sides.h"
#include "bot/mordheim/porter.h"
#include "geometry/angle.h"
#include "scenarios/the_pickup/deploy.h"
#include "scenarios/the_pickup/drive.h"
#include "scenarios/the_pickup/pickup.h"
#include "scenarios/the_pickup/roads.h"

static const double BEARER_BOUNTY = 0.25;
static const double WAGON_BOUNTY = 0.5;
static const double LOADED_BOUNTY = 3;
static const double APPROACH_PULL = 0.011;
static const double WAGON_HERE_PULL = 0.015;
static const double CHASE_PULL = 0.07;
static const double THIEF_PULL = 0.05;
enum { CHASE_SLACK = 4 * LENGTH_INCH };

double ambushers_bounty(State state, PieceId target)
{
    if (target == pickup_wagon(state)) {
        const double weakened = 1 + (double)pickup_of(state)->wounds_lost / WAGON_WOUNDS;
        return weakened * (pickup_loaded(state) ? LOADED_BOUNTY : WAGON_BOUNTY);
    }
    return target == pickup_bearer(state) ? BEARER_BOUNTY : 0;
}

static bool is_gathered(State state)
{
    const Table *table = &state.setup->table;
    unsigned edges = 0;
    FOR_EACH_WARRIOR (id, state) {
        if (state_side(state, id) == ATTACKER && state_on_table(state, id)) {
            edges |= 1U << table_nearest_edge(table, state_at(state, id));
        }
    }
    return (edges & (edges - 1)) == 0;
}

/* All on one road, so that they arrive together. */
static bool deploy(const Dilemma *dilemma, Choice *choice)
{
    const State state = dilemma->state;
    if (!step_is(state, &ATTACKERS_STEP) || is_gathered(state)) {
        return false;
    }
    Pose mouth;
    roads_find(&state.setup->table, (Edge)random_below(dilemma->random, EDGE_COUNT), &mouth);
    Action enter = action_new("enter", NO_PIECE, NO_PIECE);
    action_add_point(&enter, mouth.at);
    Game after = *state.game;
    Play trial = {.setup = state.setup, .game = &after};
    return play_apply(&trial, &enter, NULL) && is_gathered(play_state(&trial)) &&
           choice_take(dilemma, enter, "Come on together, so as to arrive together.", choice);
}

static Duty duty(State state, PieceId id)
{
    const Table *table = &state.setup->table;
    const Point at = state_at(state, id);
    if (pickup_bearer(state) == id) {
        const Vec outward = vec_unit(vec_from_to(table_centre(table), at));
        return (Duty){.goal = {point_along(at, outward, inches(6)), 0},
                      .pull = THIEF_PULL,
                      .caution = 1,
                      .reserved = true,
                      .why = "Drag the relic away from where the roads meet."};
    }
    if (pickup_wagon_in_play(state) && pickup_loaded(state)) {
        const Pose wagon = state_pose(state, pickup_wagon(state));
        return (Duty){
            .goal = {point_along(wagon.at, angle_direction(wagon.heading), drive_speed(state)), 0},
            .slack = CHASE_SLACK,
            .pull = CHASE_PULL,
            .caution = 1,
            .why = "Head off the wagon before it leaves."};
    }
    Duty fight = knowhow_fight(state, id);
    fight.pull = pickup_wagon_in_play(state) ? WAGON_HERE_PULL : APPROACH_PULL;
    return fight;
}

static bool steal_relic(const Dilemma *dilemma, Choice *choice)
{
    const State state = dilemma->state;
    const PieceId relic = pickup_relic(state);
    const PieceId bearer = pickup_bearer(state);
    if (state_on_table(state, relic)) {
        return porter_errand(dilemma, porter_for(state, relic), relic, "pick-up",
                             "A stolen relic cannot be loaded.", choice);
    }
    if (!warrior_commanded(state, bearer) || warrior_of(state, bearer)->turn.spent > 0) {
        return false;
    }
    const Duty errand = duty(state, bearer);
    return footwork_move(dilemma, (Party){.lead = bearer}, &errand, choice);
}

const Knowhow AMBUSHERS = {.own_steps = deploy,
                           .before_moves = steal_relic,
                           .prudence = 2.1,
                           .duty = duty,
                           .bounty = ambushers_bounty};
