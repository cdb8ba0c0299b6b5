#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "support/check.h"

#include "render/dice.h"
#include "render/icons.h"
#include "render/studio.h"
#include "store/file.h"

static const Vec MIDDLE = {200, 200};
static const Colour WHITE = {1, 1, 1, 1};

static void draw_icon(Studio *studio, const char *name)
{
    studio_wipe(studio);
    art_draw_icon(studio->art, studio->canvas.cr, name, MIDDLE, 48, WHITE);
}

STUDIO_TEST(every_icon_draws_inside_its_square)
{
    Icons icons = {0};
    assert_true(icons_read(&icons, ASSETS "/icons/game-icons.txt", ICON_FILLED, NULL));
    assert_true(icons_read(&icons, ASSETS "/icons/lucide.txt", ICON_STROKED, NULL));
    assert_true(icons.count > 60);
    for (int i = 0; i < icons.count; i++) {
        assert_ptr_equal(icons_find(&icons, icons.icons[i].name), &icons.icons[i]);
        assert_true(art_has_icon(studio->art, icons.icons[i].name));
        draw_icon(studio, icons.icons[i].name);
        assert_drawn_within(studio, rect_around(MIDDLE, 24));
    }
    icons_free(&icons);
}

STUDIO_TEST(an_unknown_icon_is_drawn_as_a_warrior)
{
    draw_icon(studio, "warrior");
    studio_keep(studio);
    draw_icon(studio, "sword");
    assert_true(studio_changes(studio, 0).count > 0);
    draw_icon(studio, "zeppelin");
    assert_int_equal(studio_changes(studio, 0).count, 0);
    assert_false(art_has_icon(studio->art, "zeppelin"));
}

STUDIO_TEST(text_is_as_wide_as_it_measures_and_centred_on_its_capitals)
{
    for (Font font = FONT_REGULAR; font < FONT_COUNT; font++) {
        studio_wipe(studio);
        art_draw_text(studio->art, studio->canvas.cr, (TextStyle){font, 30, WHITE, ALIGN_CENTRE},
                      MIDDLE, "HЖΣH");
        const Rect ink = studio_changes(studio, 0).bounds;
        assert_close(ink.width, art_text_width(studio->art, font, 30, "HЖΣH"), 6);
        assert_true(vec_length(vec_sub(rect_centre(ink), MIDDLE)) < 1.5);
    }
}

STUDIO_TEST(things_of_no_size_draw_nothing_and_do_no_harm)
{
    art_draw_icon(studio->art, studio->canvas.cr, "sword", MIDDLE, 0, WHITE);
    art_draw_text(studio->art, studio->canvas.cr, (TextStyle){.colour = WHITE}, MIDDLE, "A");
    die_draw(studio->art, studio->canvas.cr, (Rect){0}, 7, TONE_PLAIN);
    assert_int_equal(studio_changes(studio, 0).count, 0);
}

STUDIO_TEST(a_die_shows_as_many_pips_as_its_value)
{
    const Rect square = {100, 100, 100, 100};
    trace_rect(studio->canvas.cr, square);
    paint_fill(studio->canvas.cr, WHITE);
    studio_keep(studio);
    for (int value = 1; value <= 6; value++) {
        die_draw(studio->art, studio->canvas.cr, square, value, TONE_PLAIN);
        int pips = 0;
        for (int row = 0; row < 3; row++) {
            for (int column = 0; column < 3; column++) {
                pips += studio_change_at(studio, (Vec){124 + 26 * column, 123 + 24 * row}) > 128;
            }
        }
        assert_int_equal(pips, value);
        assert_drawn_within(studio, square);
    }
}

TEST(missing_assets_are_reported_by_name)
{
    Error err;
    assert_null(art_load(SOURCE_ROOT "/tests", &err));
    assert_int_equal(err.code, ERR_IO);
    assert_non_null(strstr(err.message, "tests/fonts/Roboto-Regular.ttf"));
}

TEST(a_damaged_icon_is_reported_by_line)
{
    const char *path = "damaged-icons.txt";
    const char *text = "# Title\r\n\r\ngood M 0 0 L 9 9 Z\r\nbad M 0 0 L 9\r\n";
    assert_true(file_write(path, text, strlen(text), NULL));
    Icons icons = {0};
    Error err;
    assert_false(icons_read(&icons, path, ICON_FILLED, &err));
    assert_non_null(strstr(err.message, "damaged-icons.txt: line 4: expected"));
    assert_non_null(icons_find(&icons, "good"));
    icons_free(&icons);
    remove(path);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        IN_STUDIO(every_icon_draws_inside_its_square),
        IN_STUDIO(an_unknown_icon_is_drawn_as_a_warrior),
        IN_STUDIO(text_is_as_wide_as_it_measures_and_centred_on_its_capitals),
        IN_STUDIO(things_of_no_size_draw_nothing_and_do_no_harm),
        IN_STUDIO(a_die_shows_as_many_pips_as_its_value),
        cmocka_unit_test(missing_assets_are_reported_by_name),
        cmocka_unit_test(a_damaged_icon_is_reported_by_line),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
