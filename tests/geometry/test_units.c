#include "geometry/samples.h"

TEST(every_length_survives_a_trip_through_either_unit)
{
    for (Length length = -LENGTH_LIMIT; length <= LENGTH_LIMIT; length += 37) {
        assert_int_equal(length_from_units(length_to_units(length, UNIT_INCH), UNIT_INCH), length);
        assert_int_equal(length_from_units(length_to_units(length, UNIT_CM), UNIT_CM), length);
    }
    assert_near(length_to_units(1000, UNIT_INCH), 0.3937, 0);
    assert_int_equal(length_from_units(2.5, UNIT_CM), 2500);
}

TEST(only_a_whole_length_is_labelled_without_a_decimal)
{
    assert_string_equal(length_label(inches(12), UNIT_INCH).text, "12\"");
    assert_string_equal(length_label(inches(12) - 1, UNIT_INCH).text, "12.0\"");
    assert_string_equal(length_label(23114, UNIT_INCH).text, "9.1\"");
    assert_string_equal(length_label(23460, UNIT_CM).text, "23.5 cm");
    assert_string_equal(length_label(0, UNIT_CM).text, "0 cm");
    assert_string_equal(length_label(-500, UNIT_CM).text, "-0.5 cm");
}

TEST(a_label_never_hides_a_broken_limit)
{
    const double limit = inches(12);
    assert_string_equal(length_label_under(limit + 0.01, limit, UNIT_INCH).text, "12.1\"");
    assert_string_equal(length_label_under(limit + 1e-7, limit, UNIT_INCH).text, "12\"");
    assert_string_equal(length_label_under(limit - 1, limit, UNIT_INCH).text, "12.0\"");
    assert_string_equal(length_label_under(limit + 508, limit, UNIT_INCH).text, "12.2\"");
    assert_string_equal(length_label_over(limit - 0.01, limit, UNIT_INCH).text, "11.9\"");
    assert_string_equal(length_label_over(limit, limit, UNIT_INCH).text, "12\"");
    assert_string_equal(length_label_over(limit + 1, limit, UNIT_INCH).text, "12.0\"");
    assert_string_equal(length_label_under(4231, 4230, UNIT_CM).text, "4.3 cm");
}

TEST(every_heading_agrees_with_the_maths_library_and_comes_back)
{
    for (Angle heading = 0; heading < ANGLE_FULL_TURN; heading++) {
        const Vec direction = angle_direction(heading);
        assert_near(direction.x, sin(heading * 2 * PI / ANGLE_FULL_TURN), 1e-14);
        assert_near(direction.y, -cos(heading * 2 * PI / ANGLE_FULL_TURN), 1e-14);
        assert_int_equal(angle_of(vec_scale(direction, 777)), heading);
    }
}

TEST(compass_points_are_exact_and_turns_go_clockwise)
{
    const Vec turned = angle_rotate((Vec){3, -4}, 90 * ANGLE_DEGREE);
    assert_near(turned.x, 4, 0);
    assert_near(turned.y, 3, 0);
    assert_near(angle_direction(-90 * ANGLE_DEGREE).x, -1, 0);
    assert_near(angle_direction(180 * ANGLE_DEGREE).x, 0, 0);
    assert_int_equal(angle_normal(-1), ANGLE_FULL_TURN - 1);
    assert_int_equal(angle_of((Vec){0, 0}), 0);
    assert_int_equal(angle_of((Vec){-1e-9, -1}), 0);
}

TEST(a_point_is_clamped_to_a_box)
{
    const Box box = {{0, 0}, {10, 20}};
    assert_point(box_clamp(box, (Point){-1, 21}), 0, 20);
    assert_point(box_clamp(box, (Point){11, 7}), 10, 7);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_length_survives_a_trip_through_either_unit),
        cmocka_unit_test(only_a_whole_length_is_labelled_without_a_decimal),
        cmocka_unit_test(a_label_never_hides_a_broken_limit),
        cmocka_unit_test(every_heading_agrees_with_the_maths_library_and_comes_back),
        cmocka_unit_test(compass_points_are_exact_and_turns_go_clockwise),
        cmocka_unit_test(a_point_is_clamped_to_a_box),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
