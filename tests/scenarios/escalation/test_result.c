/* How the battle ends, and who wins (ES-9, W-END-1 to 3, W-VP-1 to 3). */
#include "support/armies.h"

#include "rules/warmaster/victory.h"

static void assert_result(const Stage *s, const char *reason, Side winner)
{
    assert_true(s->game.result.over);
    assert_string_equal(s->game.result.reason, reason);
    assert_int_equal(s->game.result.winner, winner);
}

TEST(es_9_w_end_3_the_break_point_counts_absent_units_and_rounds_up)
{
    Stage *s = armies_exact("", "General@170,110; Hero; Crossbowmen@50,80; Crossbowmen@100,80",
                            "Orc General@170,5; Orc Hero; Goblins-2@50,60; Goblins-2@100,60; "
                            "Goblins-3; Goblins-3; 3*Trolls");
    assert_int_equal(victory_break_point(stage_state(s), BLUE), 4);
    armies_pass_until(s, "shooting", RED);
    armies_do(s, "444", "shoot r1");
    assert_false(s->game.result.over);
    armies_do(s, "444", "shoot r2");
    assert_result(s, "break_point", RED);
    assert_string_equal(s->game.result.rule, "ES-9");
    assert_int_equal(victory_points(stage_state(s), RED), 4 * 30);
    stage_free(s);
}

TEST(es_9_w_end_2_w_vp_3_a_slain_general_ends_it_and_his_army_at_best_draws)
{
    Stage *s = armies_at("shooting", "", "Crossbowmen@50,80; Knights; Halberdiers",
                         "Orc General@b1; Goblins-2@50,60");
    const Game before = s->game;
    armies_do(s, "444", "shoot r1");
    assert_result(s, "general_slain", RED);
    assert_int_equal(victory_points(stage_state(s), RED), 95 + 30);

    s->game = before;
    armies_lose(s, "r2", 3);
    armies_lose(s, "r3", 3);
    armies_do(s, "444", "shoot r1");
    assert_result(s, "general_slain", SIDE_NONE);
    stage_free(s);
}

TEST(w_end_3_two_armies_that_break_together_draw)
{
    Stage *s = armies_at("combat", "", "General@r1; Halberdiers-2@50,62",
                         "Orc General@b1; Goblins-2@50,60");
    armies_do(s, "44411  4444 1111  12", "fight r1");
    assert_result(s, "both_withdraw", SIDE_NONE);
    stage_free(s);
}

TEST(w_vp_1_w_vp_2_what_each_loss_is_worth)
{
    static const struct {
        const char *key;
        int stands, points;
    } LOSSES[] = {{"rc1", 1, 80 + 80 + 10},
                  {"r1", 1, 0},
                  {"r1", 2, 70},
                  {"r1", 3, 110 + 30},
                  {"r2", 2, 25},
                  {"r3", 1, 0},
                  {"r3", 2, 85},
                  {"r4", 2, 0},
                  {"r4", 3, 35},
                  {"r4", 4, 45 + 20}};
    Stage *s = armies_stage("",
                            "Hero+Griffon+Sword of Might; Knights+Battle Banner; Halberdiers; "
                            "Cannon; Halberdiers+skirmishers",
                            "Goblins");
    const Game before = s->game;
    for (int i = 0; i < COUNT_OF(LOSSES); i++) {
        s->game = before;
        armies_lose(s, LOSSES[i].key, LOSSES[i].stands);
        assert_int_equal(victory_points(stage_state(s), BLUE), LOSSES[i].points);
        assert_int_equal(victory_points(stage_state(s), RED), 0);
    }
    stage_free(s);
}

TEST(w_end_1_a_concession_loses_whatever_the_score)
{
    Stage *s = armies_stage("", "Knights@50,100", "Trolls-3");
    armies_do(s, "", "concede");
    assert_int_equal(s->game.result.winner, BLUE);
    assert_string_equal(s->game.result.rule, "W-END-1");
    stage_free(s);
}

TEST(w_end_1_at_the_turn_limit_points_decide_and_equal_points_draw)
{
    Recipe recipe =
        armies_recipe("", "General; Hero; 4*Halberdiers", "Orc General; Orc Hero; 4*Goblins");
    assert_true(recipe_set_option(&recipe, "turn_limit", "1", NULL));
    Stage *s = stage_from(&recipe, 1);
    recipe_free(&recipe);
    armies_do(s, "", "accept");
    armies_do(s, "21", "accept");
    armies_do(s, "", "go first");
    armies_do(s, "", "edge south");
    armies_do(s, "", "accept");
    armies_do(s, "", "accept");
    armies_pass_until(s, "characters", BLUE);
    const Game before = s->game;
    armies_do(s, "", "end");
    assert_result(s, "turn_limit", SIDE_NONE);

    s->game = before;
    armies_lose(s, "r4", 2);
    armies_do(s, "", "end");
    assert_result(s, "turn_limit", BLUE);
    stage_free(s);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(es_9_w_end_3_the_break_point_counts_absent_units_and_rounds_up),
        cmocka_unit_test(es_9_w_end_2_w_vp_3_a_slain_general_ends_it_and_his_army_at_best_draws),
        cmocka_unit_test(w_end_3_two_armies_that_break_together_draw),
        cmocka_unit_test(w_vp_1_w_vp_2_what_each_loss_is_worth),
        cmocka_unit_test(w_end_1_a_concession_loses_whatever_the_score),
        cmocka_unit_test(w_end_1_at_the_turn_limit_points_decide_and_equal_points_draw),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
