/* Drags, and what their previews promise. */
#include "skirmish.h"

#include "base/random.h"
#include "core/action_text.h"

static Point east_of_a1(const Stage *stage, Length distance)
{
    return point_add(stage_at(stage, "a1"), (Point){distance, 0});
}

static void drop(Stage *stage, const char *dice)
{
    assert_true(stage->preview.legal);
    stage_do(stage, dice, "%s", action_text(stage->setup, &stage->preview.action).text);
}

TEST(m_move_3_m_chg_1_a_label_never_rounds_across_its_limit)
{
    Stage *stage = skirmish_moving("", "", 8 * INCH + HAIR);
    assert_label(stage_preview(stage, "move a1 6,24"), "4\" of 4\"");
    assert_label(stage_preview(stage, "move a1 %s", stage_east(stage, "a1", -4 * INCH - HAIR).text),
                 "Run 4.1\" of 8\"");
    refuse_walk(stage, "M-MOVE-3", "a1", -8 * INCH - HAIR);
    assert_says(stage->err.message, "8.1\" of 8\"");
    assert_label(stage_preview(stage, "charge a1 d1"), "Too far: 8.1\" of 8\"");
    assert_true(stage->preview.confirm);
    stage_free(stage);
}

TEST(m_move_3_a_drag_stops_at_the_limit_and_forgives_a_slip_past_the_walk)
{
    Stage *stage = skirmish_moving("", "", 30 * INCH);
    assert_label(stage_drag(stage, "a1", east_of_a1(stage, 4 * INCH + INCH / 10), NULL),
                 "4\" of 4\"");
    stage_drag(stage, "a1", east_of_a1(stage, 20 * INCH), NULL);
    assert_string_equal(stage->preview.problem.rule, "M-MOVE-3");
    assert_false(stage->preview.confirm);
    drop(stage, "");
    assert_int_equal(stage_at(stage, "a1").x, 18 * INCH);
    stage_free(stage);
}

TEST(m_move_6_a_drag_goes_round_a_house_and_stops_clear_of_a_wall)
{
    Stage *stage = skirmish(PATCH("house", 12, 13) "," WALL(8), "", "", 30 * INCH);
    stage_start(stage, "");
    stage_drag(stage, "a1", east_of_a1(stage, -2 * INCH), NULL);
    assert_true(stage->preview.legal);
    assert_string_equal(stage->preview.problem.rule, "M-MOVE-6");
    assert_true(stage_drag(stage, "a1", east_of_a1(stage, 5 * INCH), NULL)->action.point_count > 2);
    drop(stage, "");
    assert_true(point_equal(stage_at(stage, "a1"), (Point){15 * INCH, 24 * INCH}));
    stage_free(stage);
}

TEST(m_move_2_a_drag_snaps_to_a_friend_but_not_to_an_enemy)
{
    Stage *stage = skirmish_moving("; axe", "", 2 * INCH);
    stage_put_beside(stage, "a2", "a1", -INCH);
    stage_drag(stage, "a1", east_of_a1(stage, -INCH + 3 * LENGTH_MM), NULL);
    drop(stage, "");
    assert_true(gap_is_contact(stage_gap(stage, "a1", "a2")));
    stage_drag(stage, "a1", east_of_a1(stage, 3 * INCH + LENGTH_MM), NULL);
    drop(stage, "");
    assert_false(gap_is_contact(stage_gap(stage, "a1", "d1")));
    stage_free(stage);
}

TEST(m_chg_1_m_chg_4_a_drop_on_an_enemy_charges_him_and_between_two_charges_both)
{
    Stage *stage = skirmish_moving("sword WS=4", "; axe", 6 * INCH);
    stage_drag(stage, "a1", stage_at(stage, "d1"), "d1");
    assert_string_equal(action_text(stage->setup, &stage->preview.action).text, "charge a1 d1");
    assert_says(stage->preview.detail, "3+ to hit (WS 4 against 3), 4+ to wound");
    assert_false(stage->preview.confirm);

    put_off(stage, "d2", "d1", 0, BASE + LENGTH_MM);
    stage_drag(stage, "a1", point_add(stage_at(stage, "d1"), (Point){0, BASE / 2 - 1}), "d1");
    drop(stage, "");
    assert_true(engaged(stage, "a1", "d1") && engaged(stage, "a1", "d2"));
    stage_free(stage);
}

TEST(m_psy_6_m_psy_7_a_charge_waits_for_confirm_if_its_second_enemy_brings_dice)
{
    static const char *const cases[][2] = {{"", "; +causes-fear"},
                                           {"+causes-fear", "+causes-fear; axe"}};
    for (int i = 0; i < COUNT_OF(cases); i++) {
        Stage *stage = skirmish_moving(cases[i][0], cases[i][1], 4 * INCH);
        put_off(stage, "d2", "d1", 0, BASE + LENGTH_MM);
        assert_true(stage_preview(stage, "charge a1 d1 d2")->confirm);
        drop(stage, "1 1");
        stage_free(stage);
    }
}

TEST(m_shoot_1_ending_the_phase_warns_of_shots_left)
{
    Stage *stage = skirmish_shooting("bow", "", 10 * INCH);
    assert_says(stage_preview(stage, "end")->warning, "Warrior 1, Warrior 2 could still shoot");
    stage_free(stage);
}

TEST(m_move_2_any_drag_among_terrain_and_models_gives_a_legal_move_with_no_dice)
{
    Stage *stage = skirmish(PATCH("house", 12, 13) "," WALL(8) "," PATCH("wood", 4, 7), "; axe",
                            "; axe", 9 * INCH);
    stage_put(stage, "a2", 10, 21);
    stage_start(stage, "");
    stage_put(stage, "d2", 10, 27);
    const Game before = stage->game;
    Random random = random_new(7, 0);
    for (int i = 0; i < 200; i++) {
        stage->game = before;
        const Point aim = {random_below(&random, 24 * INCH) - 2 * INCH,
                           14 * INCH + random_below(&random, 20 * INCH)};
        stage_drag(stage, "a1", aim, NULL);
        drop(stage, "");
        assert_false(gap_is_contact(stage_gap(stage, "a1", "d2")));
    }
    stage_free(stage);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(m_move_3_m_chg_1_a_label_never_rounds_across_its_limit),
        cmocka_unit_test(m_move_3_a_drag_stops_at_the_limit_and_forgives_a_slip_past_the_walk),
        cmocka_unit_test(m_move_6_a_drag_goes_round_a_house_and_stops_clear_of_a_wall),
        cmocka_unit_test(m_move_2_a_drag_snaps_to_a_friend_but_not_to_an_enemy),
        cmocka_unit_test(
            m_chg_1_m_chg_4_a_drop_on_an_enemy_charges_him_and_between_two_charges_both),
        cmocka_unit_test(
            m_psy_6_m_psy_7_a_charge_waits_for_confirm_if_its_second_enemy_brings_dice),
        cmocka_unit_test(m_shoot_1_ending_the_phase_warns_of_shots_left),
        cmocka_unit_test(
            m_move_2_any_drag_among_terrain_and_models_gives_a_legal_move_with_no_dice),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
