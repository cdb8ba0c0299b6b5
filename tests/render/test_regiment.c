#include "support/check.h"

#include "base/text.h"
#include "render/board.h"
#include "render/overlay.h"
#include "render/regiment.h"
#include "render/studio.h"
#include "render/terrain.h"

enum { INFANTRY_ICONS = 12 };
static const char *const ICONS[] = {
    "halberd",    "gun",          "crossbow", "flagellant", "pistol", "spear",  "bow",
    "axe",        "great-weapon", "goblin",   "troll",      "ogre",   "knight", "horseman",
    "boar",       "wolf",         "chariot",  "giant",      "eagle",  "dragon", "cannon",
    "volley-gun", "catapult",     "ballista", "steam-tank"};

static Point at_cm(double x, double y)
{
    return point_nearest(vec_scale((Vec){x, y}, LENGTH_CM));
}

static int change_at(const Studio *studio, double x, double y)
{
    return studio_change_at(studio, camera_to_pixel(&studio->canvas.camera, vec_of(at_cm(x, y))));
}

static int light_at(const Studio *studio, double x, double y)
{
    return studio_light_at(studio, camera_to_pixel(&studio->canvas.camera, vec_of(at_cm(x, y))));
}

static void look_from(Studio *studio, double pixels_to_cm)
{
    studio->canvas.camera.zoom = pixels_to_cm / LENGTH_CM;
    camera_centre_on(&studio->canvas.camera, &studio->setup->table, at_cm(20, 20));
}

static Token *add_stand(Studio *studio, Side side, int unit, Point at)
{
    Token *token = studio_add_token(studio, PIECE_FIGURE, side, at);
    PieceInfo *info = &studio->setup->pieces[token->piece];
    info->unit = unit;
    info->footprint = (Footprint){4 * LENGTH_CM, 2 * LENGTH_CM};
    TEXT_COPY(info->icon, "spear");
    return token;
}

/* Three stands, from 14 to 26 cm east and from 19 to 21 cm south, facing north. */
static Regiment add_line(Studio *studio)
{
    Regiment line = {0};
    for (int i = 0; i < 3; i++) {
        const Token *stand = add_stand(studio, SIDE_SECOND, 1, at_cm(16 + 4 * i, 20));
        assert_true(regiment_take(&line, studio->setup, stand, (TokenLook){0}));
    }
    return line;
}

static void draw(Studio *studio, const Regiment *regiment)
{
    studio_wipe(studio);
    for (RegimentLayer layer = REGIMENT_SHADOW; layer < REGIMENT_LAYER_COUNT; layer++) {
        regiment_draw(&studio->canvas, studio->setup, regiment, layer);
    }
}

static void dress(Studio *studio, const Regiment *regiment, int icon)
{
    for (int i = 0; i < regiment->count; i++) {
        PieceInfo *info = &studio->setup->pieces[regiment->pieces[i]];
        TEXT_COPY(info->icon, ICONS[icon]);
        info->footprint = icon < INFANTRY_ICONS ? (Footprint){4 * LENGTH_CM, 2 * LENGTH_CM}
                                                : (Footprint){2 * LENGTH_CM, 4 * LENGTH_CM};
    }
}

static void assert_all_differ(Studio *studio, const int *icons, int count)
{
    const Regiment line = add_line(studio);
    for (int i = 0; i < count; i++) {
        dress(studio, &line, icons[i]);
        draw(studio, &line);
        studio_keep(studio);
        for (int other = 0; other < i; other++) {
            dress(studio, &line, icons[other]);
            draw(studio, &line);
            if (studio_changes(studio, 30).count < 12) {
                fail_msg("%s looks like %s", ICONS[icons[i]], ICONS[icons[other]]);
            }
        }
    }
}

STUDIO_TEST(from_near_each_icon_has_figures_of_its_own)
{
    int icons[COUNT_OF(ICONS)];
    for (int i = 0; i < COUNT_OF(ICONS); i++) {
        assert_true(art_has_icon(studio->art, ICONS[i]));
        icons[i] = i;
    }
    look_from(studio, 20);
    assert_all_differ(studio, icons, COUNT_OF(icons));
}

STUDIO_TEST(from_afar_foot_shot_horse_monsters_and_guns_still_differ)
{
    static const int arms[] = {0, 1, 12, 17, 20};
    look_from(studio, 3.8);
    assert_all_differ(studio, arms, COUNT_OF(arms));
}

STUDIO_TEST(figures_keep_to_their_stand)
{
    Regiment one = add_line(studio);
    one.count = 1;
    look_from(studio, 28);
    for (int icon = 0; icon < COUNT_OF(ICONS); icon++) {
        dress(studio, &one, icon);
        studio_wipe(studio);
        regiment_draw(&studio->canvas, studio->setup, &one, REGIMENT_STANDS);
        assert_drawn_within(studio,
                            rect_whole(token_base_bounds(&studio->canvas.camera, studio->setup,
                                                         &studio->scene->tokens[0])));
    }
}

STUDIO_TEST(the_front_edge_is_bright)
{
    const Regiment line = add_line(studio);
    look_from(studio, 20);
    draw(studio, &line);
    assert_true(light_at(studio, 20, 19.15) > light_at(studio, 20, 20.85) + 120);
}

STUDIO_TEST(only_stands_of_one_side_and_number_belong_together)
{
    const Setup *setup = studio->setup;
    Regiment line = add_line(studio);
    const TokenLook rest = {0};
    assert_false(regiment_take(&line, setup, add_stand(studio, SIDE_SECOND, 2, at_cm(4, 4)), rest));
    assert_false(regiment_take(&line, setup, add_stand(studio, SIDE_FIRST, 1, at_cm(4, 8)), rest));
    assert_true(regiment_take(&line, setup, add_stand(studio, SIDE_SECOND, 1, at_cm(28, 20)),
                              (TokenLook){.targeted = true}));
    assert_true(line.look.targeted);

    /* Henchmen of one group, on round bases. */
    const PieceId a = studio_add_token(studio, PIECE_FIGURE, SIDE_FIRST, at_cm(9, 9))->piece;
    const PieceId b = studio_add_token(studio, PIECE_FIGURE, SIDE_FIRST, at_cm(9, 4))->piece;
    studio->setup->pieces[a].unit = studio->setup->pieces[b].unit = 5;
    assert_false(setup_same_unit(setup, a, b));
    assert_true(setup_same_unit(setup, a, a));
    assert_false(setup_same_unit(setup, NO_PIECE, NO_PIECE));
}

STUDIO_TEST(each_state_goes_round_the_unit_and_not_between_its_stands)
{
    static const TokenLook looks[] = {
        {.ready = true}, {.selected = true}, {.targeted = true}, {.hovered = true}};
    Regiment line = add_line(studio);
    look_from(studio, 20);
    draw(studio, &line);
    studio_keep(studio);
    for (int i = 0; i < COUNT_OF(looks); i++) {
        line.look = looks[i];
        draw(studio, &line);
        assert_true(change_at(studio, 13.97, 20) > 60 && change_at(studio, 26.02, 20) > 60);
        assert_in_range(change_at(studio, 17.98, 20) + change_at(studio, 18.02, 20), 0, 16);
        assert_drawn_within(studio, regiment_bounds(&studio->canvas.camera, studio->setup, &line));
    }
}

STUDIO_TEST(the_stand_in_hand_alone_is_lighter)
{
    Regiment line = add_line(studio);
    draw(studio, &line);
    studio_keep(studio);
    line.in_hand = line.pieces[1];
    draw(studio, &line);
    assert_drawn_within(studio, rect_whole(token_base_bounds(&studio->canvas.camera, studio->setup,
                                                             &studio->scene->tokens[1])));
}

static void draw_on_table(Studio *studio)
{
    terrain_draw(&studio->canvas, &studio->setup->table);
    board_draw_pieces(&studio->canvas, studio->setup, studio->scene);
}

STUDIO_TEST(a_border_parts_two_units_that_touch)
{
    add_line(studio);
    const Token *fourth = add_stand(studio, SIDE_SECOND, 1, at_cm(28, 20));
    look_from(studio, 20);
    draw_on_table(studio);
    studio_keep(studio);
    studio->setup->pieces[fourth->piece].unit = 2;
    draw_on_table(studio);
    assert_true(change_at(studio, 25.98, 20) > 40);
    assert_int_equal(change_at(studio, 22, 20), 0);
}

STUDIO_TEST(badges_hang_behind_a_column_and_hide_none_of_its_middle)
{
    Token *head = add_stand(studio, SIDE_FIRST, 1, at_cm(20, 18));
    add_stand(studio, SIDE_FIRST, 1, at_cm(20, 20));
    add_stand(studio, SIDE_FIRST, 1, at_cm(20, 22));
    look_from(studio, 7);
    draw_on_table(studio);
    studio_keep(studio);
    token_add_badge(head, BADGE_CONFUSED);
    head->troop.counter = 2;
    draw_on_table(studio);
    const Changes changes = studio_changes(studio, 0);
    assert_true(changes.count > 200);
    assert_true(changes.bounds.y >=
                camera_to_pixel(&studio->canvas.camera, vec_of(at_cm(20, 22))).y);
}

STUDIO_TEST(a_ghost_unit_has_one_outline_and_points_ahead)
{
    const Regiment line = add_line(studio);
    Marks *marks = &studio->scene->marks;
    look_from(studio, 10);
    for (int i = 0; i < line.count; i++) {
        marks_ghost(marks, ROLE_LEGAL, line.pieces[i], line.poses[i]);
    }
    overlay_draw(&studio->canvas, studio->setup, studio->scene, marks, OVERLAY_ALL);
    assert_drawn_within(studio, overlay_bounds(&studio->canvas.camera, studio->setup, marks));
    assert_true(change_at(studio, 20, 18.65) > 60);
    assert_int_equal(change_at(studio, 20, 21.45), 0);
    assert_true(light_at(studio, 13.9, 20) > light_at(studio, 17.9, 20) + 60);
}

STUDIO_TEST(a_lone_figure_among_stands_is_marked_out)
{
    const Token *hero = studio_add_token(studio, PIECE_FIGURE, SIDE_FIRST, at_cm(8, 8));
    token_draw(&studio->canvas, studio->setup, hero, (TokenLook){0});
    studio_keep(studio);
    add_line(studio);
    studio_wipe(studio);
    token_draw(&studio->canvas, studio->setup, hero, (TokenLook){0});
    assert_true(studio_changes(studio, 60).count > 40);
    assert_drawn_within(studio, token_bounds(&studio->canvas.camera, studio->setup, hero));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        IN_STUDIO(from_near_each_icon_has_figures_of_its_own),
        IN_STUDIO(from_afar_foot_shot_horse_monsters_and_guns_still_differ),
        IN_STUDIO(figures_keep_to_their_stand),
        IN_STUDIO(the_front_edge_is_bright),
        IN_STUDIO(only_stands_of_one_side_and_number_belong_together),
        IN_STUDIO(each_state_goes_round_the_unit_and_not_between_its_stands),
        IN_STUDIO(the_stand_in_hand_alone_is_lighter),
        IN_STUDIO(a_border_parts_two_units_that_touch),
        IN_STUDIO(badges_hang_behind_a_column_and_hide_none_of_its_middle),
        IN_STUDIO(a_ghost_unit_has_one_outline_and_points_ahead),
        IN_STUDIO(a_lone_figure_among_stands_is_marked_out),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
