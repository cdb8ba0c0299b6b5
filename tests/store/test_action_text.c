#include "store/scratch.h"

#include "core/action_text.h"

static Setup *small_setup(Unit unit)
{
    Setup *setup = setup_new();
    setup->table.unit = unit;
    setup_add_piece(setup, &(PieceInfo){.key = "a1"}, NULL);
    setup_add_piece(setup, &(PieceInfo){.key = "marker-b"}, NULL);
    return setup;
}

static Action any_action(Random *random)
{
    static const char *const WORDS[] = {"north", "long-bow"};
    Action action = action_new("move", NO_PIECE, NO_PIECE);
    for (int i = random_below(random, ACTION_MAX_PIECES + 1); i > 0; i--) {
        action_add_piece(&action, 1 + random_below(random, 2));
    }
    for (int i = random_below(random, ACTION_MAX_WORDS + 1); i > 0; i--) {
        action_add_word(&action, WORDS[random_below(random, 2)]);
    }
    for (int i = random_below(random, ACTION_MAX_NUMBERS + 1); i > 0; i--) {
        action_add_number(&action, random_below(random, 720) - 360);
    }
    const int reach = random_below(random, 2) ? LENGTH_LIMIT : 3;
    for (int i = random_below(random, ACTION_MAX_POINTS + 1); i > 0; i--) {
        const Length x = random_below(random, 2 * reach + 1) - reach;
        const Point at = {x, random_below(random, 2 * reach + 1) - reach};
        const Length level = random_below(random, reach + 1);
        action_add_place(&action, (Place){at, level}, random_below(random, 2) ? level : -1);
    }
    return action;
}

TEST(every_action_reads_back_exactly)
{
    Random random = random_new(1, 0);
    for (Unit unit = UNIT_INCH; unit <= UNIT_CM; unit++) {
        Setup *setup = small_setup(unit);
        for (int i = 0; i < 1000; i++) {
            const Action action = any_action(&random);
            const ActionText line = action_text(setup, &action);
            Action read;
            Error err;
            expect_success(action_parse(setup, line.text, &read, &err), &err);
            assert_memory_equal(&read, &action, sizeof action);
        }
        setup_free(setup);
    }
}

TEST(case_and_spacing_do_not_matter)
{
    Setup *setup = small_setup(UNIT_INCH);
    Action action;
    assert_true(action_parse(setup, "  MOVE\tMarker-B  North 2 12.50 , 20   14, -0.25 \r\n",
                             &action, NULL));
    const ActionText line = action_text(setup, &action);
    assert_string_equal(line.text, "move marker-b north 2 12.5,20 14,-0.25");
    assert_int_equal(action.points[0].x, 31750);
    setup_free(setup);
}

TEST(a_point_with_no_level_keeps_that_of_the_one_before)
{
    Setup *setup = small_setup(UNIT_INCH);
    Action action;
    assert_true(action_parse(setup, "move a1 1,1 2,2 @ 6 3,3 4,4@0", &action, NULL));
    const Course course = action_course(&action, (Place){.level = inches(3)});
    const int levels[] = {3, 3, 6, 6, 0};
    assert_int_equal(course.count, COUNT_OF(levels));
    for (int i = 0; i < course.count; i++) {
        assert_int_equal(course.places[i].level, inches(levels[i]));
    }
    action_set_course(&action, &course);
    const ActionText line = action_text(setup, &action);
    assert_string_equal(line.text, "move a1 1,1 2,2@6 3,3 4,4@0");
    setup_free(setup);
}

TEST(a_bad_line_is_refused_with_its_token)
{
    static const char *const CASES[][2] = {
        {"", "begins with a verb"},
        {"12,20", "not \"12,20\""},
        {"move a1 12.5 20", "\"12.5\""},
        {"move a1 12,5,20", "\"12,5,20\" is not a point"},
        {"move a1 12,", "\"12,\" is not a point"},
        {"move a1 ,3", "is not a point"},
        {"move a1 nan,1", "\"nan,1\" is not a point"},
        {"move a1 1,2@", "no height after its @"},
        {"move a1 1,2@-3", "no height after its @"},
        {"move a1 1,2@3@4", "no height after its @"},
        {"move a1 1@3,2", "is not a point"},
        {"move a1 1,2@788", "far beyond"},
        {"move a1 788,1", "far beyond"},
        {"swap 99999999999 1", "\"99999999999\""},
        {"say one two three", "\"three\" is one too many"},
        {"swap 1 2 3 4 5 6 7 8 9", "\"9\" is one too many"},
        {"move \xFF", "not UTF-8"},
    };
    Setup *setup = small_setup(UNIT_INCH);
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        Action action;
        Error err;
        assert_false(action_parse(setup, CASES[i][0], &action, &err));
        expect_error(&err, ERR_SYNTAX, CASES[i][1]);
    }
    setup_free(setup);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_action_reads_back_exactly),
        cmocka_unit_test(case_and_spacing_do_not_matter),
        cmocka_unit_test(a_point_with_no_level_keeps_that_of_the_one_before),
        cmocka_unit_test(a_bad_line_is_refused_with_its_token),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
