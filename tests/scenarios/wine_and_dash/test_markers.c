/* WD-7 to WD-10. */
#include "arrange.h"

#include "scenarios/wine_and_dash/intruders.h"

static int allowance(const Stage *stage, int marker)
{
    return intruders_allowance(stage_state(stage), marker) / LENGTH_INCH;
}

TEST(wd_7_six_dice_arrive_two_to_a_marker_and_any_two_swap)
{
    Stage *stage = arrange_raid("");
    assert_int_equal(stage_event(stage, "marker_dice", 0)->die_count, 6);
    assert_true(allowance(stage, 0) == 12 && allowance(stage, 1) == 7 && allowance(stage, 2) == 3);
    stage_do(stage, "", "swap 1 6");
    assert_true(allowance(stage, 0) == 7 && allowance(stage, 1) == 7 && allowance(stage, 2) == 8);
    stage_refuse(stage, "WD-7", "swap 0 1");
    stage_refuse(stage, "WD-7", "swap 1 7");
    stage_do(stage, "", "move marker-a 15,4");
    stage_refuse(stage, "WD-7", "swap 1 6");
    stage_free(stage);
}

TEST(wd_7_a_marker_moves_up_to_the_sum_of_its_dice)
{
    Stage *stage = arrange_raid("");
    stage_refuse(stage, "WD-7", "move marker-a %s",
                 stage_east(stage, "marker-a", inches(12) + 1).text);
    stage_do(stage, "", "move marker-a %s", stage_east(stage, "marker-a", inches(12)).text);
    stage_refuse(stage, "WD-7", "move marker-a 26,5");

    stage_do(stage, "", "move marker-b 44,18");
    stage_refuse(stage, "WD-7", "move marker-b %s",
                 stage_east(stage, "marker-b", -inches(3) - 1).text);
    stage_do(stage, "", "move marker-b 43,18");
    stage_do(stage, "", "move marker-c 24,43");
    stage_refuse(stage, "WD-7", "move marker-b 42,18");
    stage_free(stage);
}

TEST(wd_7_with_fewer_markers_six_dice_are_still_rolled_and_the_rest_are_spare)
{
    Stage *stage = arrange_raid("");
    stage_do(stage, "", "move marker-a 14,14");
    stage_do(stage, "", "accept");
    stage_do(stage, "", "decline");
    stage_do(stage, "", "end");
    stage_refuse(stage, "WD-7", "swap 1 2");
    stage_refuse(stage, "M-TURN-1", "move marker-b 43,14");
    stage_do(stage, "1 5 2 6 4 3", "end");
    assert_true(allowance(stage, 1) == 11 && allowance(stage, 2) == 7);
    stage_do(stage, "", "swap 2 3");
    assert_int_equal(allowance(stage, 1), 6);
    stage_refuse(stage, "WD-11", "move marker-a 15,15");
    stage_free(stage);
}

TEST(wd_8_a_marker_ignores_difficult_ground_but_not_impassable)
{
    Stage *stage = arrange_raid("{'kind': 'marsh', 'at': [20, 4], 'size': [8, 4]}, {'kind': "
                                "'house', 'at': [44, 18], 'size': [3, 2]}");
    stage_do(stage, "", "move marker-a 26,4");
    stage_refuse(stage, "WD-8", "move marker-b 44,20.5");
    const Preview *preview = stage_drag(stage, "marker-b", (Point){inches(44), inches(20)}, NULL);
    assert_true(preview->legal && preview->action.point_count > 1);
    stage_free(stage);
}

TEST(wd_8_a_marker_stays_on_the_table_and_out_of_contact)
{
    Stage *stage = arrange_raid("");
    const Length edge = inches(48) - millimetres(15);
    stage_refuse(stage, "WD-8", "move marker-b %s", stage_spot((Point){edge + 1, inches(14)}).text);
    stage_do(stage, "", "move marker-b %s", stage_spot((Point){edge, inches(14)}).text);
    stage_put_beside(stage, "d2", "marker-a", inches(1));
    stage_refuse(stage, "WD-8", "move marker-a %s", stage_east(stage, "marker-a", inches(1)).text);
    stage_refuse(stage, "", "charge marker-a d2");
    stage_free(stage);
}

TEST(wd_8_a_marker_is_no_target_blocks_no_sight_and_stops_no_run)
{
    Stage *stage = arrange_raid("");
    stage_do(stage, "", "move marker-a 14,14");
    stage_do(stage, "", "accept");
    stage_do(stage, "", "decline");
    stage_put(stage, "a1", 6, 30);
    stage_put(stage, "marker-c", 6, 35);
    stage_put(stage, "marker-b", 42, 37);
    stage_do(stage, "", "end");
    stage_refuse(stage, "WD-8", "charge d2 marker-c");
    stage_do(stage, "", "move d3 34,42");
    stage_do(stage, "", "end");
    stage_refuse(stage, "WD-8", "shoot d2 marker-c");
    stage_do(stage, "1" USUAL_DICE, "shoot d2 a1");
    assert_int_equal(event_value(stage_event(stage, "shot", 0), "needs")->number, 4);
    stage_free(stage);
}

TEST(wd_9_contact_with_a_barrel_reveals_and_a_hair_short_does_not)
{
    Stage *stage = arrange_raid("");
    stage_put_beside(stage, "marker-b", "barrel-2", inches(2));
    const Length to_contact = inches(2) - CONTACT_SLACK;
    assert_false(
        stage_preview(stage, "move marker-b %s", stage_east(stage, "marker-b", 1 - to_contact).text)
            ->confirm);
    stage_do(stage, "", "move marker-b %s", stage_east(stage, "marker-b", 1 - to_contact).text);
    assert_true(stage_on_table(stage, "marker-b") && !stage->sealed);

    assert_true(
        stage_preview(stage, "move marker-b %s", stage_east(stage, "marker-b", -1).text)->confirm);
    stage_do(stage, "", "move marker-b %s", stage_east(stage, "marker-b", -1).text);
    const Event *reveal = stage_event(stage, "marker_revealed", 0);
    assert_string_equal(reveal->rule, "WD-9");
    assert_true(event_value(reveal, "number")->number == 2 &&
                event_value(reveal, "size")->number == 2);
    assert_true(stage->sealed);
    stage_free(stage);
}

TEST(wd_9_a_marker_cannot_pass_over_a_barrel)
{
    Stage *stage = arrange_raid("");
    stage_do(stage, "", "move marker-a 14,16");
    const Point stopped = stage_event(stage, "marker_revealed", 0)->path.points[0];
    assert_in_range(stopped.y, inches(14) - 2500 - CONTACT_SLACK, inches(14) - 2500);
    stage_free(stage);
}

TEST(wd_9_a_drop_on_a_barrel_snaps_to_it_and_warns_first)
{
    Stage *stage = arrange_raid("");
    const Preview *preview = stage_drag(stage, "marker-a", stage_at(stage, "barrel-1"), "barrel-1");
    assert_true(preview->legal && preview->confirm && preview->warning[0]);
    stage_free(stage);
}

static Stage *sentry_facing(const char *marker, Length gap)
{
    Stage *stage = arrange_turn_one(
        arrange_step("make-groups", "", RAIDERS, "sword XP=20; bow I=4; bow; axe XP=8; mace XP=8"));
    stage_put(stage, "d2", 10, 24);
    stage_put_beside(stage, marker, "d2", gap);
    stage_do(stage, "", "end");
    stage_expect(stage, "movement", DEFENDER);
    return stage;
}

TEST(wd_10_moving_within_initiative_inches_reveals_and_a_hair_short_does_not)
{
    Stage *stage = sentry_facing("marker-a", inches(6));
    stage_do(stage, "", "move d2 %s", stage_east(stage, "d2", inches(2) - 1).text);
    assert_true(stage_on_table(stage, "marker-a"));
    assert_true(stage_preview(stage, "move d2 %s", stage_east(stage, "d2", 1).text)->confirm);
    stage_do(stage, "", "move d2 %s", stage_east(stage, "d2", 1).text);
    assert_string_equal(stage_event(stage, "marker_revealed", 0)->rule, "WD-10");
    stage_expect(stage, "reveal", ATTACKER);
    stage_free(stage);
}

TEST(wd_10_the_whole_path_counts_and_he_halts_and_may_finish_his_move)
{
    Stage *stage = sentry_facing("marker-a", inches(5));
    stage_do(stage, "", "move d2 12,24 10,24 8,24");
    assert_in_range(stage_at(stage, "d2").x, inches(11) - 3, inches(11));
    stage_do(stage, "", "accept");
    stage_expect(stage, "reserves", DEFENDER);
    stage_do(stage, "", "decline");
    assert_true(piece_set_has(&stage_prompt(stage)->ready, stage_id(stage, "d2")));
    stage_refuse(stage, "M-MOVE-3", "move d2 %s", stage_east(stage, "d2", -inches(7) - 4).text);
    stage_do(stage, "", "move d2 %s", stage_east(stage, "d2", -inches(7)).text);
    stage_free(stage);
}

TEST(wd_10_needs_no_line_of_sight)
{
    Stage *stage = arrange_raid("{'kind': 'house', 'at': [14, 6], 'size': [8, 1]}");
    stage_put(stage, "d2", 14, 10);
    stage_do(stage, "", "end");
    stage_do(stage, "", "move d2 14,7.5");
    assert_false(stage_on_table(stage, "marker-a"));
    stage_free(stage);
}

TEST(wd_10_a_marker_that_comes_to_him_is_revealed_only_when_he_moves)
{
    Stage *stage = arrange_raid("");
    stage_put(stage, "d2", 20, 4);
    stage_do(stage, "", "move marker-a 18,4");
    stage_do(stage, "", "end");
    stage_do(stage, "", "move d3 42,41");
    assert_true(stage_on_table(stage, "marker-a"));
    stage_do(stage, "", "move d2 24,4");
    assert_false(stage_on_table(stage, "marker-a"));
    assert_int_equal(stage_at(stage, "d2").x, inches(20));
    stage_free(stage);
}

TEST(wd_10_two_markers_in_range_are_both_revealed)
{
    Stage *stage = sentry_facing("marker-c", inches(1));
    stage_put_beside(stage, "marker-a", "d2", -inches(2));
    stage_do(stage, "", "move d2 10,23");
    while (stage_prompt(stage)->step[0] == 'r') { /* reveal, reserves */
        stage_do(stage, "", "accept");
    }
    assert_int_equal(raid_markers_left(stage_state(stage)), 1);
    stage_free(stage);
}

static Stage *charge_past_decoy(void)
{
    Stage *stage = arrange_raid("");
    stage_do(stage, "", "move marker-a 14,14");
    stage_do(stage, "", "accept");
    stage_do(stage, "", "decline");
    stage_put(stage, "d2", 10, 24);
    stage_put(stage, "a1", 18, 24);
    stage_put(stage, "marker-c", 15, 27);
    stage_do(stage, "", "end");
    assert_true(stage_preview(stage, "charge d2 a1")->confirm);
    stage_do(stage, "", "charge d2 a1");
    assert_false(stage_on_table(stage, "marker-c") ||
                 warrior_engaged(stage_state(stage), stage_id(stage, "d2")));
    stage_expect(stage, "halted-charge", DEFENDER);
    return stage;
}

TEST(wd_10_a_halted_charge_may_be_finished)
{
    Stage *stage = charge_past_decoy();
    stage_do(stage, "", "continue");
    assert_true(stage_warrior(stage, "d2")->turn.charged &&
                gap_is_contact(stage_gap(stage, "d2", "a1")));
    stage_free(stage);
}

TEST(wd_10_a_halted_charge_that_stops_has_failed)
{
    Stage *stage = charge_past_decoy();
    stage_do(stage, "", "stop");
    stage_refuse(stage, "M-CHG-1", "move d2 10,24");
    stage_free(stage);
}

TEST(wd_10_a_fleeing_defender_reveals_and_then_runs_on)
{
    Stage *stage = arrange_raid("");
    stage_put(stage, "d2", 12, 24);
    stage_put(stage, "marker-c", 7, 27);
    stage_warrior(stage, "d2")->fleeing = true;
    stage_do(stage, "6 6  4 4", "end");
    assert_false(stage_on_table(stage, "marker-c"));
    assert_in_range(stage_at(stage, "d2").x, inches(4) - 3, inches(4) + 3);
    stage_free(stage);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(wd_7_six_dice_arrive_two_to_a_marker_and_any_two_swap),
        cmocka_unit_test(wd_7_a_marker_moves_up_to_the_sum_of_its_dice),
        cmocka_unit_test(wd_7_with_fewer_markers_six_dice_are_still_rolled_and_the_rest_are_spare),
        cmocka_unit_test(wd_8_a_marker_ignores_difficult_ground_but_not_impassable),
        cmocka_unit_test(wd_8_a_marker_stays_on_the_table_and_out_of_contact),
        cmocka_unit_test(wd_8_a_marker_is_no_target_blocks_no_sight_and_stops_no_run),
        cmocka_unit_test(wd_9_contact_with_a_barrel_reveals_and_a_hair_short_does_not),
        cmocka_unit_test(wd_9_a_marker_cannot_pass_over_a_barrel),
        cmocka_unit_test(wd_9_a_drop_on_a_barrel_snaps_to_it_and_warns_first),
        cmocka_unit_test(wd_10_moving_within_initiative_inches_reveals_and_a_hair_short_does_not),
        cmocka_unit_test(wd_10_the_whole_path_counts_and_he_halts_and_may_finish_his_move),
        cmocka_unit_test(wd_10_needs_no_line_of_sight),
        cmocka_unit_test(wd_10_a_marker_that_comes_to_him_is_revealed_only_when_he_moves),
        cmocka_unit_test(wd_10_two_markers_in_range_are_both_revealed),
        cmocka_unit_test(wd_10_a_halted_charge_may_be_finished),
        cmocka_unit_test(wd_10_a_halted_charge_that_stops_has_failed),
        cmocka_unit_test(wd_10_a_fleeing_defender_reveals_and_then_runs_on),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
