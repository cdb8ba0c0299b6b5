#include <string.h>

#include "support/check.h"

#include "base/random.h"
#include "base/text.h"
#include "render/labels.h"
#include "render/studio.h"
#include "render/token.h"

static void lay_out(const Studio *studio, Labels *labels)
{
    labels_begin(labels, &studio->canvas.camera);
    labels_avoid_tokens(labels, studio->setup, studio->scene);
    labels_add(labels, studio->art, &studio->scene->marks);
}

static void assert_tidy(const Labels *labels)
{
    for (int i = 0; i < labels->count; i++) {
        const Label *label = &labels->labels[i];
        const Rect shown = rect_intersection(label->box, labels->camera.viewport);
        assert_true(shown.width == label->box.width && shown.height == label->box.height);
        const Vec nearest = rect_clamp(label->box, label->anchor);
        assert_true(vec_length(vec_sub(nearest, label->anchor)) >= label->clearance);
        for (int k = 0; k < i; k++) {
            assert_false(rect_overlaps(label->box, labels->labels[k].box));
        }
    }
}

STUDIO_TEST(labels_never_pile_up_leave_the_view_or_cover_their_subject)
{
    Marks *marks = &studio->scene->marks;
    Random random = random_new(7, 0);
    studio->canvas.camera = camera_fit(&studio->setup->table, (Rect){40, 30, 900, 700}, 0, 1);
    for (int round = 0; round < 60; round++) {
        marks_clear(marks);
        for (int i = 0; i < 2 + round; i++) {
            const Point at = at_inches(random_between(&random, 0, STUDIO_TABLE_INCHES),
                                       random_between(&random, 0, STUDIO_TABLE_INCHES));
            marks_label(marks, ROLE_LEGAL, at, random_below(&random, 3) * millimetres(10), "%.*s",
                        1 + random_below(&random, 28), "Touches a barrel and is seen");
        }
        Labels labels;
        lay_out(studio, &labels);
        assert_tidy(&labels);
        assert_true(labels.count >= int_min(marks->count, 12));
    }
}

STUDIO_TEST(several_labels_about_one_corner_all_find_room)
{
    for (int i = 0; i < 4; i++) {
        marks_label(&studio->scene->marks, ROLE_WARNING, (Point){0, 0}, millimetres(15), "Note %d",
                    i);
    }
    Labels labels;
    lay_out(studio, &labels);
    assert_int_equal(labels.count, 4);
    assert_tidy(&labels);
    labels_draw(&studio->canvas, &labels, 0);
    assert_drawn_within(studio, labels_bounds(&labels, 0));
}

STUDIO_TEST(a_label_steps_aside_for_a_token)
{
    marks_label(&studio->scene->marks, ROLE_LEGAL, at_inches(8, 8), millimetres(12), "4\" of 8\"");
    Labels labels;
    lay_out(studio, &labels);
    const Camera *camera = &studio->canvas.camera;
    const Point under_label = camera_to_table(camera, rect_centre(labels.labels[0].box));
    const Token *token = studio_add_token(studio, PIECE_FIGURE, SIDE_FIRST, under_label);
    lay_out(studio, &labels);
    assert_int_equal(labels.count, 1);
    assert_false(
        rect_overlaps(labels.labels[0].box, token_base_bounds(camera, studio->setup, token)));
}

STUDIO_TEST(a_tapes_reading_sits_on_the_tape)
{
    marks_line(&studio->scene->marks, ROLE_MEASURE, at_inches(2, 8), at_inches(14, 8));
    marks_label(&studio->scene->marks, ROLE_MEASURE, at_inches(8, 8), 0, "12\"");
    Labels labels;
    lay_out(studio, &labels);
    assert_true(rect_contains(labels.labels[0].box, labels.labels[0].anchor));
}

STUDIO_TEST(a_long_label_wraps_and_loses_no_word)
{
    const char *text = "Ярослав cannot run, because an enemy who is standing is within 8\" of him";
    marks_label(&studio->scene->marks, ROLE_REFUSED, at_inches(8, 8), millimetres(12), "%s", text);
    Labels labels;
    lay_out(studio, &labels);
    assert_int_equal(labels.count, 1);
    assert_int_equal(labels.labels[0].line_count, 2);
    char joined[2 * MARK_TEXT_SIZE];
    TEXT_FORMAT(joined, "%s %s", labels.labels[0].lines[0], labels.labels[0].lines[1]);
    assert_string_equal(joined, text);
}

STUDIO_TEST(a_label_about_something_out_of_view_is_left_out)
{
    marks_label(&studio->scene->marks, ROLE_LEGAL, at_inches(40, 8), millimetres(12), "Far off");
    Labels labels;
    lay_out(studio, &labels);
    assert_int_equal(labels.count, 0);
    assert_true(rect_is_empty(labels_bounds(&labels, 0)));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        IN_STUDIO(labels_never_pile_up_leave_the_view_or_cover_their_subject),
        IN_STUDIO(several_labels_about_one_corner_all_find_room),
        IN_STUDIO(a_label_steps_aside_for_a_token),
        IN_STUDIO(a_tapes_reading_sits_on_the_tape),
        IN_STUDIO(a_long_label_wraps_and_loses_no_word),
        IN_STUDIO(a_label_about_something_out_of_view_is_left_out),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
