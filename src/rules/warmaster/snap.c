#include "rules/warmaster/snap.h"

#include <stdlib.h>

#include "geometry/angle.h"

enum { SNAP_REACH = 12 * LENGTH_MM, SNAP_ANGLE = 10 * ANGLE_DEGREE, QUARTER = ANGLE_FULL_TURN / 4 };

/* Beside it with their fronts level, or squarely behind or before it. */
static Vec berth(Block friend, Vec half, int side)
{
    const Vec berths[] = {{friend.half.x + half.x, friend.half.y - half.y},
                          {-friend.half.x - half.x, friend.half.y - half.y},
                          {0, -friend.half.y - half.y},
                          {0, friend.half.y + half.y}};
    return block_global(friend, berths[side]);
}

bool snap_to_friend(State state, const Layout *layout, Layout *snapped)
{
    const Army *army = army_of(state, state_side(state, layout->stands[0]));
    double least = SNAP_REACH;
    for (PieceId id = army->first; id <= army->last; id++) {
        if (!unit_of(state, id) || !state_on_table(state, id) || layout_find(layout, id) >= 0) {
            continue;
        }
        const Pose theirs = state_pose(state, id);
        for (int i = 0; i < layout->count * BLOCK_CORNERS; i++) {
            const Pose mine = layout->poses[i / BLOCK_CORNERS];
            if (!stands_may_be_within(mine.at, theirs.at, SNAP_REACH) ||
                abs(angle_between(mine.heading, theirs.heading)) > SNAP_ANGLE) {
                continue;
            }
            const Vec half = layout_block(state, layout, i / BLOCK_CORNERS).half;
            const Point at = point_nearest(berth(stand_block(state, id), half, i % BLOCK_CORNERS));
            if (point_distance(at, mine.at) < least) {
                least = point_distance(at, mine.at);
                *snapped = layout_carried(layout, i / BLOCK_CORNERS, (Pose){at, 0, theirs.heading});
            }
        }
    }
    return least < SNAP_REACH;
}

bool snap_to_enemy(State state, PieceId stand, Point at, Pose *snapped)
{
    const Army *army = army_of(state, enemy_of(state, stand));
    const Vec half = stand_block(state, stand).half;
    double least = SNAP_REACH;
    for (PieceId id = army->first; id <= army->last; id++) {
        const bool near = unit_of(state, id) && state_on_table(state, id) &&
                          stands_may_be_within(at, state_at(state, id), SNAP_REACH);
        for (int side = 0; side < BLOCK_CORNERS && near; side++) {
            const Block enemy = stand_block(state, id);
            const Angle heading = angle_normal(state_pose(state, id).heading + side * QUARTER);
            const Vec ahead = angle_direction(heading), right = vec_right(ahead);
            const double most = block_extent(enemy, right) + half.x;
            const double aside =
                fmax(-most, fmin(most, vec_dot(vec_sub(vec_of(at), enemy.centre), right)));
            const Vec offset =
                vec_sub(vec_scale(right, round(aside / (LENGTH_CM / 2.0)) * (LENGTH_CM / 2.0)),
                        vec_scale(ahead, block_extent(enemy, ahead) + half.y));
            const Point spot = point_nearest(vec_add(enemy.centre, offset));
            if (point_distance(spot, at) < least) {
                least = point_distance(spot, at);
                *snapped = (Pose){spot, 0, heading};
            }
        }
    }
    return least < SNAP_REACH;
}
