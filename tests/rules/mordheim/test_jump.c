/* Jumps, diving charges and falls (M-JUMP-1 to M-FALL-2). */
#include "loft.h"

#include "rules/mordheim/fall.h"

TEST(m_jump_1_a_drop_is_free_and_takes_a_test_for_each_full_2_inches)
{
    static const struct {
        const char *terrain, *dice;
        double height;
    } cases[] = {{BARE_LOFT(2), "3", 2},
                 {BARE_LOFT(3.9996), "3", 3.9996},
                 {BARE_LOFT(4), "3 3", 4},
                 {BARE_LOFT(6), "3 3 3", 6}};
    for (int i = 0; i < COUNT_OF(cases); i++) {
        Stage *stage = loft_moving(cases[i].terrain, "", 16, 24, cases[i].height);
        assert_says(stage_preview(stage, "move a1 17.5,24 18.5,24@0 20,24")->summary, "4\" of 4\"");
        storey_drop(stage, cases[i].dice);
        assert_stands(stage, "a1", storey_place(20, 24, 0));
        stage_free(stage);
    }
}

TEST(m_jump_1_a_drop_is_6_inches_at_most_and_lands_by_the_edge)
{
    Stage *stage = loft_moving(BARE_LOFT(6.0004), "", 17, 24, 6.0004);
    stage_refuse(stage, "M-JUMP-1", "move a1 18.5,24@0");
    assert_says(stage->err.message, "6.1\"");
    stage_free(stage);

    stage = loft_moving(BARE_LOFT(6) "," FLOOR(18, 22, 4.5) "," HIGH_WALL(14, 6, 8), "", 17, 24, 6);
    stage_refuse(stage, "M-JUMP-1", "move a1 19.25,24@4.5");
    stage_refuse(stage, "M-JUMP-1", "move a1 18.5,24@0");
    stage_refuse(stage, "M-MOVE-6", "move a1 11.4,24@0");
    assert_false(stage_preview(stage, "move a1 19.24,24@4.5")->confirm);
    storey_drop(stage, "");
    stage_free(stage);
}

TEST(m_ex_4_a_failed_jump_is_a_fall_from_the_full_height)
{
    Stage *stage = loft_moving(BARE_LOFT(5), "", 17.5, 24, 5);
    stage_do(stage, "2 4  3  1 6  3", "move a1 18.5,24@0 20,24");
    assert_int_equal(logged(stage, "hazard", "hits"), 2);
    assert_int_equal(logged(stage, "hazard", "strength"), 5);
    assert_null(stage_event(stage, "critical", 0));
    assert_int_equal(felled(stage, "a1"), STUNNED);
    assert_stands(stage, "a1", storey_place(18.5, 24, 0));
    stage_free(stage);
}

TEST(m_fall_1_no_armour_saves_and_he_neither_moves_on_nor_hides)
{
    Stage *stage = loft_moving(BARE_LOFT(2.9) "," HIGH_WALL(19.5, 0, 3), "heavy-armour shield W=2",
                               17.5, 24, 2.9);
    stage_do(stage, "4  2  5", "move a1 18.5,24@0");
    assert_int_equal(logged(stage, "hazard", "strength"), 2);
    assert_int_equal(stage_warrior(stage, "a1")->wounds_lost, 1);
    refuse_walk(stage, "M-MOVE-2", "a1", -INCH);
    stage_refuse(stage, "M-FALL-1", "hide a1");
    stage_free(stage);
    assert_int_equal(fall_strength(INCH - 1), 1);
    assert_int_equal(fall_strength(11 * INCH), 10);
}

TEST(m_odd_8_a_fall_of_4_inches)
{
    static const double expected[] = {13 / 81.0, 404 / 2187.0, 596 / 2187.0, 836 / 2187.0};
    Stage *stage = loft_moving(BARE_LOFT(4), "", 17.5, 24, 4);
    const Odds odds = fall_harm(stage_state(stage), stage_id(stage, "a1"), 4 * INCH);
    for (int i = 0; i < COUNT_OF(expected); i++) {
        assert_true(fabs(odds.of[i] - expected[i]) < 1e-14);
    }
    assert_outcome(stage_preview(stage, "move a1 18.5,24@0"), "gets there", 1 / 4.0);
    assert_outcome(&stage->preview, "falls unhurt", 3 / 4.0 * 13 / 81);
    assert_outcome(&stage->preview, "falls hurt", 3 / 4.0 * 68 / 81);
    stage_free(stage);
}

/* a1 stands at the loft's east edge, and d1 on the ground east of it. */
static Stage *above(const char *terrain, double height, const char *diver, const char *target,
                    double x)
{
    Stage *stage = skirmish(terrain, diver, target, 0);
    storey_put(stage, "a1", 17.9, 24, height);
    stage_put(stage, "d1", x, 24);
    stage_start(stage, "");
    return stage;
}

TEST(m_ex_5_a_diving_charge_adds_one_to_hit_and_to_strength)
{
    Stage *stage = above(BARE_LOFT(4), 4, "sword", "light-armour", 21);
    stage_do(stage, "1 3", "charge a1 d1");
    assert_true(stage_warrior(stage, "a1")->turn.stride.dived);
    play_until(stage, "combat", SIDE_FIRST);
    stage_do(stage, "3 3 5", "fight a1");
    assert_int_equal(felled(stage, "d1"), OUT_OF_ACTION);
    stage_free(stage);
}

TEST(m_odd_9_a_diving_charge_from_5_inches_succeeds_one_time_in_four)
{
    int dives = 0;
    for (int dice = 0; dice < 36; dice++) {
        const int first = 1 + dice / 6;
        const int second = 1 + dice % 6;
        Stage *stage = above(BARE_LOFT(5), 5, "", "", 21);
        assert_says(stage_preview(stage, "charge a1 d1")->warning,
                    "2 Initiative tests (25% to pass)");
        GivenDice given = {.faces = (const int[]){first, second}, .count = 2};
        Play play = {
            .setup = stage->setup, .game = &stage->game, .log = &stage->log, .given = &given};
        assert_true(play_apply(&play, &stage->preview.action, NULL));
        dives += stage_warrior(stage, "a1")->turn.stride.dived;
        stage_free(stage);
    }
    assert_int_equal(dives, 36 / 4);
}

TEST(m_jump_2_a_dive_lands_within_2_inches_and_a_failed_one_is_no_charge)
{
    Stage *stage = above(BARE_LOFT(3), 3, "", "", 23);
    assert_false(feature_storeyfer(stage, "a1", "Diving charge").available);
    stage_do(stage, "3", "charge a1 d1");
    assert_true(engaged(stage, "a1", "d1"));
    assert_false(stage_warrior(stage, "a1")->turn.stride.dived);
    stage_free(stage);

    /* He lands with his base 3/4" clear of the edge, at 19.24. */
    for (int far = 0; far <= 1; far++) {
        stage = above(BARE_LOFT(3), 3, "", "", far ? 22.23 : 22.22);
        assert_int_equal(feature_storeyfer(stage, "a1", "Diving charge").available, !far);
        stage_free(stage);
    }

    stage = above(BARE_LOFT(3), 3, "", "", 21);
    stage_do(stage, "4  1  1", "charge a1 d1");
    assert_false(engaged(stage, "a1", "d1"));
    assert_false(stage_warrior(stage, "a1")->turn.charged);
    assert_int_equal(storey_level(stage, "a1"), 0);
    stage_free(stage);
}

TEST(m_jump_2_a_charge_takes_the_ladder_unless_he_chooses_to_dive)
{
    Stage *stage = above(LOFT(3), 3, "", "", 20.5);
    assert_false(stage_preview(stage, "charge a1 d1")->confirm);
    assert_says(stage_preview(stage, "charge a1 d1 jump")->summary, "dives at");
    storey_drop(stage, "3");
    assert_true(stage_warrior(stage, "a1")->turn.stride.dived);
    stage_free(stage);
}

TEST(m_jump_3_a_gap_of_3_inches_costs_its_width_and_one_test)
{
    Stage *stage = loft_moving(FLOOR(12, 18, 3) "," FLOOR(21.0004, 28, 3), "", 17, 24, 3);
    stage_refuse(stage, "M-JUMP-3", "move a1 22,24");
    stage_free(stage);

    stage = loft_moving(FLOOR(12, 18, 3) "," FLOOR(21, 28, 3), "", 17, 24, 3);
    stage_refuse(stage, "M-MOVE-3", "move a1 25.0004,24");
    stage_do(stage, "3", "move a1 25,24");
    assert_stands(stage, "a1", storey_place(25, 24, 3));
    stage_free(stage);

    stage = loft_moving(FLOOR(12, 18, 3) "," FLOOR(20, 28, 3), "", 16, 24, 3);
    assert_label(storey_drag(stage, "a1", "Move", storey_place(22, 24, 3)), "Jump a gap of 2\"");
    storey_drop(stage, "4  1  1");
    assert_stands(stage, "a1", storey_place(19, 24, 0));
    stage_free(stage);
}

TEST(m_jump_3_a_charge_may_jump_a_gap_and_one_to_a_lower_floor_tests_for_both)
{
    Stage *stage = loft(FLOOR(12, 18, 3) "," FLOOR(20, 28, 3), "", 16, 24, 3);
    storey_put(stage, "d1", 24, 24, 3);
    stage_start(stage, "");
    stage_do(stage, "3", "charge a1 d1");
    assert_true(engaged(stage, "a1", "d1"));
    assert_false(stage_warrior(stage, "a1")->turn.stride.dived);
    stage_free(stage);

    stage = loft_moving(FLOOR(12, 18, 6) "," FLOOR(20, 28, 3), "", 17, 24, 6);
    stage_do(stage, "3 4  1  1", "move a1 20.5,24@3");
    assert_int_equal(logged(stage, "hazard", "strength"), 3);
    assert_stands(stage, "a1", storey_place(20.5, 24, 3));
    stage_free(stage);
}

TEST(a_drag_jumps_only_when_the_ladder_would_not_get_there_or_jump_is_chosen)
{
    Stage *stage = loft_moving(LOFT(3), "", 17, 22, 3);
    assert_label(storey_drag(stage, "a1", "Move", storey_place(22, 22, 0)), "Down the ladder");
    assert_label(storey_drag(stage, "a1", "Move", storey_place(17, 15, 0)), "Jump down 3\"");
    assert_true(stage->preview.confirm);
    assert_label(storey_drag(stage, "a1", "Jump", storey_place(22, 22, 0)), "Jump down 3\"");
    storey_drop(stage, "1");
    assert_stands(stage, "a1", storey_place(22, 22, 0));
    stage_free(stage);
}

TEST(m_cha_4_one_who_is_lured_cannot_be_made_to_jump)
{
    Stage *stage = skirmish(LOFT(3), "", "+lured", 0);
    storey_put(stage, "d1", 17.5, 24, 3);
    stage_start(stage, "");
    stage_refuse(stage, "M-CHA-4", "move d1 18.5,24@0");
    stage_do(stage, "", "move d1 17.5,22 19,22@0");
    stage_free(stage);
}

TEST(m_skill_5_an_acrobat_takes_one_test_for_up_to_12_inches_and_rerolls_a_dive)
{
    Stage *stage = loft_moving(BARE_LOFT(12.0004), "+acrobat", 17.5, 24, 12.0004);
    stage_refuse(stage, "M-JUMP-1", "move a1 18.5,24@0");
    stage_free(stage);

    stage = loft_moving(BARE_LOFT(12), "+acrobat", 17.5, 24, 12);
    assert_outcome(stage_preview(stage, "move a1 18.5,24@0"), "gets there", 0.5);
    storey_drop(stage, "3");
    stage_free(stage);

    stage = above(BARE_LOFT(6), 6, "+acrobat", "", 21);
    stage_do(stage, "4 3", "charge a1 d1");
    assert_true(stage_warrior(stage, "a1")->turn.stride.dived);
    stage_free(stage);

    stage = loft_moving(FLOOR(12, 18, 3) "," FLOOR(20, 28, 3), "+acrobat", 17, 24, 3);
    stage_do(stage, "4  3", "move a1 21,24");
    assert_true(passed(stage, "acrobat_test"));
    assert_int_equal(storey_level(stage, "a1"), 0);
    stage_free(stage);
}

/* a1 shoots from the loft at d1, who is that far from its east edge, and knocks him down. */
static Stage *shot_at_edge(const char *terrain, Length from_edge, const char *dice)
{
    Stage *stage = loft(terrain, "bow", 13, 24, 4);
    storey_put(stage, "d1", 18, 24, 4);
    stage->game.pieces[stage_id(stage, "d1")].pose.at.x -= BASE / 2 + from_edge;
    play_until(stage, "shooting", SIDE_FIRST);
    stage_do(stage, dice, "shoot a1 d1");
    return stage;
}

TEST(m_fall_2_one_felled_within_an_inch_of_an_open_edge_tests_or_falls)
{
    static const struct {
        const char *terrain, *dice;
        Length from_edge;
        bool falls;
    } cases[] = {
        {BARE_LOFT(4), "4 4 1", INCH + HAIR, false},
        {BARE_LOFT(4), "4 4 1  3", INCH, false},
        {BARE_LOFT(4), "4 4 1  4  1  1", INCH, true},
        {BARE_LOFT(4), "4 4 3  4  1  3 1", INCH, true},
        {BARE_LOFT(4) "," HIGH_WALL(17.75, 4, 4.75), "4 4 1", INCH, false},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        Stage *stage = shot_at_edge(cases[i].terrain, cases[i].from_edge, cases[i].dice);
        assert_int_equal(storey_level(stage, "d1"), cases[i].falls ? 0 : 4 * INCH);
        stage_free(stage);
    }
}

TEST(m_fall_2_a_fall_ends_the_melee)
{
    Stage *stage = loft(BARE_LOFT(4), "sword", 14, 24, 4);
    storey_put(stage, "d1", 17.5, 24, 4);
    stage_start(stage, "");
    stage_do(stage, "", "charge a1 d1");
    play_until(stage, "combat", SIDE_FIRST);
    stage_do(stage, "4 4 1  4  1  1", "fight a1");
    assert_int_equal(storey_level(stage, "d1"), 0);
    assert_false(engaged(stage, "a1", "d1"));
    stage_free(stage);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(m_jump_1_a_drop_is_free_and_takes_a_test_for_each_full_2_inches),
        cmocka_unit_test(m_jump_1_a_drop_is_6_inches_at_most_and_lands_by_the_edge),
        cmocka_unit_test(m_ex_4_a_failed_jump_is_a_fall_from_the_full_height),
        cmocka_unit_test(m_fall_1_no_armour_saves_and_he_neither_moves_on_nor_hides),
        cmocka_unit_test(m_odd_8_a_fall_of_4_inches),
        cmocka_unit_test(m_ex_5_a_diving_charge_adds_one_to_hit_and_to_strength),
        cmocka_unit_test(m_odd_9_a_diving_charge_from_5_inches_succeeds_one_time_in_four),
        cmocka_unit_test(m_jump_2_a_dive_lands_within_2_inches_and_a_failed_one_is_no_charge),
        cmocka_unit_test(m_jump_2_a_charge_takes_the_ladder_unless_he_chooses_to_dive),
        cmocka_unit_test(m_jump_3_a_gap_of_3_inches_costs_its_width_and_one_test),
        cmocka_unit_test(m_jump_3_a_charge_may_jump_a_gap_and_one_to_a_lower_floor_tests_for_both),
        cmocka_unit_test(a_drag_jumps_only_when_the_ladder_would_not_get_there_or_jump_is_chosen),
        cmocka_unit_test(m_cha_4_one_who_is_lured_cannot_be_made_to_jump),
        cmocka_unit_test(
            m_skill_5_an_acrobat_takes_one_test_for_up_to_12_inches_and_rerolls_a_dive),
        cmocka_unit_test(m_fall_2_one_felled_within_an_inch_of_an_open_edge_tests_or_falls),
        cmocka_unit_test(m_fall_2_a_fall_ends_the_melee),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
