#include "support/check.h"

#include "render/labels.h"
#include "render/overlay.h"
#include "render/storeys.h"
#include "render/studio.h"
#include "render/terrain.h"
#include "render/token.h"

/* Four inches square about 8,8, three inches up. */
static Feature *add_floor(Studio *studio)
{
    return studio_add_feature(studio, TERRAIN_FLOOR,
                              shape_rectangle(at_inches(8, 8), inches(4), inches(4), 0));
}

STUDIO_TEST(a_low_ceiling_cuts_away_a_floor_and_what_stands_on_it)
{
    Camera *camera = &studio->canvas.camera;
    const Table *table = &studio->setup->table;
    terrain_draw(&studio->canvas, table);
    studio_keep(studio);
    const Feature *floor = add_floor(studio);
    Feature *crates =
        studio_add_feature(studio, TERRAIN_CRATES, shape_disc(at_inches(7, 7), inches(1) / 2));
    crates->level = floor->height;
    crates->height += floor->height;
    for (int inch = 2; inch <= 3; inch++) {
        camera->ceiling = inches(inch);
        terrain_draw(&studio->canvas, table);
        assert_drawn_within(studio, terrain_feature_bounds(camera, floor));
        assert_int_equal(studio_change_at(studio, studio_pixel(studio, 7, 7)) > 0, inch == 3);
        assert_int_equal(studio_change_at(studio, studio_pixel(studio, 9, 9)) > 0, inch == 3);
        assert_ptr_equal(storey_feature_at(camera, table, at_inches(7, 7)),
                         inch == 3 ? crates : NULL);
    }
}

STUDIO_TEST(an_area_shows_only_where_its_level_is_in_view)
{
    static const struct {
        int level, ceiling;
        bool on_floor, outside;
    } cases[] = {{0, 3, false, true}, {0, 0, true, true}, {3, 3, true, true}, {3, 0, false, false}};
    Marks *marks = &studio->scene->marks;
    add_floor(studio);
    marks_box(marks, ROLE_LEGAL, (Box){at_inches(3, 7), at_inches(9, 9)});
    for (int i = 0; i < COUNT_OF(cases); i++) {
        marks_lift(marks, 0, inches(cases[i].level));
        studio->canvas.camera.ceiling = inches(cases[i].ceiling);
        studio_wipe(studio);
        overlay_draw(&studio->canvas, studio->setup, studio->scene, marks, OVERLAY_ALL);
        assert_int_equal(studio_change_at(studio, studio_pixel(studio, 8, 8)) > 0,
                         cases[i].on_floor);
        assert_int_equal(studio_change_at(studio, studio_pixel(studio, 4, 8)) > 0,
                         cases[i].outside);
    }
}

STUDIO_TEST(a_token_beneath_a_floor_or_above_the_ceiling_looks_so)
{
    Token *token = studio_add_token(studio, PIECE_FIGURE, SIDE_FIRST, at_inches(8, 8));
    token_draw(&studio->canvas, studio->setup, token, (TokenLook){0});
    studio_keep(studio);
    add_floor(studio);
    for (int level = 0; level <= 3; level += 3) {
        for (int ceiling = 0; ceiling <= 3; ceiling += 3) {
            token->pose.level = inches(level);
            studio->canvas.camera.ceiling = inches(ceiling);
            studio_wipe(studio);
            token_draw(&studio->canvas, studio->setup, token, (TokenLook){0});
            assert_int_equal(studio_changes(studio, 20).count > 80, level != ceiling);
        }
    }
}

STUDIO_TEST(levels_are_tagged_and_neighbours_share_a_tag)
{
    static const struct {
        double x, y;
        int level;
    } places[] = {{2, 2, 0}, {6.6, 6.6, 3}, {7.7, 6.6, 3}, {6.6, 6.6, 0}};
    Labels labels;
    add_floor(studio);
    labels_begin(&labels, &studio->canvas.camera);
    for (int i = 0; i < COUNT_OF(places); i++) {
        Token *token =
            studio_add_token(studio, PIECE_FIGURE, SIDE_FIRST, at_inches(places[i].x, places[i].y));
        token->pose.level = inches(places[i].level);
        labels_add_level(&labels, studio->art, studio->setup, token);
    }
    marks_ghost(&studio->scene->marks, ROLE_LEGAL, 1, (Pose){at_inches(12, 12), inches(6), 0});
    labels_add_ghosts(&labels, studio->art, studio->setup, &studio->scene->marks);
    assert_int_equal(labels.count, 3);
    assert_string_equal(labels.labels[0].lines[0], "3\" up");
    assert_string_equal(labels.labels[1].lines[0], "beneath");
    assert_string_equal(labels.labels[2].lines[0], "6\" up");
    assert_false(rect_overlaps(labels.labels[0].box, labels.labels[1].box));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        IN_STUDIO(a_low_ceiling_cuts_away_a_floor_and_what_stands_on_it),
        IN_STUDIO(an_area_shows_only_where_its_level_is_in_view),
        IN_STUDIO(a_token_beneath_a_floor_or_above_the_ceiling_looks_so),
        IN_STUDIO(levels_are_tagged_and_neighbours_share_a_tag),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
