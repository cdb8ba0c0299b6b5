#include "rules/mordheim/flee.h"

#include "core/floors.h"
#include "rules/mordheim/battle.h"
#include "rules/mordheim/hiding.h"
#include "rules/mordheim/steer.h"
#include "rules/mordheim/travel.h"

typedef struct {
    PieceId warrior;
    Point goal;
    Length level; /* of the goal */
    bool rolled;
    Length left;
} Flight;

static const Field FLIGHT_ROWS[] = {
    {ONE(Flight, warrior), AS(FIELD_PIECE)},
    {ONE(Flight, goal), AS(FIELD_POINT)},
    {ONE(Flight, level), AS_LENGTH(0, LENGTH_LIMIT)},
    {ONE(Flight, rolled), AS(FIELD_BOOL)},
    {ONE(Flight, left), AS_LENGTH(0, 12 * LENGTH_INCH)},
};

static void push(Play *play, PieceId id, Place goal)
{
    Flight *flight = step_push(play, &FLEE_STEP, warrior_side(play_state(play), id));
    flight->warrior = id;
    flight->goal = goal.at;
    flight->level = goal.level;
}

void flee_for_edge(Play *play, PieceId id)
{
    const State state = play_state(play);
    const Table *table = &play->setup->table;
    const Point at = state_at(state, id);
    push(play, id,
         (Place){.at = table_edge_point(table, table_nearest_edge(table, at), at,
                                        state_radius(state, id))});
}

/* He keeps to his floor, and stops at its edge. */
static void flee_from(Play *play, PieceId id, const PieceSet *causes)
{
    const State state = play_state(play);
    const Point at = state_at(state, id);
    Vec away = {0, 0};
    FOR_EACH_PIECE (cause, causes) {
        away = vec_add(away, vec_unit(vec_from_to(state_at(state, cause), at)));
    }
    const Box inside = box_grow(table_box(&play->setup->table), -state_radius(state, id));
    Length distance = inches(13);
    while (distance > 0 &&
           !box_contains(inside, point_along(at, vec_unit(away), distance - LENGTH_MM))) {
        distance -= LENGTH_MM;
    }
    Place goal = state_place(state, id);
    if (goal.level > 0) {
        const double floor =
            floors_extent(&play->setup->table, goal, point_along(at, vec_unit(away), distance));
        distance = int_max(0, (Length)floor - LENGTH_MM);
    }
    goal.at = box_clamp(inside, point_along(at, vec_unit(away), distance));
    push(play, id, goal);
}

void flee_from_melee(Play *play, PieceId id)
{
    flee_from(play, id, &warrior_of(play_state(play), id)->engaged);
}

void flee_away_from(Play *play, PieceId id, PieceId cause)
{
    PieceSet causes = {0};
    piece_set_add(&causes, cause);
    flee_from(play, id, &causes);
}

static void roll_distance(Play *play, Flight *flight)
{
    const PieceId id = flight->warrior;
    int dice[2];
    play_roll(play, dice, 2);
    flight->rolled = true;
    flight->left = inches(dice[0] + dice[1]);
    event_dice(play_piece_event(play, "flee_roll", id, "M-PSY-8", "%s turns and runs",
                                state_name(play_state(play), id)),
               dice, 2);
    hiding_end(play, id, "flight ends hiding");
    if (hooks_of(play->setup)->lost_hold) {
        hooks_of(play->setup)->lost_hold(play, id);
    }
    warrior_to_change(play, id)->fleeing = true;
}

static void leave_if_at_edge(Play *play, PieceId id)
{
    const State state = play_state(play);
    const Table *table = &play->setup->table;
    const Point at = state_at(state, id);
    if (gap_is_contact(table_edge_distance(table, table_nearest_edge(table, at), at) -
                       state_radius(state, id))) {
        event_flash(play_piece_event(play, "fled", id, "M-PSY-8", "%s flees the table",
                                     state_name(state, id)),
                    at);
        warrior_disengage(play, id);
        warrior_to_change(play, id)->fleeing = false;
        warrior_to_change(play, id)->fled = true;
        play_remove(play, id, PRESENCE_GONE);
    }
}

static StepStatus run_flight(Play *play, Step *step)
{
    const State state = play_state(play);
    Flight *flight = (Flight *)step->locals;
    const Party party = {.lead = flight->warrior};
    if (!warrior_standing(state, party.lead)) {
        return STEP_DONE; /* felled while he waited his turn to run */
    }
    if (!flight->rolled) {
        roll_distance(play, flight);
    }
    Trip trip;
    trip_begin(&trip, state, party, FOOTING_FLIGHT, flight->left);
    Journey journey = steer_towards(&trip, (Place){flight->goal, flight->level}, true);
    if (!journey_is_empty(&journey)) {
        travel_plan(&trip, &journey);
    }
    flight->left = int_max(0, flight->left - (Length)ceil(journey_cost(&journey)));
    if (!travel(play, party, &journey, (Account){"flee", "M-PSY-8", "flees", false})) {
        return STEP_DONE;
    }
    if (journey.halted) {
        return STEP_GOES_ON;
    }
    leave_if_at_edge(play, party.lead);
    return STEP_DONE;
}

static bool verify_flight(State state, const Step *step)
{
    return is_warrior(state, ((const Flight *)step->locals)->warrior);
}

const StepDef FLEE_STEP = {
    .name = "flee", .locals = FIELDS_OF(FLIGHT_ROWS), .run = run_flight, .verify = verify_flight};
