/* Charges and interception. */
#include "skirmish.h"

TEST(m_chg_1_m_chg_3_a_charge_reaches_twice_m_or_fails_and_moves_m)
{
    Stage *stage = skirmish_moving("bow", "", 8 * INCH);
    stage_do(stage, "", "charge a1 d1");
    assert_true(engaged(stage, "a1", "d1") && gap_is_contact(stage_gap(stage, "a1", "d1")));
    assert_int_equal(stage_at(stage, "a1").y, 24 * INCH);
    refuse_walk(stage, "M-CHG-1", "a1", -INCH);
    stage_free(stage);

    stage = skirmish_moving("bow", "", 8 * INCH + HAIR);
    stage_do(stage, "", "charge a1 d1");
    assert_false(engaged(stage, "a1", "d1"));
    assert_int_equal(stage_at(stage, "a1").x, 14 * INCH);
    refuse_walk(stage, "M-CHG-1", "a1", INCH);
    stage_refuse(stage, "M-CHG-1", "charge a1 d1");
    play_until(stage, "shooting", SIDE_FIRST);
    stage_refuse(stage, "M-SHOOT-2", "shoot a1 d1");
    stage_free(stage);
}

TEST(m_chg_1_the_way_round_an_obstacle_counts)
{
    for (int gap = 5; gap <= 7; gap += 2) {
        Stage *stage = skirmish(PATCH("water", 12, 14), "", "", gap * INCH);
        stage_start(stage, "");
        stage_do(stage, "", "charge a1 d1");
        assert_int_equal(engaged(stage, "a1", "d1"), gap == 5);
        assert_true(stage_at(stage, "a1").y != 24 * INCH);
        stage_free(stage);
    }
}

TEST(m_chg_1_one_within_half_an_inch_of_a_low_wall_is_fought_across_it)
{
    const Length to_far_face = 8 * INCH + INCH / 4 - BASE / 2;
    for (Length over = 0; over <= HAIR; over++) {
        Stage *stage = skirmish(WALL(18), "", "", to_far_face + INCH / 2 + over);
        stage_start(stage, "");
        stage_do(stage, "", "charge a1 d1");
        assert_int_equal(engaged(stage, "a1", "d1"), !over);
        assert_true(stage_at(stage, "a1").x < 18 * INCH);
        stage_free(stage);
    }
}

TEST(m_chg_3_a_charge_that_goes_nowhere_is_still_logged)
{
    Stage *stage = skirmish("{'kind':'water','outline':[[10.4922,0],[14,0],[14,48],[10.4922,48]]}",
                            "", "", 6 * INCH);
    stage_start(stage, "");
    stage_do(stage, "", "charge a1 d1");
    assert_non_null(stage_event(stage, "charge_failed", 0));
    stage_free(stage);
}

TEST(m_ex_2_difficult_ground_makes_a_charge_fail)
{
    Stage *stage =
        skirmish("{'kind':'marsh','outline':[[11,4],[13,4],[13,44],[11,44]]}", "", "", 7 * INCH);
    stage_start(stage, "");
    assert_label(stage_preview(stage, "charge a1 d1"), "Too far: 9\" of 8\"");
    stage_do(stage, "", "charge a1 d1");
    assert_false(engaged(stage, "a1", "d1"));
    assert_in_range(stage_at(stage, "a1").x, 12 * INCH + INCH / 2 - 2, 12 * INCH + INCH / 2);
    stage_free(stage);
}

static Stage *round_a_corner(const char *attacker, Length gap)
{
    Stage *stage = skirmish("{'kind':'house','at':[12,24],'size':[1,1]}", attacker, "; axe", gap);
    stage_put(stage, "d2", 10, 36);
    stage_start(stage, "");
    return stage;
}

TEST(m_chg_2_an_unseen_target_must_be_within_4)
{
    Stage *stage = round_a_corner("", 4 * INCH + HAIR);
    stage_refuse(stage, "M-CHG-2", "charge a1 d1");
    stage_free(stage);
}

TEST(m_chg_2_m_core_2_an_unseen_target_takes_an_initiative_test_that_a_6_fails)
{
    static const struct {
        const char *attacker, *die;
        bool finds;
    } cases[] = {{"", "3", true}, {"", "4", false}, {"I=7", "5", true}, {"I=7", "6", false}};
    for (int i = 0; i < COUNT_OF(cases); i++) {
        Stage *stage = round_a_corner(cases[i].attacker, 4 * INCH);
        assert_true(stage_preview(stage, "charge a1 d1")->confirm);
        stage_do(stage, cases[i].die, "charge a1 d1");
        assert_int_equal(engaged(stage, "a1", "d1"), cases[i].finds);
        stage_free(stage);
    }
}

TEST(m_ex_3_one_who_cannot_find_his_target_may_move_and_shoot)
{
    Stage *stage = round_a_corner("bow", 3 * INCH);
    stage_do(stage, "4", "charge a1 d1");
    stage_refuse(stage, "M-CHG-2", "charge a1 d1");
    assert_pace(stage, "a1", -4 * INCH, "M-MOVE-4");
    walk(stage, "a1", -4 * INCH);
    play_until(stage, "shooting", SIDE_FIRST);
    assert_int_equal(shot_needs(stage, "d2"), 5);
    stage_free(stage);
}

TEST(m_chg_4_a_charger_may_engage_two_that_he_can_touch)
{
    Stage *stage = skirmish_moving("", "; axe", 4 * INCH);
    put_off(stage, "d2", "d1", 0, 2 * BASE + LENGTH_MM);
    stage_refuse(stage, "M-CHG-4", "charge a1 d1 d2");
    stage_refuse(stage, "M-CHG-4", "charge a1 d1 d1");
    put_off(stage, "d2", "d1", 0, BASE + INCH / 2);
    stage_do(stage, "", "charge a1 d1 d2");
    assert_true(engaged(stage, "a1", "d1") && engaged(stage, "a1", "d2"));
    stage_free(stage);
}

/* d2 stands `aside` from the lane that a1's base sweeps on its way to d1. */
static Stage *guarded(const char *attacker, const char *defenders, Length ahead, Length aside)
{
    Stage *stage = skirmish_moving(attacker, defenders, 7 * INCH);
    put_off(stage, "d2", "a1", ahead, BASE + aside);
    return stage;
}

TEST(m_chg_5_an_interceptor_steps_onto_the_route_and_is_charged_instead)
{
    Stage *stage = guarded("", "; I=9", 4 * INCH, 2 * INCH);
    assert_says(stage_preview(stage, "charge a1 d1")->warning, "may intercept");
    stage_do(stage, "", "charge a1 d1");
    stage_expect(stage, "intercept", SIDE_SECOND);
    stage_refuse(stage, "M-CHG-5", "intercept d3");
    stage_do(stage, "", "intercept d2");
    assert_true(point_equal(stage_at(stage, "d2"), (Point){14 * INCH, 24 * INCH}));
    assert_true(engaged(stage, "a1", "d2") && !engaged(stage, "a1", "d1"));
    play_until(stage, "combat", SIDE_FIRST);
    stage_do(stage, "1 1", "fight a1");
    assert_strikers(stage, "a1 d2");
    stage_free(stage);
}

TEST(m_chg_5_the_charger_is_told_who_may_step_in_and_the_defender_sees_the_lane)
{
    Stage *stage = guarded("", "; axe; axe", 4 * INCH, INCH);
    stage_put(stage, "d3", 14, 22);
    assert_string_equal(stage_preview(stage, "charge a1 d1")->warning,
                        "Warrior 2, Warrior 3 may intercept.");
    stage_do(stage, "", "charge a1 d1");
    stage_expect(stage, "intercept", SIDE_SECOND);
    Scene *scene = test_malloc(sizeof *scene);
    view_scene(&stage->view, scene);
    assert_true(scene->marks.count > 0 && scene->marks.marks[0].kind == MARK_PATH);
    assert_true(point_equal(scene->marks.points[0], stage_at(stage, "a1")));
    test_free(scene);
    stage_free(stage);
}

TEST(m_chg_5_the_defender_may_let_the_charge_through)
{
    Stage *stage = guarded("", "; axe", 4 * INCH, INCH);
    stage_do(stage, "", "charge a1 d1");
    stage_do(stage, "", "decline");
    assert_true(engaged(stage, "a1", "d1"));
    stage_expect(stage, "movement", SIDE_FIRST);
    stage_free(stage);
}

TEST(m_chg_5_who_may_not_intercept)
{
    static const struct {
        Length ahead, aside;
        Warrior state;
        bool busy;
    } cases[] = {
        {.ahead = 4 * INCH, .aside = 2 * INCH + HAIR},
        {.ahead = -HAIR, .aside = INCH},
        {.ahead = 7 * INCH + BASE + HAIR, .aside = INCH},
        {.ahead = 4 * INCH, .aside = INCH, .state.condition = KNOCKED_DOWN},
        {.ahead = 4 * INCH, .aside = INCH, .state.fleeing = true},
        {.ahead = 4 * INCH, .aside = INCH, .busy = true},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        Stage *stage = guarded("; axe", "; axe", cases[i].ahead, cases[i].aside);
        *stage_warrior(stage, "d2") = cases[i].state;
        if (cases[i].busy) {
            lock(stage, "a2", "d2", 180);
        }
        stage_do(stage, "", "charge a1 d1");
        assert_true(engaged(stage, "a1", "d1"));
        stage_free(stage);
    }
}

TEST(m_chg_6_fear_and_interception)
{
    static const struct {
        const char *attacker, *defenders, *dice, *fights;
        bool charger_afraid;
    } cases[] = {
        {"+causes-fear", "+causes-fear; axe", "3 4", "d2", false},
        {"+causes-fear", "+causes-fear; axe", "4 4", "d1", false},
        {"", "; +causes-fear", "3 4", "d2", false},
        {"", "; +causes-fear", "4 4", "d2", true},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        Stage *stage = guarded(cases[i].attacker, cases[i].defenders, 4 * INCH, INCH);
        stage_do(stage, "", "charge a1 d1");
        stage_do(stage, cases[i].dice, "intercept d2");
        assert_true(engaged(stage, "a1", cases[i].fights));
        assert_int_equal(stage_warrior(stage, "a1")->turn.afraid, cases[i].charger_afraid);
        stage_free(stage);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(m_chg_1_m_chg_3_a_charge_reaches_twice_m_or_fails_and_moves_m),
        cmocka_unit_test(m_chg_1_the_way_round_an_obstacle_counts),
        cmocka_unit_test(m_chg_1_one_within_half_an_inch_of_a_low_wall_is_fought_across_it),
        cmocka_unit_test(m_chg_3_a_charge_that_goes_nowhere_is_still_logged),
        cmocka_unit_test(m_ex_2_difficult_ground_makes_a_charge_fail),
        cmocka_unit_test(m_chg_2_an_unseen_target_must_be_within_4),
        cmocka_unit_test(m_chg_2_m_core_2_an_unseen_target_takes_an_initiative_test_that_a_6_fails),
        cmocka_unit_test(m_ex_3_one_who_cannot_find_his_target_may_move_and_shoot),
        cmocka_unit_test(m_chg_4_a_charger_may_engage_two_that_he_can_touch),
        cmocka_unit_test(m_chg_5_an_interceptor_steps_onto_the_route_and_is_charged_instead),
        cmocka_unit_test(
            m_chg_5_the_charger_is_told_who_may_step_in_and_the_defender_sees_the_lane),
        cmocka_unit_test(m_chg_5_the_defender_may_let_the_charge_through),
        cmocka_unit_test(m_chg_5_who_may_not_intercept),
        cmocka_unit_test(m_chg_6_fear_and_interception),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
