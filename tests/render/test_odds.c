#include <stdlib.h>

#include "support/check.h"

#include "base/memory.h"
#include "render/labels.h"
#include "render/odds.h"
#include "render/studio.h"

TEST(only_the_impossible_reads_0_and_only_the_certain_100)
{
    static const struct {
        double chance;
        const char *text;
    } cases[] = {{0, "0%"},           {1e-9, "<1%"},   {0.0049, "<1%"},  {0.0051, "1%"},
                 {1.0 / 3, "33%"},    {0.9949, "99%"}, {0.9951, ">99%"}, {1 - 1e-9, ">99%"},
                 {1 - 1e-15, "100%"}, {1, "100%"}};
    for (int i = 0; i < COUNT_OF(cases); i++) {
        assert_string_equal(odds_percentage(cases[i].chance).text, cases[i].text);
    }
}

/* How many pixels along a row of the sheet have exactly a tone's colour. */
static int run_of(Studio *studio, Tone tone, double y)
{
    cairo_t *cr = cairo_create(studio->kept);
    colour_use(cr, theme_tone(tone));
    cairo_paint(cr);
    cairo_destroy(cr);
    int count = 0;
    for (int x = 0; x < SHEET_SIDE; x++) {
        count += studio_change_at(studio, (Vec){x, y}) == 0;
    }
    return count;
}

STUDIO_TEST(the_bar_is_in_proportion_and_shows_the_least_chance)
{
    const Chance chances[] = {{"unhurt", 0.7499, TONE_DIM},
                              {"knocked down", 0.25, TONE_PLAIN},
                              {"stunned", 0, TONE_ACTION},
                              {"out of action", 0.0001, TONE_BAD}};
    const Vec size = odds_size(studio->art, 1, chances, COUNT_OF(chances));
    const Rect panel = {10, 10, size.x, size.y};
    odds_draw(&studio->canvas, panel, chances, COUNT_OF(chances));
    assert_drawn_within(studio, panel);
    const double y = panel.y + 17;
    assert_close((double)run_of(studio, TONE_DIM, y) / run_of(studio, TONE_PLAIN, y), 3, 0.2);
    assert_int_equal(run_of(studio, TONE_ACTION, y), 0);
    assert_in_range(run_of(studio, TONE_BAD, y), 1, 4);
}

STUDIO_TEST(the_panel_keeps_off_its_subject_and_in_view)
{
    const Rect subjects[] = {{190, 190, 20, 20}, {380, 30, 20, 20}, {-900, 700, 20, 20}};
    Preview *preview = memory_zeroed(1, sizeof *preview);
    preview->chances[preview->chance_count++] = (Chance){"unhurt", 1, TONE_DIM};
    Labels labels;
    for (int i = 0; i < COUNT_OF(subjects); i++) {
        labels_begin(&labels, &studio->canvas.camera);
        labels_add_odds(&labels, studio->art, preview, subjects[i]);
        assert_int_equal(labels.count, 1);
        assert_false(rect_overlaps(labels.labels[0].box, subjects[i]));
        studio_wipe(studio);
        label_draw(&studio->canvas, &labels, &labels.labels[0]);
        assert_drawn_within(studio, label_bounds(&labels, &labels.labels[0]));
    }
    free(preview);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(only_the_impossible_reads_0_and_only_the_certain_100),
        IN_STUDIO(the_bar_is_in_proportion_and_shows_the_least_chance),
        IN_STUDIO(the_panel_keeps_off_its_subject_and_in_view),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
