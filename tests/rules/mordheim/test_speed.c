/* Sprint and Leap (M-SKILL-5). */
#include "loft.h"

TEST(m_skill_5_a_sprinter_runs_and_charges_three_times_his_move)
{
    Stage *stage = skirmish_moving("+sprint", "", 30 * INCH);
    assert_pace(stage, "a1", 12 * INCH, "M-MOVE-3");
    stage_free(stage);
    for (int hair = 0; hair <= 1; hair++) {
        stage = skirmish_moving("+sprint", "", 12 * INCH + hair);
        stage_do(stage, "", "charge a1 d1");
        assert_int_equal(engaged(stage, "a1", "d1"), !hair);
        stage_free(stage);
    }
}

TEST(m_skill_5_a_leap_goes_d6_inches_once_a_turn_on_top_of_the_move)
{
    Stage *stage = skirmish_moving("+leap; axe", "", 30 * INCH);
    stage_put(stage, "a2", 10, 30);
    stage_refuse(stage, "M-SKILL-5", "leap a2 12,30");
    walk(stage, "a1", 8 * INCH);
    stage_refuse(stage, "M-SKILL-5", "leap a1 24.0004,24");
    assert_outcome(stage_preview(stage, "leap a1 23,24"), "gets there", 2 / 6.0);
    storey_drop(stage, "3");
    assert_in_range(stage_at(stage, "a1").x, 21 * INCH - 2, 21 * INCH);
    stage_refuse(stage, "M-SKILL-5", "leap a1 22,24");
    stage_free(stage);
}

TEST(m_skill_5_a_leap_clears_a_man_and_an_inch_but_no_more)
{
    static const struct {
        const char *terrain, *enemy;
        bool clears;
    } cases[] = {{"", "", true},
                 {"", "+large", false},
                 {HIGH_WALL(14, 0, 1), "", true},
                 {HIGH_WALL(14, 0, 1.0004), "", false}};
    for (int i = 0; i < COUNT_OF(cases); i++) {
        Stage *stage = skirmish(cases[i].terrain, "+leap", cases[i].enemy, INCH);
        stage_start(stage, "");
        assert_int_equal(stage_preview(stage, "leap a1 15,24")->legal, cases[i].clears);
        stage_free(stage);
    }
    Stage *stage = skirmish_moving("+leap", "", INCH);
    stage_do(stage, "2", "leap a1 15,24");
    assert_in_range(stage_gap(stage, "a1", "d1"), CONTACT_SLACK + 1, 2 * LENGTH_MM);
    stage_free(stage);
}

TEST(m_skill_5_a_leap_that_comes_down_in_a_gap_is_a_fall)
{
    for (int lands = 0; lands <= 1; lands++) {
        Stage *stage = loft_moving(FLOOR(12, 18, 3) "," FLOOR(22, 28, 3), "+leap", 17.5, 24, 3);
        assert_outcome(storey_drag(stage, "a1", "Leap", storey_place(22.5, 24, 3)), "falls",
                       4 / 6.0);
        storey_drop(stage, lands ? "5" : "4  1  1");
        assert_int_equal(storey_level(stage, "a1"), lands ? 3 * INCH : 0);
        stage_free(stage);
    }
}

TEST(m_skill_5_a_charge_that_needs_a_leap_rolls_for_it)
{
    for (int reaches = 0; reaches <= 1; reaches++) {
        Stage *stage = skirmish_moving("+leap", "", 11 * INCH);
        assert_says(stage_preview(stage, "charge a1 d1")->warning, "3 or more");
        storey_drop(stage, reaches ? "3" : "2");
        assert_int_equal(engaged(stage, "a1", "d1"), reaches);
        stage_free(stage);
    }
    Stage *stage = skirmish_moving("+leap", "", 8 * INCH);
    stage_do(stage, "", "charge a1 d1");
    stage_free(stage);
}

TEST(m_skill_5_no_skill_moves_a_carrier)
{
    Stage *stage = skirmish_moving("+leap +sprint", "", 30 * INCH);
    Play play = {.setup = stage->setup, .game = &stage->game};
    play_carry(&play, stage_id(stage, "barrel-1"), stage_id(stage, "a1"), (Point){0, 0});
    stage_refuse(stage, "M-SKILL-5", "leap a1 12,24");
    assert_pace(stage, "a1", 8 * INCH, "M-MOVE-3");
    stage_free(stage);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(m_skill_5_a_sprinter_runs_and_charges_three_times_his_move),
        cmocka_unit_test(m_skill_5_a_leap_goes_d6_inches_once_a_turn_on_top_of_the_move),
        cmocka_unit_test(m_skill_5_a_leap_clears_a_man_and_an_inch_but_no_more),
        cmocka_unit_test(m_skill_5_a_leap_that_comes_down_in_a_gap_is_a_fall),
        cmocka_unit_test(m_skill_5_a_charge_that_needs_a_leap_rolls_for_it),
        cmocka_unit_test(m_skill_5_no_skill_moves_a_carrier),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
