#include "bot/mordheim/knowhow.h"

#include "bot/mordheim/pickup/sides.h"
#include "bot/mordheim/raid/sides.h"
#include "rules/mordheim/battle.h"
#include "scenarios/the_pickup/the_pickup.h"
#include "scenarios/wine_and_dash/wine_and_dash.h"

static const double FIGHT_PULL = 0.006;
static const double OBJECTIVE_PULL = 0.03;
/* An objective is worth making for with this many turns to go. */
enum { LAST_TURNS = 4 };

Duty knowhow_fight(State state, PieceId id)
{
    Duty duty = {.goal = {table_centre(&state.setup->table), 0},
                 .slack = 3 * LENGTH_INCH / 2,
                 .pull = FIGHT_PULL,
                 .caution = 1,
                 .why = "Close with the enemy."};
    double least = INFINITY;
    FOR_EACH_WARRIOR (enemy, state) {
        if (warrior_is_enemy(state, id, enemy) && state_gap(state, id, enemy) < least) {
            least = state_gap(state, id, enemy);
            duty.goal = state_place(state, enemy);
        }
    }
    return duty;
}

/* PL-5: as time runs out, the zones of neither side may decide the game. */
static Duty plain_duty(State state, PieceId id)
{
    Duty duty = knowhow_fight(state, id);
    const int limit = setup_turn_limit(state.setup);
    if (!limit || game_turn(state.game) + LAST_TURNS <= limit) {
        return duty;
    }
    double least = INFINITY;
    FOR_EACH_ZONE (zone, &state.setup->plan, SIDE_NONE) {
        const double distance = shape_distance(&zone->shape, vec_of(state_at(state, id)));
        if (distance < least) {
            least = distance;
            duty.goal = (Place){box_centre(zone->shape.bounds), 0};
            duty.pull = OBJECTIVE_PULL;
            duty.why = "Time is short: hold the objective.";
        }
    }
    return duty;
}

const Knowhow *knowhow_of(State state)
{
    static const Knowhow PLAIN = {.prudence = 1.5, .duty = plain_duty};
    const bool attacks = game_decider(state.game) == SIDE_FIRST;
    if (state.setup->scenario == &WINE_AND_DASH) {
        return attacks ? &RAIDERS : &CELLARERS;
    }
    if (state.setup->scenario == &THE_PICKUP) {
        return attacks ? &AMBUSHERS : &RELIC_BEARERS;
    }
    return &PLAIN;
}
