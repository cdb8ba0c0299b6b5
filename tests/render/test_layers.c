/* The layers above the terrain. The window redraws only the bounds that they report, so a pixel
 * outside those would be left behind on the screen. */
#include "support/check.h"

#include "base/text.h"
#include "render/effects.h"
#include "render/overlay.h"
#include "render/rulers.h"
#include "render/studio.h"
#include "render/token.h"

static void draw_token(Studio *studio, const Token *token, TokenLook look)
{
    studio_wipe(studio);
    token_draw(&studio->canvas, studio->setup, token, look);
}

STUDIO_TEST(a_base_is_true_to_scale)
{
    Camera *camera = &studio->canvas.camera;
    Token *token = studio_add_token(studio, PIECE_FIGURE, SIDE_SECOND, at_inches(8, 8));
    studio->setup->pieces[token->piece].footprint = (Footprint){millimetres(40), millimetres(20)};
    token->pose.heading = 90 * ANGLE_DEGREE;
    camera_zoom(camera, &studio->setup->table, studio_pixel(studio, 8, 8), 3);
    draw_token(studio, token, (TokenLook){0});
    const Rect drawn = studio_changes(studio, 80).bounds; /* all but the shadow */
    assert_close(drawn.width, millimetres(20) * camera->zoom, 3);
    assert_close(drawn.height, millimetres(40) * camera->zoom, 3);
}

STUDIO_TEST(a_token_keeps_to_its_bounds_however_it_is_dressed)
{
    Camera *camera = &studio->canvas.camera;
    Token *figure = studio_add_token(studio, PIECE_FIGURE, SIDE_FIRST, at_inches(8, 8));
    Token *stand = studio_add_token(studio, PIECE_MARKER, SIDE_SECOND, at_inches(8, 8));
    Token *barrel = studio_add_token(studio, PIECE_ITEM, SIDE_NONE, at_inches(8, 8));
    studio->setup->pieces[stand->piece].footprint.depth = millimetres(50);
    stand->pose.heading = 33 * ANGLE_DEGREE;
    stand->shows_heading = figure->shows_heading = true;
    TEXT_COPY(stand->tag, "WWW");
    TEXT_COPY(stand->face, "WWW");
    for (int i = 0; i < TOKEN_MAX_BADGES; i++) {
        token_add_badge(figure, (Badge)i);
    }
    barrel->carrier = figure->piece;
    for (int step = 0; step < 4; step++) {
        camera->ui_scale = step % 2 ? 2 : 0.8;
        for (const Token *token = figure; token <= barrel; token++) {
            draw_token(studio, token, (TokenLook){.targeted = true, .hovered = true});
            token_draw(&studio->canvas, studio->setup, token, (TokenLook){.selected = true});
            assert_drawn_within(studio, token_bounds(camera, studio->setup, token));
        }
        camera_zoom(camera, &studio->setup->table, studio_pixel(studio, 8, 8), step ? 2.2 : 0.5);
    }
}

STUDIO_TEST(every_look_and_every_badge_can_be_told_apart)
{
    static const TokenLook looks[] = {
        {0},          {.ready = true}, {.selected = true}, {.targeted = true}, {.hovered = true},
        {.fade = 0.5}};
    enum { VARIANTS = COUNT_OF(looks) + BADGE_COUNT };
    Token *token = studio_add_token(studio, PIECE_FIGURE, SIDE_FIRST, at_inches(8, 8));
    for (int first = 0; first < VARIANTS; first++) {
        for (int other = first; other < VARIANTS; other++) {
            token->badge_count = other >= COUNT_OF(looks);
            token->badges[0] = (Badge)int_max(0, other - COUNT_OF(looks));
            draw_token(studio, token, looks[token->badge_count ? 0 : other]);
            if (other == first) {
                studio_keep(studio);
            } else {
                assert_true(studio_changes(studio, 20).count > 40);
            }
        }
    }
}

STUDIO_TEST(tokens_that_are_left_out_are_not_drawn)
{
    const Token *shown = studio_add_token(studio, PIECE_FIGURE, SIDE_FIRST, at_inches(4, 4));
    PieceSet left_out = {0};
    piece_set_add(&left_out,
                  studio_add_token(studio, PIECE_ITEM, SIDE_NONE, at_inches(9, 9))->piece);
    tokens_draw(&studio->canvas, studio->setup, studio->scene, &left_out);
    assert_drawn_within(studio, token_bounds(&studio->canvas.camera, studio->setup, shown));
}

static void assert_marks_keep_to_bounds(Studio *studio)
{
    Marks *marks = &studio->scene->marks;
    studio_wipe(studio);
    overlay_draw(&studio->canvas, studio->setup, studio->scene, marks, OVERLAY_ALL);
    const Rect bounds = overlay_bounds(&studio->canvas.camera, studio->setup, marks);
    assert_true(bounds.width < SHEET_SIDE / 2.0);
    assert_drawn_within(studio, bounds);
    marks_clear(marks);
}

STUDIO_TEST(every_mark_draws_in_every_role_and_keeps_to_its_bounds)
{
    Marks *marks = &studio->scene->marks;
    const Pose pose = {at_inches(8, 8), .heading = 100 * ANGLE_DEGREE};
    const PieceId piece = studio_add_token(studio, PIECE_MARKER, SIDE_FIRST, pose.at)->piece;
    const Path path = {3, {at_inches(5, 5), at_inches(9, 5), at_inches(6, 9)}};
    for (Role role = ROLE_LEGAL; role < ROLE_COUNT; role++) {
        marks_path(marks, role, &path, role % 2 ? millimetres(20) : 0);
        assert_marks_keep_to_bounds(studio);
        marks_polygon(marks, role, path.points, path.count);
        assert_marks_keep_to_bounds(studio);
        marks_ring(marks, role, pose.at, inches(3));
        assert_marks_keep_to_bounds(studio);
        marks_sector(marks, role, pose, inches(3), 45 * ANGLE_DEGREE);
        assert_marks_keep_to_bounds(studio);
        marks_ghost(marks, role, piece, pose);
        assert_marks_keep_to_bounds(studio);
    }
}

STUDIO_TEST(a_second_loop_is_a_hole_and_a_sector_opens_towards_its_heading)
{
    Marks *marks = &studio->scene->marks;
    marks_box(marks, ROLE_LEGAL, box_around(at_inches(4, 4), inches(3)));
    marks_box(marks, ROLE_LEGAL, box_around(at_inches(4, 4), inches(1)));
    marks->marks[1].kind = MARK_LOOP;
    marks_sector(marks, ROLE_LEGAL, (Pose){at_inches(11, 11), .heading = 90 * ANGLE_DEGREE},
                 inches(3), 45 * ANGLE_DEGREE);
    overlay_draw(&studio->canvas, studio->setup, studio->scene, marks, OVERLAY_ALL);
    assert_true(studio_change_at(studio, studio_pixel(studio, 2, 4)) > 0);
    assert_int_equal(studio_change_at(studio, studio_pixel(studio, 4, 4)), 0);
    assert_true(studio_change_at(studio, studio_pixel(studio, 13, 11)) > 0);
    assert_int_equal(studio_change_at(studio, studio_pixel(studio, 11, 13)), 0);
}

STUDIO_TEST(effects_keep_to_their_bounds_from_start_to_end)
{
    const Path path = {2, {at_inches(4, 9), at_inches(11, 5)}};
    const Camera *camera = &studio->canvas.camera;
    for (int frame = 0; frame <= 20; frame++) {
        effect_draw_shot(&studio->canvas, &path, frame / 20.0);
    }
    assert_drawn_within(studio, effect_shot_bounds(camera, &path));
    studio_wipe(studio);
    for (int frame = 0; frame <= 20; frame++) {
        effect_draw_flash(&studio->canvas, path.points[0], theme_ink(INK_ACTION), frame / 20.0);
    }
    assert_drawn_within(studio, effect_flash_bounds(camera, path.points[0]));
}

STUDIO_TEST(rulers_stay_in_view_and_follow_the_table)
{
    Camera *camera = &studio->canvas.camera;
    Table *table = &studio->setup->table;
    camera_zoom(camera, table, studio_pixel(studio, 8, 8), 3);
    for (Unit unit = UNIT_INCH; unit <= UNIT_CM; unit++) {
        table->unit = unit;
        rulers_draw(&studio->canvas, table);
        studio_keep(studio);
        camera_pan(camera, table, (Vec){7, 0});
        rulers_draw(&studio->canvas, table);
        assert_drawn_within(studio, (Rect){0, 0, SHEET_SIDE, RULER_BREADTH});

        const double tick = camera->origin.x + 9 * unit_length(unit) * camera->zoom * (1 + unit);
        assert_true(studio_change_at(studio, (Vec){tick, RULER_BREADTH - 2}) > 40);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        IN_STUDIO(a_base_is_true_to_scale),
        IN_STUDIO(a_token_keeps_to_its_bounds_however_it_is_dressed),
        IN_STUDIO(every_look_and_every_badge_can_be_told_apart),
        IN_STUDIO(tokens_that_are_left_out_are_not_drawn),
        IN_STUDIO(every_mark_draws_in_every_role_and_keeps_to_its_bounds),
        IN_STUDIO(a_second_loop_is_a_hole_and_a_sector_opens_towards_its_heading),
        IN_STUDIO(effects_keep_to_their_bounds_from_start_to_end),
        IN_STUDIO(rulers_stay_in_view_and_follow_the_table),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
