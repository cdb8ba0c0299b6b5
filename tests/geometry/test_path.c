#include "geometry/samples.h"

static const Path ELBOW = {3, {{0, 0}, {300, 0}, {300, 400}}};

TEST(a_full_path_takes_only_a_repeat)
{
    Path path = path_from((Point){0, 0});
    for (int i = 1; i < PATH_MAX_POINTS - 1; i++) {
        assert_true(path_add(&path, (Point){i, 0}));
    }
    const Point end = path_end(&path);
    assert_false(path_join(&path, &(Path){3, {end, {50, 50}, {60, 60}}}));
    assert_int_equal(path.count, PATH_MAX_POINTS - 1);
    assert_true(path_join(&path, &(Path){2, {end, {50, 50}}}));
    assert_true(path_add(&path, (Point){50, 50}));
    assert_false(path_add(&path, (Point){51, 50}));
    assert_int_equal(path.count, PATH_MAX_POINTS);
}

TEST(positions_are_measured_along_the_legs)
{
    assert_near(path_length(&ELBOW), 700, 0);
    assert_near(path_at(&ELBOW, 400).y, 100, 1e-9);
    assert_near(path_at(&ELBOW, -5).x, 0, 0);
    assert_near(path_at(&ELBOW, INFINITY).y, 400, 0);
    assert_near(path_nearest(&ELBOW, (Vec){350, 120}), 420, 1e-9);
}

TEST(a_cut_ends_on_the_nearest_whole_point)
{
    const Path beyond = path_cut(&ELBOW, 310.6);
    assert_int_equal(beyond.count, 3);
    assert_point(path_end(&beyond), 300, 11);
    assert_int_equal(path_cut(&ELBOW, 300).count, 2);
    assert_int_equal(path_cut(&ELBOW, 0).count, 1);
}

TEST(coming_exactly_within_reach_counts)
{
    const Shape disc = shape_disc((Point){400, 200}, 40);
    double distance;
    assert_false(path_first_within(&ELBOW, &disc, 59.99, &distance));
    assert_true(path_first_within(&ELBOW, &disc, 60, &distance));
    assert_near(distance, 500, 0.1);
    assert_true(path_first_within(&ELBOW, &disc, 85, &distance));
    assert_near(distance, 425, 1e-4);
    assert_true(path_first_within(&(Path){1, {{400, 100}}}, &disc, 60, &distance));
    assert_near(distance, 0, 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_full_path_takes_only_a_repeat),
        cmocka_unit_test(positions_are_measured_along_the_legs),
        cmocka_unit_test(a_cut_ends_on_the_nearest_whole_point),
        cmocka_unit_test(coming_exactly_within_reach_counts),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
