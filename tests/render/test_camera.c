#include "support/check.h"

#include "base/random.h"
#include "render/camera.h"
#include "render/studio.h"

static const Table TABLE = {.width = 72 * LENGTH_INCH, .depth = 48 * LENGTH_INCH};
static const Rect VIEWPORT = {300, 50, 1280, 900};

TEST(fit_centres_the_table_and_leaves_the_margin)
{
    const Camera camera = camera_fit(&TABLE, VIEWPORT, 40, 1);
    const Rect seen = camera_box_to_pixels(&camera, table_box(&TABLE));
    assert_close(seen.x, 340, 1e-6);
    assert_close(seen.width, 1200, 1e-6);
    assert_close(seen.y, 100, 1e-6);
    assert_close(seen.height, 800, 1e-6);
}

TEST(a_viewport_smaller_than_its_margin_still_gives_a_usable_camera)
{
    Camera camera = camera_fit(&TABLE, (Rect){0, 0, 0, 0}, 40, 1);
    camera_zoom(&camera, &TABLE, (Vec){0, 0}, 0.5);
    assert_true(camera.zoom > 0);
    assert_true(point_equal(camera_to_table(&camera, (Vec){1e9, -1e9}),
                            (Point){LENGTH_LIMIT, -LENGTH_LIMIT}));
}

TEST(a_point_survives_the_trip_to_pixels_and_back)
{
    Random random = random_new(1, 0);
    Camera camera = camera_fit(&TABLE, VIEWPORT, 40, 1);
    for (int i = 0; i < 500; i++) {
        const Point point = {random_below(&random, TABLE.width),
                             random_below(&random, TABLE.depth)};
        const Vec pixel = camera_to_pixel(&camera, vec_of(point));
        assert_true(point_equal(camera_to_table(&camera, pixel), point));
        camera_zoom(&camera, &TABLE, pixel, random_between(&random, 0.5, 2));
    }
}

TEST(zoom_keeps_the_spot_under_the_pointer)
{
    Camera camera = camera_fit(&TABLE, VIEWPORT, 40, 1);
    const double fitted = camera.zoom;
    const Vec pointer = {555, 333};
    const Point spot = camera_to_table(&camera, pointer);
    camera_zoom(&camera, &TABLE, pointer, 3);
    assert_close(camera.zoom / fitted, 3, 1e-6);
    assert_true(vec_length(vec_sub(camera_to_pixel(&camera, vec_of(spot)), pointer)) < 1);
}

TEST(zoom_stops_at_both_ends)
{
    Camera camera = camera_fit(&TABLE, VIEWPORT, 40, 1);
    camera_zoom(&camera, &TABLE, rect_centre(VIEWPORT), 1e9);
    assert_close(inches(5) * camera.zoom, VIEWPORT.height, 1e-3);
    camera_zoom(&camera, &TABLE, rect_centre(VIEWPORT), 1e-9);
    assert_close(TABLE.width * camera.zoom, VIEWPORT.width / 2, 1e-3);
}

TEST(pan_moves_by_whole_pixels_and_cannot_lose_the_table)
{
    const Camera start = camera_fit(&TABLE, VIEWPORT, 40, 1);
    Camera camera = start;
    assert_true(camera_equal(&camera, &start));
    camera_pan(&camera, &TABLE, (Vec){10.4, -20.4});
    assert_false(camera_equal(&camera, &start));
    assert_close(camera.origin.x - start.origin.x, 10, 0);
    assert_close(camera.origin.y - start.origin.y, -20, 0);

    camera_pan(&camera, &TABLE, (Vec){1e6, -1e6});
    const Point middle = camera_to_table(&camera, rect_centre(VIEWPORT));
    assert_true(point_distance(middle, (Point){0, TABLE.depth}) * camera.zoom < 1);
}

TEST(an_empty_rectangle_joins_and_meets_nothing)
{
    const Rect some = {10.5, 20.5, 5, 5};
    const Rect none = {12, 22, 0, 100};
    assert_close(rect_union(none, some).height, 5, 0);
    assert_false(rect_overlaps(some, none));
    assert_false(rect_overlaps(some, (Rect){15.5, 20.5, 5, 5}));
    assert_true(rect_is_empty(rect_intersection(some, (Rect){0, 0, 3, 3})));
    assert_close(rect_whole(some).width, 6, 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(fit_centres_the_table_and_leaves_the_margin),
        cmocka_unit_test(a_viewport_smaller_than_its_margin_still_gives_a_usable_camera),
        cmocka_unit_test(a_point_survives_the_trip_to_pixels_and_back),
        cmocka_unit_test(zoom_keeps_the_spot_under_the_pointer),
        cmocka_unit_test(zoom_stops_at_both_ends),
        cmocka_unit_test(pan_moves_by_whole_pixels_and_cannot_lose_the_table),
        cmocka_unit_test(an_empty_rectangle_joins_and_meets_nothing),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
