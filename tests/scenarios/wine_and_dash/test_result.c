/* WD-17 and WD-18. */
#include "arrange.h"

static void expect_winner(const Stage *stage, Side winner, const char *reason)
{
    assert_true(stage->game.result.over);
    assert_int_equal(stage->game.result.winner, winner);
    const Event *event = stage_event(stage, "game_over", 0);
    assert_string_equal(event->rule, "WD-17");
    assert_string_equal(event_value(event, "winner")->text, stage->setup->sides[winner].key);
    assert_string_equal(event_value(event, "reason")->text, reason);
}

TEST(wd_17_the_attacker_wins_when_a_carriers_centre_crosses_any_edge)
{
    const struct {
        double x, y;
        Point edge, step;
    } exits[] = {
        {1, 20, {0, inches(20)}, {-1, 0}},
        {47, 20, {inches(48), inches(20)}, {1, 0}},
        {20, 1, {inches(20), 0}, {0, -1}},
        {20, 47, {inches(20), inches(48)}, {0, 1}},
    };
    for (int i = 0; i < COUNT_OF(exits); i++) {
        Stage *stage = arrange_carrier(RAIDERS, GUARDS);
        stage_put(stage, "a1", exits[i].x, exits[i].y);
        stage_do(stage, "", "move a1 %s", stage_spot(exits[i].edge).text);
        assert_false(stage->game.result.over);
        const Spot beyond = stage_spot(point_add(exits[i].edge, exits[i].step));
        assert_true(stage_preview(stage, "move a1 %s", beyond.text)->confirm);
        stage_do(stage, "", "move a1 %s", beyond.text);
        expect_winner(stage, ATTACKER, "barrel");
        stage_refuse(stage, "WD-17", "end");
        stage_free(stage);
    }
}

TEST(wd_17_only_a_carrier_may_leave_and_his_friend_only_with_him)
{
    Stage *stage = arrange_carrier(RAIDERS, GUARDS);
    stage_put(stage, "a1", 3, 20);
    stage_put_beside(stage, "a2", "a1", -1);
    stage_refuse(stage, "M-MOVE-2", "move a2 -0.1,20");
    stage_refuse(stage, "M-MOVE-2", "carry a1 a2 0.5,20");
    assert_true(stage_drag(stage, "a1", (Point){-inches(3), inches(20)}, NULL)->legal);
    stage_do(stage, "", "carry a1 a2 %s", stage_spot(stage->preview.action.points[0]).text);
    expect_winner(stage, ATTACKER, "barrel");
    stage_free(stage);
}

TEST(wd_17_the_reserve_counts_for_the_defenders_rout)
{
    Stage *stage = arrange_raid("");
    stage_take_out(stage, "d2");
    stage_do(stage, "", "end");
    stage_expect(stage, "movement", DEFENDER);
    stage_do(stage, USUAL_DICE, "end");
    stage_take_out(stage, "d3");
    stage_do(stage, "", "end");
    stage_do(stage, "3 4" USUAL_DICE, "test");
    stage_do(stage, "", "end");
    stage_do(stage, "4 4", "test");
    expect_winner(stage, ATTACKER, "rout");
    stage_free(stage);
}

TEST(wd_17_unrevealed_groups_count_for_the_attackers_rout)
{
    Stage *stage = arrange_step("make-groups", "", RAIDERS "; axe", "sword XP=20; axe; axe");
    stage_do(stage, "", "group a5 3");
    arrange_turn_one(stage);
    stage_do(stage, "", "move marker-a 14,14");
    stage_do(stage, "", "accept");
    stage_do(stage, "", "decline");
    stage_take_out(stage, "a2");
    stage_do(stage, "", "end");
    stage_do(stage, USUAL_DICE, "end");
    stage_take_out(stage, "a1");
    stage_do(stage, "", "end");
    stage_do(stage, "", "end");
    stage_expect(stage, "rout", ATTACKER);
    stage_do(stage, "", "rout");
    expect_winner(stage, DEFENDER, "rout");
    stage_free(stage);
}

TEST(wd_17_either_side_may_concede_at_any_prompt)
{
    Stage *stage = stage_raid("", RAIDERS, GUARDS);
    stage_do(stage, "", "concede attacker");
    expect_winner(stage, DEFENDER, "concession");
    stage_free(stage);
    stage = stage_raid("", RAIDERS, GUARDS);
    stage_do(stage, "", "concede");
    expect_winner(stage, ATTACKER, "concession");
    stage_free(stage);
}

TEST(wd_17_a_turn_limit_goes_to_the_defender_after_his_last_turn)
{
    Recipe recipe = stage_recipe("", RAIDERS, GUARDS);
    assert_true(recipe_set_option(&recipe, "turn_limit", "2", NULL));
    Stage *stage = arrange_turn_one(stage_from(&recipe, 1));
    recipe_free(&recipe);
    stage_do(stage, "", "end");
    stage_do(stage, USUAL_DICE, "end");
    stage_do(stage, "", "end");
    assert_false(stage->game.result.over);
    stage_do(stage, "", "end");
    expect_winner(stage, DEFENDER, "turn_limit");
    stage_free(stage);
}

static int earned(Stage *stage, const char *key)
{
    Report report;
    view_make(stage_state(stage), VIEWER_PUBLIC, &stage->view);
    view_report(&stage->view, &report);
    for (int i = 0; i < report.award_count; i++) {
        if (report.awards[i].piece == stage_id(stage, key)) {
            return report.awards[i].total;
        }
    }
    return -1;
}

TEST(wd_18_survivors_carriers_and_the_winning_leader_earn)
{
    Stage *stage = arrange_carrier(RAIDERS, GUARDS);
    stage_take_out(stage, "a4");
    stage_put(stage, "a1", 3, 20);
    stage_put_beside(stage, "a2", "a1", 0);
    stage_do(stage, "", "carry a1 a2 -0.1,20");
    assert_int_equal(earned(stage, "a1"), 3);
    assert_int_equal(earned(stage, "a2"), 2);
    assert_int_equal(earned(stage, "a3"), 1);
    assert_int_equal(earned(stage, "a4"), 0);
    assert_int_equal(earned(stage, "d1"), 1);
    stage_free(stage);
}

TEST(wd_18_a_hero_earns_for_each_enemy_put_out_and_a_henchman_does_not)
{
    Stage *stage =
        arrange_carrier("sword; bow; bow henchmen=2", "sword XP=20; axe; axe; axe XP=1 henchmen=9");
    stage_put(stage, "d2", 20, 26);
    stage_put(stage, "d3", 28, 26);
    stage_do(stage, "", "end");
    stage_do(stage, "4 4 5", "shoot a2 d2");
    stage_do(stage, "4 4 5", "shoot a4 d3");
    stage_do(stage, "", "concede attacker");
    assert_int_equal(earned(stage, "a2"), 2);
    assert_int_equal(earned(stage, "a3"), 1);
    assert_int_equal(earned(stage, "d1"), 2);
    stage_free(stage);
}

TEST(wd_18_a_group_earns_once_for_each_barrel_and_once_for_surviving)
{
    Stage *stage = arrange_carrier("sword; axe henchmen=3", GUARDS);
    stage_put_beside(stage, "barrel-2", "a2", -1);
    stage_put_beside(stage, "a3", "a2", 0);
    stage_put_beside(stage, "barrel-3", "a4", 0);
    stage_do(stage, "", "pick-up a2");
    stage_do(stage, "", "carry a2 a3 20,22");
    stage_do(stage, "", "pick-up a4");
    stage_do(stage, "", "put-down a4");
    stage_take_out(stage, "a4");
    stage_do(stage, "", "concede");
    assert_int_equal(earned(stage, "a2"), 3);
    assert_int_equal(earned(stage, "a3"), -1);
    stage_free(stage);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(wd_17_the_attacker_wins_when_a_carriers_centre_crosses_any_edge),
        cmocka_unit_test(wd_17_only_a_carrier_may_leave_and_his_friend_only_with_him),
        cmocka_unit_test(wd_17_the_reserve_counts_for_the_defenders_rout),
        cmocka_unit_test(wd_17_unrevealed_groups_count_for_the_attackers_rout),
        cmocka_unit_test(wd_17_either_side_may_concede_at_any_prompt),
        cmocka_unit_test(wd_17_a_turn_limit_goes_to_the_defender_after_his_last_turn),
        cmocka_unit_test(wd_18_survivors_carriers_and_the_winning_leader_earn),
        cmocka_unit_test(wd_18_a_hero_earns_for_each_enemy_put_out_and_a_henchman_does_not),
        cmocka_unit_test(wd_18_a_group_earns_once_for_each_barrel_and_once_for_surviving),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
