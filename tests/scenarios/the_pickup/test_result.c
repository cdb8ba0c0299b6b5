/* PU-14 to PU-16. */
#include "arrange.h"

#include <string.h>

static void expect_winner(const Stage *stage, Side winner, const char *reason)
{
    assert_true(stage->game.result.over);
    assert_int_equal(stage->game.result.winner, winner);
    assert_string_equal(stage->game.result.rule, "PU-14");
    assert_string_equal(stage->game.result.reason, reason);
}

static Stage *escaped(void)
{
    Stage *stage = arrange_wagon("");
    arrange_relic_on(stage, "wagon");
    arrange_wagon_at(stage, 44, 24, 90);
    stage_do(stage, "", "drive wagon 50,24");
    return stage;
}

static Stage *wrecked(void)
{
    Stage *stage = arrange_last_wound("");
    stage_do(stage, "1 5 5  5 6 6 1  5 3 6 1", "shoot a4 wagon");
    return stage;
}

TEST(pu_14_it_leaves_when_its_centre_crosses_an_edge_but_not_without_the_relic)
{
    Stage *stage = arrange_wagon("");
    arrange_wagon_at(stage, 44, 24, 90);
    const Spot beyond = stage_east(stage, "wagon", inches(4) + 1);
    stage_refuse(stage, "PU-14", "drive wagon %s", beyond.text);
    assert_true(stage_preview(stage, "drive wagon 48,24")->legal);
    arrange_relic_on(stage, "wagon");
    const Game before = stage->game;
    stage_do(stage, "", "drive wagon 48,24");
    assert_int_equal(stage_pickup(stage)->fate, FATE_OPEN);
    stage->game = before;
    stage_do(stage, "", "drive wagon %s", beyond.text);
    assert_int_equal(stage_pickup(stage)->fate, FATE_ESCAPED);
    assert_false(stage_on_table(stage, "wagon"));
    stage_free(stage);
}

TEST(pu_14_it_runs_down_those_in_its_way_as_it_leaves)
{
    Stage *stage = arrange_wagon("");
    arrange_relic_on(stage, "wagon");
    arrange_wagon_at(stage, 42, 24, 90);
    stage_put(stage, "a1", 47, 24);
    stage_do(stage, "4 3 1", "drive wagon 52,24");
    assert_int_equal(stage_warrior(stage, "a1")->condition, KNOCKED_DOWN);
    stage_expect(stage, "settled", DEFENDER);
    stage_free(stage);
}

TEST(pu_14_after_an_escape_or_a_wreck_ending_the_game_is_the_default)
{
    Stage *stages[] = {escaped(), wrecked()};
    for (int i = 0; i < COUNT_OF(stages); i++) {
        assert_false(stages[i]->game.result.over);
        const Prompt *prompt = stage_prompt(stages[i]);
        assert_string_equal(prompt->offers.offers[0].label, "End the game");
        stage_do(stages[i], "", "%s", prompt->usual.verb);
        expect_winner(stages[i], i == 0 ? DEFENDER : ATTACKER, i == 0 ? "escape" : "wreck");
        stage_free(stages[i]);
    }
}

TEST(pu_14_they_may_fight_on_and_the_winner_stands_whoever_routs_or_concedes)
{
    Stage *stage = escaped();
    stage_do(stage, "", "fight-on");
    const Game fighting = stage->game;
    stage_do(stage, "", "concede defender");
    assert_int_equal(stage->game.result.winner, DEFENDER);

    stage->game = fighting;
    arrange_next_turn(stage, "");
    stage_expect(stage, "settled", ATTACKER); /* with no losses at all */
    stage_do(stage, "", "fight-on");
    stage_take_out(stage, "d4");
    stage_take_out(stage, "d5");
    arrange_next_turn(stage, "");
    stage_expect(stage, "rout", DEFENDER);
    assert_string_equal(stage_prompt(stage)->offers.offers[0].label, "End the game");
    stage_do(stage, "6 6", "test");
    expect_winner(stage, DEFENDER, "escape");
    stage_free(stage);

    stage = wrecked();
    stage_do(stage, "", "fight-on");
    stage_do(stage, "", "fight-on");
    stage_take_out(stage, "a5");
    stage_take_out(stage, "a6");
    arrange_next_turn(stage, "");
    stage_do(stage, "6 6", "test");
    expect_winner(stage, ATTACKER, "wreck");
    stage_free(stage);
}

TEST(pu_14_until_then_the_side_that_routs_loses_by_a_test_or_by_choice)
{
    for (int by_choice = 0; by_choice <= 1; by_choice++) {
        Stage *stage = arrange_ambush("", ROBBERS, BEARERS);
        arrange_relic_on(stage, "wagon");
        stage_take_out(stage, "d4");
        stage_take_out(stage, "d5");
        arrange_next_turn(stage, "");
        stage_do(stage, by_choice ? "" : "4 4", by_choice ? "rout" : "test");
        expect_winner(stage, ATTACKER, "rout");
        stage_free(stage);

        stage = arrange_wagon("");
        stage_take_out(stage, "a5");
        stage_take_out(stage, "a6");
        arrange_next_turn(stage, "");
        stage_do(stage, by_choice ? "" : "4 4", by_choice ? "rout" : "test");
        expect_winner(stage, DEFENDER, "rout");
        stage_free(stage);
    }
}

TEST(pu_14_crew_off_the_table_count_in_their_warband)
{
    Stage *stages[] = {arrange_apart("", ROBBERS, BEARERS), escaped()};
    stage_take_out(stages[0], "d4"); /* one of six, though only four are on the table */
    arrange_next_turn(stages[0], "");
    stage_expect(stages[0], "movement", DEFENDER);

    stage_take_out(stages[1], "d4");
    stage_do(stages[1], "", "fight-on");
    arrange_next_turn(stages[1], "");
    stage_do(stages[1], "", "fight-on");
    arrange_next_turn(stages[1], "");
    stage_expect(stages[1], "settled", DEFENDER);
    stage_free(stages[0]);
    stage_free(stages[1]);
}

TEST(pu_14_a_turn_limit_gives_an_undecided_game_to_the_attacker)
{
    Stage *stages[] = {arrange_wagon(""), escaped()};
    stage_do(stages[1], "", "fight-on");
    for (int i = 0; i < COUNT_OF(stages); i++) {
        stages[i]->setup->options[0].value = 1;
        arrange_next_turn(stages[i], "");
        expect_winner(stages[i], i == 0 ? ATTACKER : DEFENDER, i == 0 ? "turn_limit" : "escape");
        stage_free(stages[i]);
    }
}

static Report *report_of(Stage *stage)
{
    Report *report = test_malloc(sizeof *report);
    stage_prompt(stage);
    view_report(&stage->view, report);
    return report;
}

static int points(Stage *stage, const char *key)
{
    Report *report = report_of(stage);
    int total = -1;
    for (int i = 0; i < report->award_count; i++) {
        total = report->awards[i].piece == stage_id(stage, key) ? report->awards[i].total : total;
    }
    test_free(report);
    return total;
}

TEST(pu_15_survivors_the_winning_leader_and_the_crew_of_a_whole_wagon_gain)
{
    Stage *stage = escaped();
    stage_take_out(stage, "a2");
    stage_take_out(stage, "d5");
    stage_do(stage, "", "rout");
    static const struct {
        const char *key;
        int points;
    } awards[] = {{"d1", 2}, {"d2", 2}, {"d3", 2}, {"d4", 1}, {"a1", 1}, {"a2", 0}, {"a5", 1}};
    for (int i = 0; i < COUNT_OF(awards); i++) {
        assert_int_equal(points(stage, awards[i].key), awards[i].points);
    }
    stage_free(stage);
}

TEST(pu_15_a_hero_gains_for_each_victim_and_once_for_the_wagon_and_a_henchman_for_neither)
{
    Stage *stage =
        arrange_ambush("", "axe XP=50; crossbow BS=6; crossbow BS=6 henchmen=1", BEARERS);
    stage_put(stage, "a2", 10, 36);
    stage_put(stage, "a3", 12, 36);
    stage_pickup(stage)->wounds_lost = 2;
    stage_do(stage, "", "end");
    stage_do(stage, "1 5", "shoot a2 wagon");
    stage_do(stage, "1 5", "shoot a3 wagon");
    stage_put(stage, "d1", 10, 40);
    arrange_next_turn(stage, "");
    stage_do(stage, "", "end");
    stage_do(stage, "1 3 5", "shoot a2 d1");
    stage_do(stage, "", "end");
    arrange_next_turn(stage, "");
    stage_do(stage, "", "end");
    stage_do(stage, "1 5 5  5 6 6 1  5 3 6 1", "shoot a2 wagon");
    stage_do(stage, "", "rout");
    assert_int_equal(points(stage, "a1"), 2);
    assert_int_equal(points(stage, "a2"), 3);
    assert_int_equal(points(stage, "a3"), 1);
    assert_int_equal(points(stage, "d2"), 1); /* no more for a wreck's crew */
    stage_free(stage);
}

TEST(pu_16_the_winner_takes_the_remains)
{
    Stage *stages[] = {escaped(), wrecked()};
    for (int i = 0; i < COUNT_OF(stages); i++) {
        stage_do(stages[i], "", "rout");
        Report *report = report_of(stages[i]);
        assert_non_null(strstr(report->note, "Templar Hurweiss"));
        assert_non_null(
            strstr(report->note, stages[i]->setup->sides[i == 0 ? DEFENDER : ATTACKER].force));
        test_free(report);
        stage_free(stages[i]);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(pu_14_it_leaves_when_its_centre_crosses_an_edge_but_not_without_the_relic),
        cmocka_unit_test(pu_14_it_runs_down_those_in_its_way_as_it_leaves),
        cmocka_unit_test(pu_14_after_an_escape_or_a_wreck_ending_the_game_is_the_default),
        cmocka_unit_test(pu_14_they_may_fight_on_and_the_winner_stands_whoever_routs_or_concedes),
        cmocka_unit_test(pu_14_until_then_the_side_that_routs_loses_by_a_test_or_by_choice),
        cmocka_unit_test(pu_14_crew_off_the_table_count_in_their_warband),
        cmocka_unit_test(pu_14_a_turn_limit_gives_an_undecided_game_to_the_attacker),
        cmocka_unit_test(pu_15_survivors_the_winning_leader_and_the_crew_of_a_whole_wagon_gain),
        cmocka_unit_test(
            pu_15_a_hero_gains_for_each_victim_and_once_for_the_wagon_and_a_henchman_for_neither),
        cmocka_unit_test(pu_16_the_winner_takes_the_remains),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
