#include <stdlib.h>
#include <string.h>

#include "store/scratch.h"

#include "base/memory.h"
#include "base/text.h"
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

/* Whether the events from `first` on wound the wagon, and end with a blow that does not. */
static bool wounds_then_fails(const Match *match, int first)
{
    bool wounded = false, failed = false;
    for (int i = first; i < match_event_count(match, VIEWER_PUBLIC); i++) {
        const Event *event = match_event(match, VIEWER_PUBLIC, i);
        wounded |= text_equal(event->type, "wagon_wounded");
        failed = event->die_count ? strstr(event->text, "Wagon is not wounded") != NULL : failed;
    }
    return wounded && failed;
}

TEST(pu_12_a_blow_that_fails_does_not_hide_the_wounds_before_it)
{
    Scene *scene = memory_zeroed(1, sizeof *scene);
    Playback *playback = memory_zeroed(1, sizeof *playback);
    int seen = 0;
    for (uint64_t seed = 1; seed <= 20 && seen < 2; seed++) {
        Match *match = match_load(SOURCE_ROOT "/scenarios/moments/the-pickup.json", NULL);
        Random random = random_new(seed, 1);
        match_reseed(match, seed);
        for (int i = 0; i < 120 && match_decider(match); i++) {
            const int first = match_event_count(match, VIEWER_PUBLIC);
            View view;
            match_view(match, VIEWER_PUBLIC, &view);
            assert_true(match_decider(match) == SIDE_FIRST
                            ? match_apply_bot(match, BOT_VETERAN, &random, NULL)
                            : match_apply_usual(match, NULL));
            if (wounds_then_fails(match, first)) {
                view_scene(&view, scene);
                playback_begin(playback, match, first, scene, 0);
                assert_true(playback->outcome[0] && !strstr(playback->outcome, "not wounded"));
                seen++;
            }
        }
        match_free(match);
    }
    assert_true(seen >= 2);
    free(playback);
    free(scene);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_vehicle_backs_without_turning_then_turns_with_its_rider),
        cmocka_unit_test(pu_12_a_blow_that_fails_does_not_hide_the_wounds_before_it),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
