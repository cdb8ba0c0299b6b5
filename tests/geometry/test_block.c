#include "support/check.h"

#include "base/random.h"
#include "geometry/angle.h"
#include "geometry/block.h"

static Block random_block(Random *random)
{
    const Point at = {random_below(random, inches(10)), random_below(random, inches(10))};
    const Length width = 500 + random_below(random, inches(4));
    const Length depth = random_below(random, 4) ? 500 + random_below(random, inches(3)) : 0;
    return block_at(at, width, depth, random_below(random, ANGLE_FULL_TURN));
}

TEST(a_sweep_overlaps_just_where_the_moved_block_would)
{
    Random random = random_new(1, 0);
    int met = 0;
    for (int trial = 0; trial < 2000; trial++) {
        const Block mover = random_block(&random);
        const Block other = random_block(&random);
        const Vec direction = angle_direction(random_below(&random, ANGLE_FULL_TURN));
        Span span;
        const bool meets = block_sweep(mover, direction, other, &span);
        for (int step = 1; step <= 40; step++) {
            const double distance = step * LENGTH_INCH / 2.0;
            const Block moved = block_moved(mover, vec_scale(direction, distance));
            const bool within = meets && distance > span.enter && distance < span.leave;
            const Shape shapes[] = {block_shape(moved), block_shape(other)};
            assert_true(within ? shape_gap(&shapes[0], &shapes[1]) < 2
                               : !blocks_overlap(moved, other));
            met += within;
        }
    }
    assert_true(met > 1000);
}

TEST(a_block_slides_along_its_neighbour_at_any_heading)
{
    for (Angle heading = 0; heading < ANGLE_FULL_TURN; heading += 137) {
        const Block mover = block_at((Point){0}, inches(3), inches(2), heading);
        const Block beside = block_at(point_nearest(block_global(mover, (Vec){inches(3), 0})),
                                      inches(3), inches(2), heading);
        const Block ahead = block_moved(beside, vec_scale(mover.ahead, inches(2)));
        Span span;
        assert_false(block_sweep(mover, mover.ahead, beside, &span));
        assert_true(blocks_touch(mover, beside, BLOCK_SLACK));
        assert_false(blocks_touch(mover, ahead, BLOCK_SLACK));
    }
}

TEST(room_is_to_the_side_that_it_heads_for)
{
    const Box box = {{0, 0}, {inches(10), inches(10)}};
    const Block block = block_at((Point){inches(1), inches(5)}, inches(2), inches(2), 0);
    assert_true(block_is_within(block, box));
    assert_near(block_room(block, (Vec){0, -1}, box), inches(4), 1e-3);
    assert_near(block_room(block, (Vec){-1, 0}, box), 0, 1e-3);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_sweep_overlaps_just_where_the_moved_block_would),
        cmocka_unit_test(a_block_slides_along_its_neighbour_at_any_heading),
        cmocka_unit_test(room_is_to_the_side_that_it_heads_for),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
