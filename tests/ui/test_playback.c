#include <stdlib.h>

#include "support/check.h"

#include "base/memory.h"
#include "ui/game/playback.h"

enum { CART = 1, RIDER = 2, NORTH = 0, EAST = 90 * ANGLE_DEGREE };

/* A cart that heads north backs from 0,0 to 0,2000 and then turns east. A rider is on its right. */
TEST(a_vehicle_backs_without_turning_then_turns_with_its_rider)
{
    Scene *scene = memory_zeroed(1, sizeof *scene);
    Playback *playback = memory_zeroed(1, sizeof *playback);
    const Point seat = {1000, 0};
    const Pose end = {{0, 2000}, 0, EAST};
    scene->tokens[scene->token_count++] = (Token){.piece = CART, .pose = end};
    scene->tokens[scene->token_count++] =
        (Token){.piece = RIDER, .pose = pose_offset(end, seat), .carrier = CART};
    playback->beats[playback->beat_count++] =
        (Beat){.motion = MOTION_MOVE,
               .actor = CART,
               .path = {.count = 2, .points = {{0, 0}, end.at}},
               .turn = EAST};
    Pose cart = {0};
    for (int step = 0; step <= 20; step++) {
        playback->position = step / 20.0;
        const Pose before = cart;
        cart = playback_pose(playback, scene, &scene->tokens[0]);
        const Pose rider = playback_pose(playback, scene, &scene->tokens[1]);
        assert_in_range(cart.at.y, before.at.y, step ? end.at.y : 0);
        assert_in_range(cart.heading, before.heading, cart.at.y < end.at.y ? NORTH : EAST);
        assert_true(point_distance(rider.at, pose_offset(cart, seat).at) < 2);
    }
    assert_memory_equal(&cart, &end, sizeof end);
    free(playback);
    free(scene);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_vehicle_backs_without_turning_then_turns_with_its_rider),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
