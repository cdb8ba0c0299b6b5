/* WD-11 to WD-14. */
#include "arrange.h"

static Point marker_spot(const Stage *stage)
{
    return stage_event(stage, "marker_revealed", 0)->path.points[0];
}

static int defenders_on_table(const Stage *stage)
{
    const PieceSet reserve = raid_waiting(stage_state(stage), DEFENDER);
    return 6 - piece_set_count(&reserve);
}

/* Marker A has touched barrel 1, and its group waits to be accepted. */
static Stage *first_reveal(void)
{
    Stage *stage = arrange_raid("");
    stage_do(stage, "", "move marker-a 14,14");
    stage_expect(stage, "reveal", ATTACKER);
    return stage;
}

static Stage *first_reserves(void)
{
    Stage *stage = first_reveal();
    stage_do(stage, "", "accept");
    stage_expect(stage, "reserves", DEFENDER);
    return stage;
}

TEST(wd_11_the_group_replaces_the_marker_within_2_inches)
{
    Stage *stage = first_reveal();
    assert_true(stage_on_table(stage, "a1") && stage_on_table(stage, "a2"));
    assert_false(stage_on_table(stage, "marker-a") || stage_on_table(stage, "a3"));
    const Point farthest =
        point_add(marker_spot(stage), (Point){inches(2) + millimetres(15) + BASE / 2, 0});
    stage_do(stage, "", "place a1 %s", stage_spot(farthest).text);
    stage_refuse(stage, "WD-11", "place a1 %s", stage_east(stage, "a1", 1).text);
    stage_refuse(stage, "WD-11", "place a3 14,12");
    stage_free(stage);
}

TEST(wd_11_nobody_is_placed_touching_an_enemy)
{
    Stage *stage = first_reveal();
    stage_put(stage, "d2", 13, 11.5);
    stage_refuse(stage, "WD-11", "place a1 %s", stage_east(stage, "d2", BASE + CONTACT_SLACK).text);
    stage_do(stage, "", "place a1 %s", stage_east(stage, "d2", BASE + CONTACT_SLACK + 1).text);
    stage_free(stage);
}

TEST(wd_11_an_empty_group_places_nothing_and_frees_no_reserve)
{
    Stage *stage = arrange_raid("");
    stage_put(stage, "marker-c", 24, 37);
    stage_do(stage, "", "move marker-c 24,34");
    assert_int_equal(event_value(stage_event(stage, "marker_revealed", 0), "size")->number, 0);
    stage_expect(stage, "movement", ATTACKER);
    assert_int_equal(defenders_on_table(stage), 2);
    stage_free(stage);
}

TEST(wd_11_with_no_room_the_nearest_free_spots_serve)
{
    Stage *stage = arrange_step("make-groups",
                                "{'kind': 'house', 'at': [11.3, 12], 'size': [4, 10]},"
                                "{'kind': 'house', 'at': [16.7, 12], 'size': [4, 10]}",
                                "sword; axe henchmen=9", GUARDS);
    for (int i = 1; i <= 10; i++) {
        stage_do(stage, "", "group a%d 1", i);
    }
    stage_do(stage, "", "numbers 1 2 3");
    stage_do(stage, "", "accept");
    stage_put(stage, "marker-a", 14, 4);
    stage_put(stage, "d2", 40, 40);
    stage_do(stage, USUAL_DICE, "accept");
    stage_do(stage, "", "move marker-a 14,14");
    const PieceSet unrevealed = raid_waiting(stage_state(stage), ATTACKER);
    assert_int_equal(piece_set_count(&unrevealed), 0);
    stage_do(stage, "", "accept");
    stage_free(stage);
}

TEST(wd_12_those_revealed_in_their_own_turn_cannot_move_but_shoot_as_movers)
{
    Stage *stage = arrange_raid("");
    stage_put(stage, "marker-b", 38, 14);
    stage_put(stage, "d3", 36, 24);
    stage_do(stage, "", "move marker-b 34,14");
    stage_do(stage, "", "place a3 36,16");
    stage_do(stage, "", "accept");
    stage_do(stage, "", "decline");
    stage_refuse(stage, "WD-12", "move a3 37,16");
    stage_refuse(stage, "WD-12", "charge a3 d3");
    stage_do(stage, "", "end");
    stage_do(stage, "4", "shoot a3 d3");
    assert_int_equal(event_value(stage_event(stage, "shot", 0), "needs")->number, 5);
    stage_free(stage);
}

TEST(wd_12_the_log_says_why_a_revealed_crossbow_has_no_shot)
{
    Stage *stage = arrange_turn_one(
        arrange_step("make-groups", "", "crossbow; crossbow; crossbow; crossbow", GUARDS));
    stage_do(stage, "", "move marker-a 14,14");
    stage_do(stage, "", "accept");
    stage_do(stage, "", "decline");
    stage_do(stage, "", "end");
    assert_string_equal(stage_event(stage, "no_shot", 0)->rule, "M-EQ-4");
    assert_null(stage_event(stage, "no_shot", 1));
    stage_free(stage);
}

TEST(wd_12_those_revealed_in_the_defenders_turn_move_in_their_next)
{
    Stage *stage = arrange_raid("");
    stage_put(stage, "d2", 14, 10);
    stage_do(stage, "", "end");
    stage_do(stage, "", "move d2 14,7");
    stage_do(stage, "", "place a1 12,4");
    arrange_next_movement(stage, ATTACKER);
    stage_do(stage, "", "move a1 8,4");
    stage_free(stage);
}

TEST(wd_13_as_many_reserves_come_as_the_group_had_and_he_chooses_whom)
{
    Stage *stage = first_reserves();
    assert_int_equal(defenders_on_table(stage), 4);
    const Spot west = stage_spot((Point){BASE / 2, inches(30)});
    stage_refuse(stage, "WD-13", "place d6 %s", west.text);
    stage_refuse(stage, "WD-13", "place d2 %s", west.text);
    stage_do(stage, "", "withdraw d1");
    stage_do(stage, "", "place d6 %s", west.text);
    stage_do(stage, "", "accept");
    assert_true(stage_on_table(stage, "d4") && stage_on_table(stage, "d6") &&
                !stage_on_table(stage, "d1"));
    stage_expect(stage, "movement", ATTACKER);
    stage_free(stage);
}

TEST(wd_13_he_may_bring_fewer_and_the_rest_are_not_offered_again)
{
    Stage *stage = first_reserves();
    stage_do(stage, "", "withdraw d4");
    stage_do(stage, "", "accept");
    stage_do(stage, "", "end");
    stage_expect(stage, "movement", DEFENDER);
    assert_int_equal(defenders_on_table(stage), 3);
    stage_free(stage);
}

TEST(wd_13_one_click_moves_them_all_to_an_edge)
{
    Stage *stage = first_reserves();
    stage_do(stage, "", "enter 45,30");
    assert_int_equal(stage_at(stage, "d1").x, inches(48) - BASE / 2);
    assert_int_equal(stage_at(stage, "d4").x, inches(48) - BASE / 2);
    assert_int_equal(stage_at(stage, "d1").y, inches(30));
    stage_free(stage);
}

TEST(wd_13_a_reserve_touches_an_edge_and_no_enemy)
{
    Stage *stage = first_reserves();
    stage_do(stage, "", "place d1 %s",
             stage_spot((Point){BASE / 2 + CONTACT_SLACK, inches(30)}).text);
    stage_refuse(stage, "WD-13", "place d1 %s", stage_east(stage, "d1", 1).text);
    stage_put_beside(stage, "a1", "d1", CONTACT_SLACK + 1);
    stage_do(stage, "", "place d1 %s", stage_east(stage, "d1", 0).text);
    stage_put_beside(stage, "a1", "d1", CONTACT_SLACK);
    stage_refuse(stage, "WD-13", "place d1 %s", stage_east(stage, "d1", 0).text);
    stage_free(stage);
}

TEST(wd_13_reserves_of_the_attackers_turn_move_in_the_defenders)
{
    Stage *stage = first_reserves();
    stage_do(stage, "", "enter 0,30");
    stage_do(stage, "", "accept");
    stage_do(stage, "", "end");
    stage_do(stage, "", "move d1 8,30");
    stage_free(stage);
}

TEST(wd_13_reserves_of_his_own_turn_cannot_move_but_shoot_as_movers)
{
    Stage *stage =
        arrange_turn_one(arrange_step("make-groups", "", RAIDERS, "bow XP=20; axe; axe"));
    stage_put(stage, "d2", 14, 10);
    stage_do(stage, "", "end");
    stage_do(stage, "", "move d2 14,7");
    stage_do(stage, "", "place a1 11,4");
    stage_do(stage, "", "accept");
    stage_do(stage, "", "enter 0,4");
    stage_do(stage, "", "accept");
    stage_refuse(stage, "WD-13", "move d1 2,4");
    stage_do(stage, "", "end");
    stage_do(stage, "1" USUAL_DICE, "shoot d1 a1");
    assert_int_equal(event_value(stage_event(stage, "shot", 0), "needs")->number, 5);
    stage_free(stage);
}

TEST(wd_14_the_third_reveal_frees_the_whole_reserve_even_if_it_is_a_decoy)
{
    Stage *stage = first_reserves();
    stage_do(stage, "", "decline");
    stage_put(stage, "marker-b", 38, 14);
    stage_put(stage, "marker-c", 24, 37);
    stage_do(stage, "", "move marker-b 34,14");
    stage_do(stage, "", "accept");
    assert_int_equal(defenders_on_table(stage), 4);
    stage_do(stage, "", "decline");
    stage_do(stage, "", "move marker-c 24,34");
    stage_expect(stage, "reserves", DEFENDER);
    assert_string_equal(stage->prompt.rule, "WD-14");
    assert_int_equal(defenders_on_table(stage), 6);
    stage_free(stage);
}

TEST(wd_14_is_offered_again_as_each_of_his_movement_phases_begins)
{
    Stage *stage = arrange_carrier("sword; axe; axe; mace", GUARDS);
    stage_do(stage, "", "end");
    stage_expect(stage, "reserves", DEFENDER);
    stage_do(stage, "", "enter 48,30");
    stage_do(stage, "", "accept");
    assert_int_equal(defenders_on_table(stage), 6);
    stage_refuse(stage, "WD-13", "move d1 46,30");
    stage_free(stage);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(wd_11_the_group_replaces_the_marker_within_2_inches),
        cmocka_unit_test(wd_11_nobody_is_placed_touching_an_enemy),
        cmocka_unit_test(wd_11_an_empty_group_places_nothing_and_frees_no_reserve),
        cmocka_unit_test(wd_11_with_no_room_the_nearest_free_spots_serve),
        cmocka_unit_test(wd_12_those_revealed_in_their_own_turn_cannot_move_but_shoot_as_movers),
        cmocka_unit_test(wd_12_the_log_says_why_a_revealed_crossbow_has_no_shot),
        cmocka_unit_test(wd_12_those_revealed_in_the_defenders_turn_move_in_their_next),
        cmocka_unit_test(wd_13_as_many_reserves_come_as_the_group_had_and_he_chooses_whom),
        cmocka_unit_test(wd_13_he_may_bring_fewer_and_the_rest_are_not_offered_again),
        cmocka_unit_test(wd_13_one_click_moves_them_all_to_an_edge),
        cmocka_unit_test(wd_13_a_reserve_touches_an_edge_and_no_enemy),
        cmocka_unit_test(wd_13_reserves_of_the_attackers_turn_move_in_the_defenders),
        cmocka_unit_test(wd_13_reserves_of_his_own_turn_cannot_move_but_shoot_as_movers),
        cmocka_unit_test(wd_14_the_third_reveal_frees_the_whole_reserve_even_if_it_is_a_decoy),
        cmocka_unit_test(wd_14_is_offered_again_as_each_of_his_movement_phases_begins),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
