#include "rules/mordheim/flee.h"

#include "rules/mordheim/battle.h"
#include "rules/mordheim/hiding.h"
#include "rules/mordheim/steer.h"
#include "rules/mordheim/travel.h"

typedef struct {
    PieceId warrior;
    Point goal;
    bool rolled;
    Length left;
} Flight;

static const Field FLIGHT_ROWS[] = {
    {ONE(Flight, warrior), AS(FIELD_PIECE)},
    {ONE(Flight, goal), AS(FIELD_POINT)},
    {ONE(Flight, rolled), AS(FIELD_BOOL)},
    {ONE(Flight, left), AS_LENGTH(0, 12 * LENGTH_INCH)},
};

static void push(Play *play, PieceId id, Point goal)
{
    Flight *flight = step_push(play, &FLEE_STEP, play->setup->pieces[id].side);
    flight->warrior = id;
    flight->goal = goal;
}

void flee_for_edge(Play *play, PieceId id)
{
    const State state = play_state(play);
    const Table *table = &play->setup->table;
    const Point at = state_at(state, id);
    push(play, id,
         table_edge_point(table, table_nearest_edge(table, at), at, state_radius(state, id)));
}

void flee_from_melee(Play *play, PieceId id)
{
    const State state = play_state(play);
    const Point at = state_at(state, id);
    Vec away = {0, 0};
    FOR_EACH_PIECE (enemy, &warrior_of(state, id)->engaged) {
        away = vec_add(away, vec_unit(vec_from_to(state_at(state, enemy), at)));
    }
    const Box inside = box_grow(table_box(&play->setup->table), -state_radius(state, id));
    Length distance = inches(13);
    while (distance > 0 &&
           !box_contains(inside, point_along(at, vec_unit(away), distance - LENGTH_MM))) {
        distance -= LENGTH_MM;
    }
    push(play, id, box_clamp(inside, point_along(at, vec_unit(away), distance)));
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

/* He gives an inch's berth to each enemy who is not that near already. */
static void shun_enemies(State state, PieceId id, Ground *ground)
{
    for (int i = 0; i < ground->count; i++) {
        Obstacle *obstacle = &ground->obstacles[i];
        const PieceId piece = footing_piece(obstacle);
        if (obstacle->kind == OBSTACLE_SOLID && warrior_is_enemy(state, id, piece) &&
            state_gap(state, id, piece) > inches(1)) {
            obstacle->clearance += inches(1);
        }
    }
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
    if (!flight->rolled) {
        roll_distance(play, flight);
    }
    Ground ground;
    footing_survey(state, party, FOOTING_WALK, &ground);
    shun_enemies(state, party.lead, &ground);
    const Path whole =
        steer_towards(&ground, state_at(state, party.lead), flight->goal, flight->left);
    const Path path = ground_legal_part(&ground, &whole, INFINITY, flight->left);
    const Journey journey =
        path.count > 1 ? travel_plan(state, party, &ground, &path) : (Journey){.path = path};
    flight->left = int_max(0, flight->left - (Length)ceil(journey.cost));
    travel(play, party, &journey, "flee", "M-PSY-8", "flees");
    if (journey.halted) {
        return STEP_GOES_ON;
    }
    leave_if_at_edge(play, party.lead);
    return STEP_DONE;
}

static bool verify_flight(State state, const Step *step)
{
    const PieceId id = ((const Flight *)step->locals)->warrior;
    return is_warrior(state, id) && state_on_table(state, id);
}

const StepDef FLEE_STEP = {
    .name = "flee", .locals = FIELDS_OF(FLIGHT_ROWS), .run = run_flight, .verify = verify_flight};
