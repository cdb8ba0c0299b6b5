#include "geometry/samples.h"

static const Path EASTWARD = {2, {{0, 0}, {10000, 0}}};

static bool is_clear(const Ground *ground, Point from, Point to)
{
    const Path path = line(from, to);
    return ground_first_block(ground, &path, NULL) == NULL;
}

static Point legal_end(const Ground *ground, const Path *path, double length, double budget)
{
    const Path part = ground_legal_part(ground, path, length, budget);
    return path_end(&part);
}

TEST(a_base_slides_along_a_wall_but_not_a_hair_inside_it)
{
    Ground ground;
    open_table(&ground);
    add_solid(&ground, block(2000, BASE_RADIUS, 8000, 5000));
    assert_true(is_clear(&ground, (Point){0, 0}, (Point){10000, 0}));
    assert_false(is_clear(&ground, (Point){0, 0}, (Point){10000, 1}));
    assert_null(ground_occupant(&ground, (Point){5000, 0}));
    assert_non_null(ground_occupant(&ground, (Point){5000, 1}));
    assert_non_null(ground_occupant(&ground, (Point){5000, 3000}));
}

TEST(a_base_in_contact_may_leave_along_the_tangent_or_outward)
{
    Ground ground;
    open_table(&ground);
    add_base(&ground, (Point){1500, 2000});
    assert_true(is_clear(&ground, (Point){0, 0}, (Point){-3000, -4000}));
    assert_true(is_clear(&ground, (Point){0, 0}, (Point){4000, -3000}));
    assert_false(is_clear(&ground, (Point){0, 0}, (Point){4000, -2999}));
}

TEST(the_first_block_is_the_nearest_solid_along_the_path)
{
    Ground ground;
    open_table(&ground);
    add_base(&ground, (Point){10000, 9000});
    add_base(&ground, (Point){10000, 6000});
    add_hurdle(&ground, block(3000, -100, 3200, 100));
    const Path path = {3, {{0, 0}, {10000, 0}, {10000, 10000}}};
    double distance;
    assert_int_equal(ground_first_block(&ground, &path, &distance)->tag, 1);
    assert_near(distance, 13500, 1e-4);
    assert_point(legal_end(&ground, &path, INFINITY, INFINITY), 10000, 3500);
}

TEST(the_highest_rate_counts_where_slow_areas_overlap)
{
    Ground ground;
    open_table(&ground);
    add_slow(&ground, block(1000, -500, 5000, 500), 2);
    add_slow(&ground, block(4000, -500, 6000, 500), 3);
    assert_near(ground_cost(&ground, &EASTWARD), 1000 + 2 * 3000 + 3 * 2000 + 4000, 1e-7);
    assert_point(legal_end(&ground, &EASTWARD, INFINITY, 5000), 3000, 0);
    assert_point(legal_end(&ground, &EASTWARD, INFINITY, 4999), 2999, 0);
    assert_point(legal_end(&ground, &EASTWARD, INFINITY, 17000), 10000, 0);
}

TEST(the_seam_between_two_slow_areas_is_slow)
{
    Ground ground;
    open_table(&ground);
    add_slow(&ground, block(0, -500, 10000, 0), 2);
    add_slow(&ground, block(0, 0, 10000, 500), 2);
    assert_near(ground_cost(&ground, &EASTWARD), 20000, 1e-7);
}

TEST(a_move_stops_short_of_the_hurdles_that_it_cannot_clear)
{
    Ground ground;
    open_table(&ground);
    add_hurdle(&ground, wall((Point){3000, -5000}, (Point){3000, 5000}, 0));
    add_hurdle(&ground, wall((Point){5000, -5000}, (Point){5000, 5000}, 0));
    assert_point(legal_end(&ground, &EASTWARD, 6250, INFINITY), 6250, 0);
    assert_point(legal_end(&ground, &EASTWARD, 6249, INFINITY), 1750, 0);
    assert_point(legal_end(&ground, &EASTWARD, 0, INFINITY), 0, 0);
}

TEST(a_move_may_enter_the_bounds_but_not_leave_them)
{
    Ground ground;
    ground_begin(&ground, (Box){{1000, -5000}, {8000, 5000}});
    assert_point(legal_end(&ground, &EASTWARD, INFINITY, INFINITY), 8000, 0);
    assert_point(legal_end(&ground, &EASTWARD, 1000, INFINITY), 1000, 0);
    assert_point(legal_end(&ground, &EASTWARD, 999, INFINITY), 0, 0);
}

static Path random_path(const Ground *ground, Random *random)
{
    Path path = path_from(random_free_point(ground, random));
    for (int i = 0; i < 3; i++) {
        path_add(&path, point_along(path_end(&path), random_direction(random), 5000));
    }
    return path;
}

static int rate_at(const Ground *ground, Vec at)
{
    int rate = 1;
    for (int i = 0; i < ground->count; i++) {
        if (shape_distance(&ground->obstacles[i].shape, at) <= 0) {
            rate = int_max(rate, ground->obstacles[i].rate);
        }
    }
    return rate;
}

TEST(cost_agrees_with_walking_in_small_steps)
{
    Random random = random_new(3, 0);
    Ground ground;
    for (int round = 0; round < 40; round++) {
        ground_begin(&ground, box_around((Point){0, 0}, 5000));
        for (int i = 0; i < 4; i++) {
            add_slow(&ground, random_shape(&random, 5000), 2 + i % 2);
        }
        const Path path = random_path(&ground, &random);
        const double step = path_length(&path) / 3000;
        double cost = 0;
        for (int i = 0; i < 3000; i++) {
            cost += step * rate_at(&ground, path_at(&path, (i + 0.5) * step));
        }
        assert_near(ground_cost(&ground, &path), cost, 6 * step);
    }
}

static bool is_legal(const Ground *ground, const Path *path, double budget)
{
    bool inside = true;
    for (int i = 1; i < path->count; i++) {
        inside = inside && box_contains(ground->bounds, path->points[i]);
    }
    return inside && !ground_first_block(ground, path, NULL) &&
           !ground_occupant(ground, path_end(path)) &&
           length_within(ground_cost(ground, path), budget);
}

TEST(the_legal_part_is_legal_and_no_longer_one_is)
{
    Random random = random_new(4, 0);
    Ground ground;
    for (int round = 0; round < 400; round++) {
        random_ground(&ground, &random, 10, inches(6));
        const Path path = random_path(&ground, &random);
        const double budget = random_between(&random, 0, 16000);
        const Path part = ground_legal_part(&ground, &path, INFINITY, budget);
        assert_true(is_legal(&ground, &part, budget));
        for (int extra = 20; path_length(&part) + extra < path_length(&path); extra += 150) {
            const Path longer = path_cut(&path, path_length(&part) + extra);
            assert_false(is_legal(&ground, &longer, budget));
        }
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_base_slides_along_a_wall_but_not_a_hair_inside_it),
        cmocka_unit_test(a_base_in_contact_may_leave_along_the_tangent_or_outward),
        cmocka_unit_test(the_first_block_is_the_nearest_solid_along_the_path),
        cmocka_unit_test(the_highest_rate_counts_where_slow_areas_overlap),
        cmocka_unit_test(the_seam_between_two_slow_areas_is_slow),
        cmocka_unit_test(a_move_stops_short_of_the_hurdles_that_it_cannot_clear),
        cmocka_unit_test(a_move_may_enter_the_bounds_but_not_leave_them),
        cmocka_unit_test(cost_agrees_with_walking_in_small_steps),
        cmocka_unit_test(the_legal_part_is_legal_and_no_longer_one_is),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
