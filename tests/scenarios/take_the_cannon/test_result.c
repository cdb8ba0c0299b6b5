/* TC-8: each way to win, draw and lose, with two guns and with three. */
#include "support/hosts.h"

#include "scenarios/take_the_cannon/guns.h"

/* a1 is at 18,30 with its Lord, on his card. */
static Stage *with_guns_out(int guns, int out)
{
    Recipe recipe = hosts_recipe("", "3 soldiers soldiers", "2 soldiers");
    assert_true(recipe_set_option(&recipe, "guns", guns == 2 ? "2" : "3", NULL));
    Stage *stage = hosts_stage_from(recipe);
    Play play = stage_play(stage);
    for (int i = 0; i < out; i++) {
        play_remove(&play, works_of(stage_state(stage))->guns[guns - 1 - i].crew, PRESENCE_GONE);
    }
    hosts_put(stage, "a1", 18, 30, SOUTH);
    hosts_attach(stage, "an1", "a1");
    hosts_deal(stage, "an1");
    return stage;
}

static void expect_result(Stage *stage, Side winner, const char *reason)
{
    assert_true(stage->game.result.over);
    assert_int_equal(stage->game.result.winner, winner);
    assert_string_equal(stage->game.result.reason, reason);
    stage_free(stage);
}

/* a1 goes to within `gap` of Long Meg, and next turn is back by the north edge. */
static void raid(Stage *stage, double gap)
{
    stage_do(stage, "6 6 6", "move a1 18,%f", 37 - gap);
    hosts_put(stage, "a1", 18, 4, NORTH);
    hosts_company(stage, "a1")->turn.activated = false;
}

static void wear_down(Stage *stage, Side side)
{
    Play play = stage_play(stage);
    fray_to_change(&play)->morale_lost[side] = host_of(stage->setup)->morale[side] - 1;
}

static const struct {
    int guns, out;
    Side winner; /* with nobody away */
} TALLIES[] = {{2, 0, DEFENDER}, {2, 1, SIDE_NONE}, {2, 2, SIDE_NONE}, {3, 0, DEFENDER},
               {3, 1, DEFENDER}, {3, 2, SIDE_NONE}, {3, 3, SIDE_NONE}};

TEST(example_12_tc_8_calling_off_scores_the_guns_as_the_tally_says)
{
    for (int i = 0; i < COUNT_OF(TALLIES); i++) {
        Stage *stage = with_guns_out(TALLIES[i].guns, TALLIES[i].out);
        Scene *scene = test_malloc(sizeof *scene);
        stage_prompt(stage);
        view_scene(&stage->view, scene);
        assert_int_equal(scene->score.leader, TALLIES[i].winner);
        test_free(scene);
        stage_do(stage, "", "call-off");
        expect_result(stage, TALLIES[i].winner, "called_off");
    }
}

TEST(tc_8_d_gun_3_leaving_wins_only_with_every_gun_out_and_costs_no_morale)
{
    for (int i = 0; i < COUNT_OF(TALLIES); i++) {
        Stage *stage = with_guns_out(TALLIES[i].guns, TALLIES[i].out);
        const bool wins = TALLIES[i].out == TALLIES[i].guns;
        raid(stage, 6);
        stage_do(stage, "1 1 1", "move a1 18,-1");
        assert_true(hosts_company(stage, "an1")->departed);
        expect_result(stage, wins ? ATTACKER : TALLIES[i].winner, wins ? "escape" : "no_troops");
    }
}

TEST(tc_8_the_group_must_have_been_within_6_inches_and_must_get_there)
{
    Stage *stage = with_guns_out(2, 2);
    hosts_put(stage, "a2", 40, 10, NORTH);
    raid(stage, 6.0004);
    const Game start = stage->game;
    stage_refuse(stage, "TC-8", "march-home");
    stage_do(stage, "1 1 1", "move a1 18,-1");
    assert_false(stage_on_table(stage, "a1") || stage->game.result.over);
    stage->game = start;
    hosts_company(stage, "a1")->shock = 1;
    stage_do(stage, "1 1 1", "move a1 18,-1");
    assert_at(stage, "a1", 18, 2);
    stage->game = start;
    stage_do(stage, "6 6 6", "move a1 18,1"); /* up to the edge is not off it */
    assert_true(stage_on_table(stage, "a1"));
    stage_free(stage);
}

TEST(tc_8_passing_a_gun_counts_as_having_been_near_it)
{
    Stage *stage = with_guns_out(2, 2);
    hosts_put(stage, "a1", 9, 33, EAST);
    stage_do(stage, "6 6 6", "move a1 24,33");
    hosts_put(stage, "a1", 24, 10, NORTH);
    assert_true(stage_preview(stage, "march-home")->legal);
    stage_free(stage);
}

TEST(tc_8_d_mor_1_failed_morale)
{
    static const struct {
        bool attacker, defender;
        int out;
        Side winner;
    } cases[] = {{true, false, 0, DEFENDER},
                 {true, false, 1, SIDE_NONE},
                 {false, true, 0, ATTACKER},
                 {true, true, 0, SIDE_NONE}};
    for (int i = 0; i < COUNT_OF(cases); i++) {
        Stage *stage = with_guns_out(2, cases[i].out);
        hosts_put(stage, "a2", 10, 28, SOUTH);
        hosts_put(stage, "d1", 10, 30, NORTH);
        hosts_lock(stage, "a2", "d1");
        hosts_company(stage, "a2")->lost = hosts_company(stage, "d1")->lost = 5;
        if (cases[i].attacker) {
            wear_down(stage, ATTACKER);
        }
        if (cases[i].defender) {
            wear_down(stage, DEFENDER);
        }
        stage_do(stage, "4 4 5 5 1 1", "fight a2");
        expect_result(stage, cases[i].winner, "morale");
    }
}

TEST(tc_8_an_unopposed_march_home_is_one_action_and_an_opposed_one_is_played_out)
{
    Stage *stage = with_guns_out(3, 3);
    raid(stage, 1);
    const Game unopposed = stage->game;
    hosts_put(stage, "d1", 40, 30, NORTH);
    stage_do(stage, "", "march-home");
    stage_expect(stage, "pursuit", DEFENDER);
    const Game asked = stage->game;
    stage_do(stage, "", "pursue");
    stage_refuse(stage, "TC-8", "march-home");
    stage->game = asked;
    stage_do(stage, "", "let-go");
    assert_int_equal(stage->game.result.winner, ATTACKER);
    stage->game = unopposed;
    stage_do(stage, "", "march-home");
    expect_result(stage, ATTACKER, "escape");
}

TEST(tc_8_only_the_attacker_calls_off_and_a_turn_limit_scores_the_guns)
{
    Stage *stage = hosts_ready("turn_limit=2");
    stage_do(stage, "", "accept");
    stage_do(stage, "", "accept");
    stage_do(stage, NULL, "end");
    hosts_next_turn(stage, "dn1");
    stage_refuse(stage, "TC-8", "call-off");
    while (!stage->game.result.over) {
        assert_int_equal(game_turn(&stage->game), 2);
        stage_do(stage, "", "end");
    }
    expect_result(stage, DEFENDER, "turn_limit");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(example_12_tc_8_calling_off_scores_the_guns_as_the_tally_says),
        cmocka_unit_test(tc_8_d_gun_3_leaving_wins_only_with_every_gun_out_and_costs_no_morale),
        cmocka_unit_test(tc_8_the_group_must_have_been_within_6_inches_and_must_get_there),
        cmocka_unit_test(tc_8_passing_a_gun_counts_as_having_been_near_it),
        cmocka_unit_test(tc_8_d_mor_1_failed_morale),
        cmocka_unit_test(
            tc_8_an_unopposed_march_home_is_one_action_and_an_opposed_one_is_played_out),
        cmocka_unit_test(tc_8_only_the_attacker_calls_off_and_a_turn_limit_scores_the_guns),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
