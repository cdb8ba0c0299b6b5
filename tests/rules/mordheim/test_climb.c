/* Climbing (M-CLIMB-1 to M-CLIMB-3, M-MOVE-6), and what helps with it. At 11.5,24 a base touches
 * the loft's wall from outside. */
#include "loft.h"

TEST(m_climb_1_a_climb_takes_one_test_and_leaves_the_rest_of_a_walk)
{
    Stage *stage = loft_moving(BARE_LOFT(3), "", 11.5, 24, 0);
    stage_refuse(stage, "M-CLIMB-1", "move a1 climb 13,24@3 14.0004,24");
    assert_outcome(stage_preview(stage, "move a1 climb 13,24@3 13.5,24"), "gets there", 0.5);
    assert_outcome(&stage->preview, "stays put", 0.5);
    assert_true(stage->preview.confirm);
    storey_drop(stage, "3");
    assert_stands(stage, "a1", storey_place(13.5, 24, 3));
    assert_pace(stage, "a1", INCH / 2, "M-CLIMB-1");
    stage_free(stage);
}

TEST(m_climb_1_he_must_start_the_phase_touching_the_wall)
{
    const double touching = 12 - 12.5 / 25.4 - 0.25;
    Stage *stage = loft_moving(BARE_LOFT(3), "", touching - 0.0004, 24, 0);
    stage_refuse(stage, "M-CLIMB-1", "move a1 climb 13,24@3");
    stage_refuse(stage, "M-CLIMB-1", "move a1 11.5,24 13,24@3");
    stage_do(stage, "", "move a1 11.5,24");
    stage_refuse(stage, "M-CLIMB-1", "move a1 climb 13,24@3");
    assert_false(feature_storeyfer(stage, "a1", "Climb").available);
    stage_free(stage);

    stage = loft_moving(BARE_LOFT(3), "", touching, 24, 0);
    stage_refuse(stage, "M-CLIMB-1", "move a1 climb 14,24@3");
    stage_do(stage, "1", "move a1 13,24@3");
    stage_free(stage);
}

TEST(m_climb_1_the_height_is_at_most_m_and_needs_a_wall_all_the_way)
{
    static const struct {
        const char *terrain, *climber, *level;
        bool legal;
    } cases[] = {
        {BARE_LOFT(4), "", "4", true},
        {BARE_LOFT(4.0004), "", "4.0004", false},
        {BARE_LOFT(3), "+animal", "3", false},
        {FLOOR(12, 18, 4) "," HIGH_WALL(12.25, 0, 2), "", "4", false},
        {FLOOR(12, 18, 4) "," HIGH_WALL(12.25, 2, 4) "," HIGH_WALL(12.25, 0, 2), "", "4", true},
        {FLOOR(11, 18, 3) "," HIGH_WALL(12.25, 0, 3), "", "3", false},
        {BARE_LOFT(3) "," HIGH_WALL(12.25, 3, 3.75), "", "3", true},
        {BARE_LOFT(3) "," HIGH_WALL(12.25, 3, 6), "", "3", false},
        {BARE_LOFT(8), "+scale-sheer-surfaces", "8", true},
        {BARE_LOFT(8.0004), "+scale-sheer-surfaces", "8.0004", false},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        Stage *stage = loft_moving(cases[i].terrain, cases[i].climber, 11.5, 24, 0);
        assert_int_equal(stage_preview(stage, "move a1 climb 13,24@%s", cases[i].level)->legal,
                         cases[i].legal);
        assert_string_equal(stage->preview.problem.rule, cases[i].legal ? "" : "M-CLIMB-1");
        stage_free(stage);
    }
}

TEST(m_climb_2_failing_on_the_way_up_is_no_move_at_all)
{
    Stage *stage = loft_moving(BARE_LOFT(3), "", 11.5, 24, 0);
    stage_do(stage, "4", "move a1 climb 13,24@3");
    assert_stands(stage, "a1", storey_place(11.5, 24, 0));
    assert_false(stage_warrior(stage, "a1")->turn.moved);
    refuse_walk(stage, "M-MOVE-2", "a1", -INCH / 2);
    stage_free(stage);
}

TEST(m_climb_2_failing_on_the_way_down_is_a_fall_from_the_top)
{
    Stage *stage = loft_moving(BARE_LOFT(4), "", 12.5, 24, 4);
    stage_do(stage, "3", "move a1 climb 11.5,24@0");
    assert_stands(stage, "a1", storey_place(11.5, 24, 0));
    stage_free(stage);

    stage = loft_moving(BARE_LOFT(4), "", 12.5, 24, 4);
    stage_do(stage, "4  2  1", "move a1 climb 11.5,24@0");
    assert_int_equal(logged(stage, "hazard", "strength"), 4);
    assert_stands(stage, "a1", storey_place(11.5, 24, 0));
    stage_free(stage);
}

TEST(m_move_6_a_high_wall_is_climbed_and_jumped_down_from_but_a_house_is_not)
{
    Stage *stage = loft_moving(HIGH_WALL(12.25, 0, 1.5), "", 11.5, 24, 0);
    stage_refuse(stage, "M-MOVE-6", "move a1 13,24");
    assert_label(storey_drag(stage, "a1", "Move", storey_place(15, 24, 0)), "Climb up 1.5\"");
    storey_drop(stage, "3");
    assert_stands(stage, "a1", storey_place(15, 24, 0));
    stage_free(stage);

    stage = loft_moving(HIGH_WALL(12.25, 0, 3), "", 11.5, 24, 0);
    assert_outcome(stage_preview(stage, "move a1 climb 13,24"), "gets there", 0.25);
    storey_drop(stage, "3 4  1  1");
    assert_int_equal(logged(stage, "hazard", "strength"), 3);
    assert_stands(stage, "a1", storey_place(13, 24, 0));
    stage_free(stage);

    stage = loft_moving(PATCH("house", 12, 12.5), "", 11.5, 24, 0);
    stage_refuse(stage, "M-CLIMB-1", "move a1 climb 13,24");
    stage_free(stage);
}

TEST(m_climb_3_each_inch_climbed_costs_two_of_a_charge)
{
    Stage *stage = loft(BARE_LOFT(4), "", 11.5, 24, 0);
    storey_put(stage, "d1", 14.5, 24, 4);
    stage_start(stage, "");
    stage_refuse(stage, "M-CHG-2", "charge a1 d1");
    stage_free(stage);

    for (int far = 0; far <= 1; far++) {
        stage = loft(BARE_LOFT(3.5), far ? "M=3" : "", 11.5, 24, 0);
        storey_put(stage, "d1", 14.2, 24, 3.5);
        stage_start(stage, "");
        if (far) {
            stage_refuse(stage, "M-CLIMB-3", "charge a1 d1 climb");
        } else {
            assert_says(stage_preview(stage, "charge a1 d1")->summary, "7.0\" of 8\"");
            storey_drop(stage, "1  3"); /* to find him, and to climb */
            assert_true(engaged(stage, "a1", "d1"));
        }
        stage_free(stage);
    }
}

TEST(m_climb_2_m_climb_3_a_failed_climb_fails_the_charge)
{
    Stage *stage = loft(BARE_LOFT(3), "", 11.5, 24, 0);
    storey_put(stage, "d1", 14.2, 24, 3);
    stage_start(stage, "");
    stage_do(stage, "1  4", "charge a1 d1");
    assert_true(stage_warrior(stage, "a1")->turn.charge_failed);
    assert_stands(stage, "a1", storey_place(11.5, 24, 0));
    stage_free(stage);
}

TEST(m_gear_1_m_wpn_13_m_skill_5_m_skill_7_gear_and_skills_ease_the_test)
{
    static const struct {
        const char *climber, *up, *down;
    } cases[] = {
        {"rope-and-hook", "4 3", "6 1"},
        {"fighting-claws", "4", "4"},
        {"+scale-sheer-surfaces", "", ""},
        {"+wall-runner", "", "3"},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        Stage *stage = loft_moving(BARE_LOFT(3), cases[i].climber, 11.5, 24, 0);
        assert_int_equal(stage_preview(stage, "move a1 climb 13,24@3")->confirm,
                         cases[i].up[0] != 0);
        storey_drop(stage, cases[i].up);
        assert_int_equal(storey_level(stage, "a1"), 3 * INCH);
        stage_free(stage);

        stage = loft_moving(BARE_LOFT(3), cases[i].climber, 12.5, 24, 3);
        stage_do(stage, cases[i].down, "move a1 climb 11.5,24@0");
        assert_null(stage_event(stage, "fall", 0));
        stage_free(stage);
    }
}

TEST(a_drag_takes_a_ladder_sooner_than_a_climb_unless_climb_is_chosen)
{
    Stage *stage = loft_moving(
        BARE_LOFT(3) ",{'kind':'ladder','line':[[11,26],[13,26]],'width':0.5,'height':3}", "", 11.5,
        24, 0);
    const Place aim = storey_place(13.5, 24, 3);
    assert_label(storey_drag(stage, "a1", "Move", aim), "Up the ladder");
    assert_label(storey_drag(stage, "a1", "Climb", aim), "Climb up 3\"");
    storey_drop(stage, "2");
    assert_stands(stage, "a1", aim);
    stage_free(stage);
}

TEST(m_climb_1_a_wall_that_is_too_tall_greys_the_button)
{
    static const char *const lofts[] = {BARE_LOFT(4), BARE_LOFT(4.5)};
    for (int i = 0; i < COUNT_OF(lofts); i++) {
        Stage *stage = loft_moving(lofts[i], "", 11.5, 24, 0);
        assert_int_equal(feature_storeyfer(stage, "a1", "Climb").available, i == 0);
        stage_free(stage);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(m_climb_1_a_climb_takes_one_test_and_leaves_the_rest_of_a_walk),
        cmocka_unit_test(m_climb_1_he_must_start_the_phase_touching_the_wall),
        cmocka_unit_test(m_climb_1_the_height_is_at_most_m_and_needs_a_wall_all_the_way),
        cmocka_unit_test(m_climb_2_failing_on_the_way_up_is_no_move_at_all),
        cmocka_unit_test(m_climb_2_failing_on_the_way_down_is_a_fall_from_the_top),
        cmocka_unit_test(m_move_6_a_high_wall_is_climbed_and_jumped_down_from_but_a_house_is_not),
        cmocka_unit_test(m_climb_3_each_inch_climbed_costs_two_of_a_charge),
        cmocka_unit_test(m_climb_2_m_climb_3_a_failed_climb_fails_the_charge),
        cmocka_unit_test(m_gear_1_m_wpn_13_m_skill_5_m_skill_7_gear_and_skills_ease_the_test),
        cmocka_unit_test(a_drag_takes_a_ladder_sooner_than_a_climb_unless_climb_is_chosen),
        cmocka_unit_test(m_climb_1_a_wall_that_is_too_tall_greys_the_button),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
