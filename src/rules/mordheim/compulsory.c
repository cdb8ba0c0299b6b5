#include "rules/mordheim/compulsory.h"

#include "geometry/angle.h"
#include "rules/mordheim/charge.h"
#include "rules/mordheim/fall.h"
#include "rules/mordheim/flee.h"
#include "rules/mordheim/move.h"
#include "rules/mordheim/nerve.h"
#include "rules/mordheim/pace.h"
#include "rules/mordheim/travel.h"

/* M-PSY-9: the nearest enemy whom frenzy makes him charge, or NO_PIECE. */
static PieceId frenzy_target(State state, PieceId id)
{
    PieceId nearest = NO_PIECE;
    const PieceSet targets =
        nerve_frenzied(state, id) ? charge_targets(state, id, WAY_ANY) : (PieceSet){0};
    FOR_EACH_PIECE (enemy, &targets) {
        if (is_warrior(state, enemy) &&
            (!nearest || state_gap(state, id, enemy) < state_gap(state, id, nearest))) {
            nearest = enemy;
        }
    }
    return nearest;
}

PieceId compulsory_next(State state)
{
    PieceId other = NO_PIECE;
    FOR_EACH_WARRIOR (id, state) {
        const Warrior *warrior = warrior_of(state, id);
        if (warrior_side(state, id) != state.game->active || !warrior_standing(state, id)) {
            continue;
        }
        if (frenzy_target(state, id)) {
            return id;
        }
        if (!other && !warrior->turn.move_over && !warrior->turn.rallied &&
            (warrior->fleeing || warrior->stupor == STUPOR_SHAMBLES)) {
            other = id;
        }
    }
    return other;
}

/* M-PSY-11: straight ahead at half rate, stopping at any obstacle and 1" short of an enemy, but
 * not at the edge of a floor. */
static void shamble(Play *play, PieceId id)
{
    const State state = play_state(play);
    const Party party = {.lead = id};
    const Pose pose = state.game->pieces[id].pose;
    const double budget = (double)pace_capped(state, id, warrior_move(state, id) / 2) /
                          travel_burden(state, party).rate;
    Path ahead = path_from(pose.at);
    path_add(&ahead, point_along(pose.at, angle_direction(pose.heading), budget));
    double length = budget;
    FOR_EACH_WARRIOR (enemy, state) {
        const Shape base = state_base(state, enemy);
        double distance = 0;
        if (warrior_is_enemy(state, id, enemy) && state_level(state, enemy) == pose.level &&
            path_first_within(&ahead, &base, state_radius(state, id) + inches(1), &distance)) {
            length = fmin(length, distance);
        }
    }
    Ground ground;
    footing_survey(state, party, FOOTING_WALK, pose.level, &ground);
    ground.bounds = box_grow(table_box(&play->setup->table), -state_radius(state, id));
    for (int i = 0; i < ground.count; i++) {
        Obstacle *obstacle = &ground.obstacles[i];
        obstacle->kind = obstacle->kind == OBSTACLE_HURDLE ? OBSTACLE_SOLID : obstacle->kind;
    }
    double clear = 0;
    const Obstacle *block = ground_first_block(&ground, &ahead, &clear);
    const Path path = ground_legal_part(&ground, &ahead, length, budget);
    const bool topples =
        block && footing_is_brink(state, block) && path_length(&path) > clear - LENGTH_MM;
    Trip trip;
    trip_begin(&trip, state, party, FOOTING_WALK, budget);
    Journey journey = journey_from(pose_place(pose));
    journey_walk(&journey, &path, ground_cost(&ground, &path));
    if (path.count > 1) {
        travel_plan(&trip, &journey);
        travel(play, party, &journey, (Account){"move", "M-PSY-11", "shambles", false});
    }
    if (topples && !journey.halted) {
        const Point over =
            point_along(path_end(&path), angle_direction(pose.heading), state_radius(state, id));
        fall_from(play, id, (Place){over, pose.level}, false);
    }
}

static StepStatus run_compulsory(Play *play, Step *step)
{
    (void)step;
    const State state = play_state(play);
    const PieceId id = compulsory_next(state);
    if (!id) {
        move_close_charges(play);
        return STEP_DONE;
    }
    const PieceId target = frenzy_target(state, id);
    if (target) {
        const Action charge = action_new("charge", id, target);
        play_piece_event(play, "frenzy", id, "M-PSY-9", "%s is frenzied, and must charge",
                         state_name(state, id));
        return CHARGE_VERB.perform(play, &charge);
    }
    warrior_to_change(play, id)->turn.move_over = true;
    if (warrior_of(state, id)->fleeing) {
        flee_for_edge(play, id);
    } else {
        shamble(play, id);
    }
    return STEP_GOES_ON;
}

const StepDef COMPULSORY_STEP = {
    .name = "compulsory-moves", .role = STEP_OWN_TURN, .run = run_compulsory};
