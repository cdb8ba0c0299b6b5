#include "geometry/samples.h"

static double gap(Shape a, Shape b)
{
    assert_near(shape_gap(&b, &a), shape_gap(&a, &b), 1e-9);
    return shape_gap(&a, &b);
}

TEST(a_rectangle_starts_at_its_front_left_corner)
{
    const Shape east = shape_rectangle((Point){100, 100}, 40, 20, 90 * ANGLE_DEGREE);
    assert_point(east.points[0], 110, 80);
    assert_point(east.points[1], 110, 120);
    const Shape moved = shape_moved(&east, (Point){5, -5});
    assert_point(moved.points[0], 115, 75);
    assert_point(moved.bounds.min, 95, 75);
    assert_point(moved.bounds.max, 115, 115);
}

TEST(distance_is_negative_inside_and_zero_on_the_edge)
{
    const Shape notched =
        shape_polygon((Point[]){{0, 0}, {100, 0}, {100, 100}, {50, 20}, {0, 100}}, 5);
    assert_near(shape_distance(&notched, (Vec){50, 5}), -5, 1e-9);
    assert_near(shape_distance(&notched, (Vec){103, -4}), 5, 1e-9);
    assert_near(shape_distance(&notched, (Vec){65, 44}), 0, 0);
    assert_true(shape_distance(&notched, (Vec){50, 60}) > 0);
}

TEST(touching_is_not_overlapping)
{
    const Shape square = block(0, 0, 100, 100);
    assert_near(gap(square, block(101, 0, 200, 100)), 1, 0);
    assert_near(gap(square, block(100, 0, 200, 100)), 0, 0);
    assert_near(gap(square, block(100, 100, 200, 200)), 0, 0);
    assert_true(gap(square, block(99, 0, 200, 100)) < 0);
    assert_true(gap(square, square) < 0);
    assert_true(gap(square, block(40, 40, 60, 60)) < 0);
    assert_true(gap(square, block(-50, 40, 150, 60)) < 0);
    assert_near(gap(shape_disc((Point){0, 0}, 20), shape_disc((Point){30, 40}, 30)), 0, 0);
    assert_near(gap(square, shape_disc((Point){109, 50}, 10)), -1, 0);
    assert_near(gap(square, wall((Point){110, -50}, (Point){110, 150}, 10)), 0, 0);
}

TEST(a_tangent_is_a_span_of_no_length)
{
    const Shape disc = shape_disc((Point){500, 100}, 60);
    Span spans[SHAPE_MAX_SPANS];
    assert_int_equal(shape_spans(&disc, (Vec){0, 0}, (Vec){1000, 0}, 39.999, spans), 0);
    assert_int_equal(shape_spans(&disc, (Vec){0, 0}, (Vec){1000, 0}, 40, spans), 1);
    assert_near(spans[0].enter, 0.5, 0);
    assert_near(spans[0].leave, 0.5, 0);
}

static bool in_spans(const Span *spans, int count, double fraction)
{
    for (int i = 0; i < count; i++) {
        if (spans[i].enter <= fraction && fraction <= spans[i].leave) {
            return true;
        }
    }
    return false;
}

TEST(spans_agree_with_the_distance_of_every_point_along_the_way)
{
    Random random = random_new(1, 0);
    for (int round = 0; round < 1500; round++) {
        const Shape shape = random_shape(&random, 1000);
        const Vec from = vec_of(random_point(&random, 6000));
        const Vec to = vec_of(random_point(&random, 6000));
        const double reach = 300.0 * (round % 4 - 1);
        Span spans[SHAPE_MAX_SPANS];
        const int count = shape_spans(&shape, from, to, reach, spans);
        for (int i = 1; i < count; i++) {
            assert_true(spans[i - 1].leave < spans[i].enter);
        }
        for (int i = 0; i <= 100; i++) {
            assert_int_equal(in_spans(spans, count, i / 100.0),
                             shape_distance(&shape, vec_between(from, to, i / 100.0)) <= reach);
        }
    }
}

/* The least distance to `b` from points along the spine of `a`, less the thickness of `a`. */
static double sampled_gap(const Shape *a, const Shape *b)
{
    double least = INFINITY;
    for (int i = 0; i < shape_edge_count(a); i++) {
        const Segment edge = shape_edge(a, i);
        for (int step = 0; step <= 200; step++) {
            least = fmin(least, shape_distance(b, vec_between(edge.from, edge.to, step / 200.0)));
        }
    }
    return least - a->radius;
}

TEST(gaps_and_rulers_agree_with_sampling)
{
    Random random = random_new(2, 0);
    for (int round = 0; round < 300; round++) {
        const Shape a = random_shape(&random, 6000);
        const Shape b = random_shape(&random, 6000);
        const double sampled = fmin(sampled_gap(&a, &b), sampled_gap(&b, &a));
        assert_near(fmax(0, shape_gap(&a, &b)), fmax(0, sampled), 1e-6);
        if (sampled > 0) {
            Vec on_a;
            Vec on_b;
            shape_nearest_points(&a, &b, &on_a, &on_b);
            assert_near(vec_length(vec_sub(on_a, on_b)), sampled, 1e-6);
            assert_near(shape_distance(&a, on_a), 0, 1e-6);
        }
    }
}

TEST(circles_meet_unless_apart_or_nested)
{
    Vec meetings[2];
    assert_true(circles_meet((Vec){0, 0}, 5, (Vec){6, 0}, 5, meetings));
    assert_near(meetings[0].x, 3, 1e-9);
    assert_near(meetings[0].y * meetings[1].y, -16, 1e-9);
    assert_true(circles_meet((Vec){0, 0}, 5, (Vec){10, 0}, 5, meetings));
    assert_false(circles_meet((Vec){0, 0}, 5, (Vec){10.01, 0}, 5, meetings));
    assert_false(circles_meet((Vec){0, 0}, 5, (Vec){1, 0}, 3, meetings));
    assert_false(circles_meet((Vec){0, 0}, 5, (Vec){0, 0}, 5, meetings));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_rectangle_starts_at_its_front_left_corner),
        cmocka_unit_test(distance_is_negative_inside_and_zero_on_the_edge),
        cmocka_unit_test(touching_is_not_overlapping),
        cmocka_unit_test(a_tangent_is_a_span_of_no_length),
        cmocka_unit_test(spans_agree_with_the_distance_of_every_point_along_the_way),
        cmocka_unit_test(gaps_and_rulers_agree_with_sampling),
        cmocka_unit_test(circles_meet_unless_apart_or_nested),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
