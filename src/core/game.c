#include "core/game.h"

#include "base/macros.h"

Side game_decider(const Game *game)
{
    return game->step_count ? game->steps[game->step_count - 1].side : SIDE_NONE;
}

int game_turn(const Game *game)
{
    return game->turns[game->active];
}

int game_length(const Game *game)
{
    return int_max(game->turns[SIDE_FIRST], game->turns[SIDE_SECOND]);
}

Shape state_base(State state, PieceId id)
{
    return footprint_shape(state_info(state, id)->footprint, state.game->pieces[id].pose);
}

double state_gap(State state, PieceId a, PieceId b)
{
    return state_gap_from(state, a, state_pose(state, a), b);
}

double state_gap_at(State state, PieceId a, Point at, PieceId b)
{
    Pose pose = state_pose(state, a);
    pose.at = at;
    return state_gap_from(state, a, pose, b);
}

static double gap_from_above(State state, PieceId a, Pose pose, PieceId b)
{
    const Footprint footprint = state_info(state, a)->footprint;
    if (footprint.depth == 0 && state_info(state, b)->footprint.depth == 0) {
        return point_distance(pose.at, state_at(state, b)) - state_radius(state, a) -
               state_radius(state, b);
    }
    const Shape first = footprint_shape(footprint, pose);
    const Shape second = state_base(state, b);
    return shape_gap(&first, &second);
}

double state_gap_from(State state, PieceId a, Pose pose, PieceId b)
{
    const double across = gap_from_above(state, a, pose, b);
    const Length rise = state_level(state, b) - pose.level;
    return rise ? vec_length((Vec){fmax(across, 0), rise}) : across;
}
