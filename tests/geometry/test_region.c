#include "geometry/samples.h"

static const Point ORIGIN = {0, 0};

static bool can_stand(const void *context, Point point)
{
    const Ground *ground = context;
    return box_contains(ground->bounds, point) && !ground_occupant(ground, point);
}

static bool is_taken(const void *ground, Point point)
{
    return ground_occupant(ground, point) != NULL;
}

TEST(a_region_that_fills_its_bounds_has_their_corners)
{
    Ground ground;
    Region region;
    open_table(&ground);
    region_trace((Box){{0, 0}, {1050, 730}}, 100, can_stand, &ground, &region);
    assert_int_equal(region.loop_count, 1);
    assert_int_equal(region.ends[0], 4);
    assert_point(region.points[2], 1050, 730);
    region_trace(ground.bounds, 1000, is_taken, &ground, &region);
    assert_int_equal(region.loop_count, 0);
}

TEST(a_sharp_corner_between_samples_is_kept)
{
    Ground ground;
    Region region;
    open_table(&ground);
    const Shape turned = shape_rectangle((Point){130, 270}, 9000, 7000, 2345);
    ground_add(&ground, &(Obstacle){.shape = turned});
    region_trace(ground.bounds, 1000, is_taken, &ground, &region);
    for (int i = 0; i < turned.count; i++) {
        const Vec inward = vec_unit(vec_from_to(turned.points[i], ORIGIN));
        assert_true(region_holds(&region, point_along(turned.points[i], inward, 50)));
        assert_false(region_holds(&region, point_along(turned.points[i], inward, -20)));
    }
}

TEST(a_crowded_table_fits_and_agrees_with_its_test)
{
    Random random = random_new(9, 0);
    Ground ground;
    Region region;
    random_ground(&ground, &random, 140, inches(22));
    region_trace(ground.bounds, LENGTH_INCH / 4, can_stand, &ground, &region);
    int wrong = 0;
    for (int i = 0; i < 5000; i++) {
        const Point point = random_point(&random, inches(24));
        wrong += region_holds(&region, point) != can_stand(&ground, point);
    }
    assert_in_range(wrong, 0, 15);
}

TEST(of_too_many_loops_the_smallest_are_left_out)
{
    Ground ground;
    Region region;
    open_table(&ground);
    for (int i = 0; i < 400; i++) {
        const Point at = {i % 20 * 5000 - 50000, i / 20 * 5000 - 50000};
        add_solid(&ground, shape_disc(at, i < 399 ? 0 : 1000));
    }
    region_trace(ground.bounds, 1000, is_taken, &ground, &region);
    assert_int_equal(region.loop_count, REGION_MAX_LOOPS);
    assert_in_range(region.ends[REGION_MAX_LOOPS - 1], 1, REGION_MAX_POINTS);
    assert_true(region_holds(&region, (Point){45000, 45000}));
}

TEST(the_nearest_point_is_found_up_to_the_limit)
{
    Ground ground;
    Point found;
    open_table(&ground);
    add_solid(&ground, block(-9000, -1000, 9000, 9000));
    assert_true(region_nearest((Point){0, -2251}, 300, 0, can_stand, &ground, &found));
    assert_point(found, 0, -2251);
    assert_true(region_nearest(ORIGIN, 300, 2250, can_stand, &ground, &found));
    assert_point(found, 0, -2250);
    assert_false(region_nearest(ORIGIN, 300, 2249, can_stand, &ground, &found));
}

TEST(the_nearest_point_beside_two_bases_is_in_the_notch_between_them)
{
    Ground ground;
    for (Angle angle = 0; angle < ANGLE_FULL_TURN; angle += 777) {
        const Point at = point_along(ORIGIN, angle_direction(angle), 1500);
        Point found;
        open_table(&ground);
        add_base(&ground, at);
        add_base(&ground, point_sub(ORIGIN, at));
        assert_true(region_nearest(ORIGIN, 300, inches(6), can_stand, &ground, &found));
        assert_true(can_stand(&ground, found));
        assert_between(point_distance(ORIGIN, found), 1999, 2004);
    }
}

TEST(reach_over_open_ground_is_a_circle_to_a_fifth_of_a_millimetre)
{
    const double budgets[] = {inches(4), inches(12)};
    Ground ground;
    Region regions[2];
    open_table(&ground);
    route_reach(&ground, &(Source){ORIGIN, 0}, 1, budgets, 2, regions);
    for (int i = 0; i < 2; i++) {
        assert_int_equal(regions[i].loop_count, 1);
        for (Angle angle = 0; angle < ANGLE_FULL_TURN; angle += 50) {
            const Vec out = angle_direction(angle);
            assert_true(region_holds(&regions[i], point_along(ORIGIN, out, budgets[i] - 20)));
            assert_false(region_holds(&regions[i], point_along(ORIGIN, out, budgets[i] + 2)));
        }
    }
}

TEST(reach_with_no_budget_is_empty_and_with_no_limit_is_the_table)
{
    const double budgets[] = {0, INFINITY};
    Ground ground;
    Region regions[2];
    open_table(&ground);
    route_reach(&ground, &(Source){ORIGIN, 0}, 1, budgets, 2, regions);
    assert_int_equal(regions[0].loop_count, 0);
    assert_int_equal(regions[1].ends[0], 4);
}

TEST(reach_agrees_with_the_routes_that_can_be_found)
{
    const double budget = inches(8);
    Random random = random_new(10, 0);
    Ground ground;
    Region region;
    int wrong = 0;
    for (int round = 0; round < 20; round++) {
        random_ground(&ground, &random, 15, inches(8));
        const Point start = random_free_point(&ground, &random);
        route_reach(&ground, &(Source){start, 0}, 1, &budget, 1, &region);
        for (int i = 0; i < 200; i++) {
            const Point goal = point_add(start, random_point(&random, inches(8)));
            Path path;
            wrong += region_holds(&region, goal) != route_find(&ground, start, goal, budget, &path);
        }
    }
    assert_in_range(wrong, 0, 12);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_region_that_fills_its_bounds_has_their_corners),
        cmocka_unit_test(a_sharp_corner_between_samples_is_kept),
        cmocka_unit_test(a_crowded_table_fits_and_agrees_with_its_test),
        cmocka_unit_test(of_too_many_loops_the_smallest_are_left_out),
        cmocka_unit_test(the_nearest_point_is_found_up_to_the_limit),
        cmocka_unit_test(the_nearest_point_beside_two_bases_is_in_the_notch_between_them),
        cmocka_unit_test(reach_over_open_ground_is_a_circle_to_a_fifth_of_a_millimetre),
        cmocka_unit_test(reach_with_no_budget_is_empty_and_with_no_limit_is_the_table),
        cmocka_unit_test(reach_agrees_with_the_routes_that_can_be_found),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
