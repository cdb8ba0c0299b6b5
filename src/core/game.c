#include "core/game.h"

Side game_decider(const Game *game)
{
    return game->step_count ? game->steps[game->step_count - 1].side : SIDE_NONE;
}

int game_turn(const Game *game)
{
    return game->turns[game->active];
}

Shape state_base(State state, PieceId id)
{
    return footprint_shape(state_info(state, id)->footprint, state.game->pieces[id].pose);
}

double state_gap(State state, PieceId a, PieceId b)
{
    return state_gap_at(state, a, state_at(state, a), b);
}

double state_gap_at(State state, PieceId a, Point at, PieceId b)
{
    const Footprint footprint = state_info(state, a)->footprint;
    if (footprint.depth == 0 && state_info(state, b)->footprint.depth == 0) {
        return point_distance(at, state_at(state, b)) - state_radius(state, a) -
               state_radius(state, b);
    }
    Pose pose = state.game->pieces[a].pose;
    pose.at = at;
    const Shape first = footprint_shape(footprint, pose);
    const Shape second = state_base(state, b);
    return shape_gap(&first, &second);
}
