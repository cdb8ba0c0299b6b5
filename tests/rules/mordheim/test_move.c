/* The turn, and ordinary moves. */
#include "skirmish.h"

TEST(m_turn_1_sides_alternate_through_the_phases)
{
    Stage *stage = skirmish_locked("", "I=2");
    stage_start(stage, "");
    FOR_EACH_SIDE (side) {
        assert_int_equal(stage->game.turns[side], 1);
        stage_expect(stage, "movement", side);
        stage_refuse(stage, "M-TURN-1", "move %s 40,10", side == SIDE_FIRST ? "d2" : "a2");
        stage_do(stage, "", "end");
        stage_expect(stage, "shooting", side);
        stage_do(stage, "", "end");
        stage_expect(stage, "combat", side);
        stage_do(stage, "1 1", "fight a1");
        assert_strikers(stage, "a1 d1");
    }
    assert_int_equal(stage->game.turns[SIDE_FIRST], 2);
    stage_free(stage);
}

TEST(m_move_1_the_first_plain_move_ends_the_charges)
{
    Stage *stage = skirmish_moving("", "", 5 * INCH);
    assert_true(stage_preview(stage, "move a2 34,3")->confirm);
    assert_says(stage->preview.warning, "could still charge");
    walk(stage, "a2", -INCH);
    stage_refuse(stage, "M-MOVE-1", "charge a1 d1");
    assert_false(stage_preview(stage, "move a1 9,24")->confirm);
    stage_free(stage);
}

TEST(m_move_2_a_move_goes_in_legs_until_another_piece_starts)
{
    Stage *stage = skirmish_moving("", "", 8 * INCH);
    stage_do(stage, "", "move a1 10,25 9,25");
    walk(stage, "a1", -INCH);
    assert_pace(stage, "a1", -INCH, "M-MOVE-4");
    walk(stage, "a2", -INCH);
    refuse_walk(stage, "M-MOVE-2", "a1", -INCH / 2);
    stage_free(stage);
}

TEST(m_move_2_only_a_charge_ends_touching_an_enemy)
{
    Stage *stage = skirmish_moving("", "", 2 * INCH);
    assert_pace(stage, "a1", 2 * INCH - LENGTH_MM / 10 - HAIR, "M-MOVE-2");
    refuse_walk(stage, "M-MOVE-2", "a1", 4 * INCH);
    stage_free(stage);
}

TEST(m_move_2_bases_neither_overlap_nor_leave_the_table)
{
    Stage *stage = skirmish_moving("M=6; axe", "", 20 * INCH);
    stage_put_beside(stage, "a2", "a1", INCH);
    assert_pace(stage, "a1", INCH, "M-MOVE-2");
    refuse_walk(stage, "M-MOVE-2", "a1", 4 * INCH);
    assert_pace(stage, "a1", BASE / 2 - 10 * INCH, "M-MOVE-2");
    stage_free(stage);
}

TEST(m_move_2_turning_is_free)
{
    Stage *stage = skirmish_moving("crossbow", "", 10 * INCH);
    stage_do(stage, "", "face a1 270");
    assert_pace(stage, "a1", 8 * INCH, "M-MOVE-3");
    play_until(stage, "shooting", SIDE_FIRST);
    assert_int_equal(shot_needs(stage, "d1"), 4);
    stage_free(stage);
}

TEST(m_move_3_anything_over_m_is_a_run_and_gives_up_the_shot)
{
    for (Length over = 0; over <= HAIR; over++) {
        Stage *stage = skirmish_moving("bow", "", 10 * INCH);
        walk(stage, "a1", 4 * INCH + over);
        play_until(stage, "shooting", SIDE_FIRST);
        if (over) {
            stage_refuse(stage, "M-SHOOT-2", "shoot a1 d1");
        } else {
            assert_int_equal(shot_needs(stage, "d1"), 5);
        }
        stage_free(stage);
    }
}

TEST(m_move_4_an_enemy_within_8_stops_a_run_seen_or_not)
{
    for (Length over = 0; over <= HAIR; over++) {
        Stage *stage = skirmish(PATCH("house", 12, 13), "", "", 8 * INCH + over);
        stage_start(stage, "");
        assert_pace(stage, "a1", over ? -8 * INCH : -4 * INCH, over ? "M-MOVE-3" : "M-MOVE-4");
        stage_free(stage);
    }
}

TEST(m_move_4_the_fallen_the_fleeing_and_the_hidden_stop_nobody)
{
    static const Warrior states[] = {
        {.condition = KNOCKED_DOWN}, {.condition = STUNNED}, {.fleeing = true}, {.hidden = true}};
    for (int i = 0; i < COUNT_OF(states); i++) {
        Stage *stage = skirmish(WALL(16), "", "", 6 * INCH);
        *stage_warrior(stage, "d1") = states[i];
        stage_start(stage, "");
        assert_pace(stage, "a1", -8 * INCH, "M-MOVE-3");
        stage_free(stage);
    }
}

TEST(m_move_4_is_checked_once_the_charges_are_declared)
{
    for (int by_charge = 0; by_charge <= 1; by_charge++) {
        Stage *stage = skirmish(WALL(16), "; axe", "; axe", 6 * INCH);
        stage_warrior(stage, "d1")->hidden = true;
        stage_put(stage, "a2", 20.3, 18.1);
        stage_put(stage, "d2", 20.3, 24);
        stage_start(stage, "");
        stage_do(stage, "", "%s", by_charge ? "charge a2 d2" : "move a2 20.3,22");
        assert_false(stage_warrior(stage, "d1")->hidden);
        refuse_walk(stage, by_charge ? "M-MOVE-4" : "M-MOVE-3", "a1", -9 * INCH);
        stage_free(stage);
    }
}

TEST(m_ex_1_a_runner_ignores_the_stunned_and_may_end_near_an_enemy)
{
    Stage *stage = skirmish("", "bow", "; axe", 9 * INCH);
    stage_put_beside(stage, "d2", "a1", -3 * INCH);
    stage_warrior(stage, "d2")->condition = STUNNED;
    stage_start(stage, "");
    walk(stage, "a1", 8 * INCH);
    play_until(stage, "shooting", SIDE_FIRST);
    stage_refuse(stage, "M-SHOOT-2", "shoot a1 d1");
    stage_free(stage);
}

TEST(m_move_5_m_move_6_terrain_sets_how_far_a_run_goes)
{
    static const struct {
        const char *terrain;
        Length most;
        const char *rule;
    } cases[] = {
        {PATCH("road", 11, 13), 8 * INCH, "M-MOVE-3"},
        {PATCH("field", 11, 13), 8 * INCH, "M-MOVE-3"},
        {PATCH("ruin", 11, 13), 8 * INCH, "M-MOVE-3"},
        {PATCH("bushes", 11, 13), 6 * INCH, "M-MOVE-3"},
        {PATCH("rubble", 11, 13), 6 * INCH, "M-MOVE-3"},
        {PATCH("wood", 11, 13) "," PATCH("marsh", 11, 13), 6 * INCH, "M-MOVE-3"},
        {PATCH("brambles", 11, 12), 5 * INCH, "M-MOVE-3"},
        {PATCH("marsh", 8, 20), 4 * INCH, "M-MOVE-3"},
        {WALL(12), 8 * INCH, "M-MOVE-3"},
        {WALL(18), 8 * INCH - INCH / 4 - BASE / 2, "M-MOVE-6"},
        {"{'kind':'wall','line':[[12,20],[12,28]],'width':0.5,'height':0.9996}", 8 * INCH,
         "M-MOVE-3"},
        {PATCH("house", 12, 13), 2 * INCH - BASE / 2, "M-MOVE-6"},
        {PATCH("water", 12, 13), 2 * INCH - BASE / 2, "M-MOVE-6"},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        Stage *stage = skirmish(cases[i].terrain, "", "", 20 * INCH);
        stage_start(stage, "");
        assert_pace(stage, "a1", cases[i].most, cases[i].rule);
        stage_free(stage);
    }
}

TEST(m_move_6_a_wall_of_an_inch_is_walked_round)
{
    Stage *stage = skirmish("{'kind':'wall','line':[[12,23],[12,25]],'width':0.5,'height':1}", "",
                            "", 20 * INCH);
    stage_start(stage, "");
    refuse_walk(stage, "M-MOVE-6", "a1", 4 * INCH);
    stage_do(stage, "", "move a1 11,26 13,26 14,24");
    stage_free(stage);
}

TEST(m_move_6_a_refusal_calls_terrain_by_its_name_if_it_has_one)
{
    Stage *stage = skirmish("{'kind':'house','name':'The Swan','at':[8,24],'radius':1}," WALL(12),
                            "", "", 20 * INCH);
    stage_start(stage, "");
    refuse_walk(stage, "M-MOVE-6", "a1", -2 * INCH);
    assert_string_equal(stage->err.message, "The way is blocked by The Swan.");
    refuse_walk(stage, "M-MOVE-6", "a1", 2 * INCH);
    assert_string_equal(stage->err.message, "A base cannot stop astride the wall.");
    stage_free(stage);
}

TEST(m_arm_1_heavy_armour_with_a_shield_costs_an_inch)
{
    static const struct {
        const char *gear;
        int move;
    } cases[] = {{"heavy-armour shield", 3},   {"heavy-armour", 4},
                 {"heavy-armour buckler", 4},  {"light-armour shield", 4},
                 {"gromril-armour shield", 4}, {"ithilmar-armour shield", 4}};
    for (int i = 0; i < COUNT_OF(cases); i++) {
        Stage *stage = skirmish_moving(cases[i].gear, "", 20 * INCH);
        assert_pace(stage, "a1", 2 * cases[i].move * INCH, "M-MOVE-3");
        stage_free(stage);
    }
}

TEST(m_wb_10_one_who_cannot_run_still_charges_twice_his_move)
{
    Stage *stage = skirmish_moving("+cannot-run", "", 8 * INCH);
    assert_pace(stage, "a1", -4 * INCH, "M-WB-10");
    stage_do(stage, "", "charge a1 d1");
    assert_true(engaged(stage, "a1", "d1"));
    stage_free(stage);
}

TEST(m_cc_14_a_melee_is_left_only_when_every_opponent_is_down)
{
    Stage *stage = skirmish_locked("", "; axe; axe");
    lock(stage, "d2", "a1", 0);
    stage_put(stage, "d3", 10, 30);
    stage_warrior(stage, "d1")->condition = STUNNED;
    stage_start(stage, "");
    refuse_walk(stage, "M-CC-14", "a1", -INCH);
    stage_refuse(stage, "M-CC-14", "charge a1 d3");

    stage_warrior(stage, "d2")->condition = KNOCKED_DOWN;
    assert_pace(stage, "a1", -4 * INCH, "M-MOVE-4");
    stage_do(stage, "", "charge a1 d3");
    assert_true(engaged(stage, "a1", "d3"));
    assert_false(engaged(stage, "d1", "a1") || engaged(stage, "d2", "a1"));
    stage_free(stage);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(m_turn_1_sides_alternate_through_the_phases),
        cmocka_unit_test(m_move_1_the_first_plain_move_ends_the_charges),
        cmocka_unit_test(m_move_2_a_move_goes_in_legs_until_another_piece_starts),
        cmocka_unit_test(m_move_2_only_a_charge_ends_touching_an_enemy),
        cmocka_unit_test(m_move_2_bases_neither_overlap_nor_leave_the_table),
        cmocka_unit_test(m_move_2_turning_is_free),
        cmocka_unit_test(m_move_3_anything_over_m_is_a_run_and_gives_up_the_shot),
        cmocka_unit_test(m_move_4_an_enemy_within_8_stops_a_run_seen_or_not),
        cmocka_unit_test(m_move_4_the_fallen_the_fleeing_and_the_hidden_stop_nobody),
        cmocka_unit_test(m_move_4_is_checked_once_the_charges_are_declared),
        cmocka_unit_test(m_ex_1_a_runner_ignores_the_stunned_and_may_end_near_an_enemy),
        cmocka_unit_test(m_move_5_m_move_6_terrain_sets_how_far_a_run_goes),
        cmocka_unit_test(m_move_6_a_wall_of_an_inch_is_walked_round),
        cmocka_unit_test(m_move_6_a_refusal_calls_terrain_by_its_name_if_it_has_one),
        cmocka_unit_test(m_arm_1_heavy_armour_with_a_shield_costs_an_inch),
        cmocka_unit_test(m_wb_10_one_who_cannot_run_still_charges_twice_his_move),
        cmocka_unit_test(m_cc_14_a_melee_is_left_only_when_every_opponent_is_down),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
