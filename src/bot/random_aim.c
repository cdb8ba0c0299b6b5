#include "bot/random_aim.h"

#include "bot/choice.h"
#include "geometry/angle.h"

static bool carries_objective(State state, PieceId mover)
{
    for (PieceId id = 1; id <= state.setup->piece_count; id++) {
        if (state.game->pieces[id].carrier == mover && state_info(state, id)->kind == PIECE_ITEM) {
            return true;
        }
    }
    return false;
}

static PieceId own_vehicle(State state, PieceId mover)
{
    for (PieceId id = 1; id <= state.setup->piece_count; id++) {
        if (state_info(state, id)->kind == PIECE_VEHICLE && id != mover &&
            state_side(state, id) == state_side(state, mover)) {
            return id;
        }
    }
    return NO_PIECE;
}

static bool is_objective(State state, PieceId mover, PieceId id)
{
    const PieceKind kind = state_info(state, id)->kind;
    return kind == PIECE_ITEM ||
           (kind == PIECE_FIXTURE && state_side(state, id) != state_side(state, mover));
}

static PieceId nearest(State state, PieceId mover, bool objective)
{
    PieceId found = NO_PIECE;
    for (PieceId id = 1; id <= state.setup->piece_count; id++) {
        const bool wanted = objective
                                ? is_objective(state, mover, id)
                                : state_side(state, id) == side_other(state_side(state, mover));
        if (wanted && (state_on_table(state, id) || state.game->pieces[id].carrier) &&
            (!found || state_gap(state, mover, id) < state_gap(state, mover, found))) {
            found = id;
        }
    }
    return found;
}

/* A spot on one of the floors nearby. False if there are none. */
static bool aim_aloft(State state, PieceId mover, Aim *aim, Random *random)
{
    const Table *table = &state.setup->table;
    int seen = 0;
    for (int i = 0; i < table->feature_count; i++) {
        const Feature *floor = &table->features[i];
        if (floor->kind == TERRAIN_FLOOR &&
            box_overlaps(floor->shape.bounds, box_around(state_at(state, mover), inches(4))) &&
            random_below(random, ++seen) == 0) {
            aim->at = choice_spot_in(floor->shape.bounds, random);
            aim->level = table_level_at(table, aim->at, floor->height);
        }
    }
    return seen > 0;
}

static void aim_at_piece(State state, PieceId id, Aim *aim)
{
    aim->at = state_at(state, id);
    aim->level = state_level(state, id);
}

/* An objective goes to the side's vehicle if it has one, and otherwise off the table. */
static void aim_delivery(State state, PieceId mover, Aim *aim)
{
    const Table *table = &state.setup->table;
    const PieceId vehicle = own_vehicle(state, mover);
    const Point at = state_at(state, mover);
    if (!vehicle) {
        aim->at = table_edge_point(table, table_nearest_edge(table, at), at, -inches(1));
    } else if (state_on_table(state, vehicle)) {
        aim_at_piece(state, vehicle, aim);
        aim->over = vehicle;
    }
}

static void aim_figure(State state, PieceId mover, Aim *aim, Random *random)
{
    if (carries_objective(state, mover)) {
        aim_delivery(state, mover, aim);
        return;
    }
    const PieceId vehicle = own_vehicle(state, mover);
    const PieceId goal = nearest(state, mover, random_below(random, 3) > 0);
    if (random_below(random, 4) == 0 && aim_aloft(state, mover, aim, random)) {
        return;
    }
    if (vehicle && state_on_table(state, vehicle) && random_below(random, 8) == 0) {
        aim_at_piece(state, vehicle, aim);
        aim->over = vehicle;
    } else if (goal && random_below(random, 6) > 0) {
        aim_at_piece(state, goal, aim);
        aim->over = state_info(state, goal)->kind == PIECE_ITEM ? goal : NO_PIECE;
        if (piece_is_stand(state_info(state, mover)) && random_below(random, 4) > 0) {
            aim->heading = angle_of(vec_from_to(state_at(state, mover), aim->at));
            aim->turned = true;
        }
    }
}

/* It pulls up short of the objective; with that aboard, it makes for the edge that it faces. */
static void aim_vehicle(State state, PieceId mover, Aim *aim, Random *random)
{
    const Pose pose = state_pose(state, mover);
    const PieceId goal = nearest(state, mover, true);
    if (!goal || random_below(random, 6) == 0) {
        return;
    }
    if (carries_objective(state, mover)) {
        const Angle quarter = ANGLE_FULL_TURN / 4;
        aim->at = point_along(pose.at, angle_direction(pose.heading), state.setup->table.width);
        aim->heading = angle_normal((pose.heading + quarter / 2) / quarter * quarter);
    } else {
        const Vec way = vec_from_to(pose.at, state_at(state, goal));
        aim->at = point_along(state_at(state, goal), vec_unit(way),
                              -state_info(state, mover)->footprint.depth);
        aim->heading = angle_of(way);
    }
}

Aim random_aim(State state, const Offer *offer, Random *random)
{
    Aim aim = {.at = choice_spot_in(table_box(&state.setup->table), random)};
    aim.heading = random_below(random, ANGLE_FULL_TURN);
    aim.turned = aim.heading % 4 == 0;
    if (offer->forms && random_below(random, 4) == 0) {
        aim.formation = random_below(random, 2) ? FORMATION_LINE : FORMATION_COLUMN;
    }
    const PieceId mover = offer->action.pieces[0];
    if (offer->gesture == GESTURE_MOVE && state_info(state, mover)->kind == PIECE_VEHICLE) {
        aim_vehicle(state, mover, &aim, random);
    } else if (offer->gesture == GESTURE_MOVE) {
        aim_figure(state, mover, &aim, random);
    } else {
        int seen = 0;
        FOR_EACH_PIECE (id, &offer->targets) {
            aim.over = random_below(random, ++seen) == 0 ? id : aim.over;
        }
    }
    return aim;
}
