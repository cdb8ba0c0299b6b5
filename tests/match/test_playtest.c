#include "store/scratch.h"

#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "match/digest.h"
#include "match/witness.h"

enum { GAMES = 4 };

static Playtest *sweep(const char *values, Error *err)
{
    const Library library = source_library();
    Match *start = match_open(&library, "take-the-cannon", 1, NULL);
    Batch batch = batch_usual(start);
    batch.games = GAMES;
    Playtest *playtest = playtest_new(&batch, "Turn Limit", values, err);
    match_free(start);
    return playtest;
}

/* The figures are Newcombe's (Statistics in Medicine 17, 1998, table II). */
TEST(intervals_are_wilsons)
{
    static const struct {
        int count, games;
        double low, high;
    } PUBLISHED[] = {{81, 263, 0.2553, 0.3662},
                     {15, 148, 0.0624, 0.1605},
                     {0, 20, 0, 0.1611},
                     {1, 29, 0.0061, 0.1718}};
    for (int i = 0; i < COUNT_OF(PUBLISHED); i++) {
        const Interval interval = findings_interval(PUBLISHED[i].count, PUBLISHED[i].games);
        assert_near(interval.low, PUBLISHED[i].low, 0.00005);
        assert_near(interval.high, PUBLISHED[i].high, 0.00005);
    }
}

TEST(a_sweep_plays_each_value_and_any_game_can_be_played_again)
{
    Error err;
    Playtest *playtest = sweep(" 1 ,2", &err);
    expect_success(playtest, &err);
    expect_success(playtest_run(playtest, &err), &err);
    for (int limit = 1; limit <= 2; limit++) {
        const Findings *findings = &playtest->trials[limit - 1].findings;
        assert_int_equal(findings->lengths[limit], GAMES);
        assert_int_equal(findings_length_at(findings, 0.5), limit);
        assert_int_equal(findings->endings[0].count, GAMES);
        assert_string_equal(findings->endings[0].reason, "turn_limit");
        assert_int_equal(findings_rule_use(findings, findings->endings[0].rule), GAMES);
        int actions = 0;
        for (int number = 1; number <= GAMES; number++) {
            Match *match = playtest_game(playtest, limit - 1, number, &err);
            actions += match_action_count(match);
            match_free(match);
        }
        assert_int_equal(actions, findings->actions);
    }
    playtest_free(playtest);
}

TEST(a_faulty_sweep_is_refused_before_any_game)
{
    Error err;
    assert_null(sweep("3,soon", &err));
    expect_error(&err, ERR_BAD_INPUT, "Turn Limit");
    assert_null(sweep("3,03", &err));
    expect_error(&err, ERR_BAD_INPUT, "The value 3 is given twice.");
    assert_null(sweep(" , ", &err));
    expect_error(&err, ERR_BAD_INPUT, "Give the values");
    assert_null(sweep("1,2,3,4,5,6,7,8,9", &err));
    expect_error(&err, ERR_LIMIT, "8 values at most");
    Playtest *most = sweep("1,2,3,4,5,6,7,off", &err);
    expect_success(most, &err);
    playtest_free(most);
}

static bool cancel_at_second(void *cancelled, int number, const Match *match, Error *err)
{
    (void)match;
    (void)err;
    atomic_store((atomic_bool *)cancelled, number == 2);
    return true;
}

TEST(cancelling_keeps_the_games_so_far_and_counts_none_that_was_cut_short)
{
    atomic_bool cancelled = false;
    Playtest *playtest = sweep("1,2", NULL);
    playtest->batch.cancelled = &cancelled;
    playtest->batch.context = &cancelled;
    playtest->batch.report = cancel_at_second;
    assert_true(playtest_run(playtest, NULL));
    assert_int_equal(playtest->trials[0].findings.games, 2);
    assert_int_equal(playtest->trials[0].findings.unfinished, 0);
    assert_int_equal(playtest->trials[1].findings.games, 0);
    playtest_free(playtest);
}

TEST(the_bars_of_lengths_hold_every_finished_game_once)
{
    Findings *findings = memory_zeroed(1, sizeof *findings);
    for (int turn = 3; turn <= 12; turn++) {
        findings->games += findings->lengths[turn] = 20;
    }
    findings->games += findings->lengths[FINDINGS_MAX_TURNS] = 1;
    findings->games += findings->unfinished = 7;
    const Chart chart = digest_lengths(findings);
    assert_int_equal(chart.bar_count, 11);
    assert_string_equal(chart.bars[0].label, "3 turns");
    assert_string_equal(chart.bars[10].label, "13 to 100 turns");
    for (int i = 0; i < chart.bar_count; i++) {
        assert_int_equal(chart.bars[i].count, i < 10 ? 20 : 1);
    }
    free(findings);
}

TEST(a_lead_is_called_real_only_if_its_interval_leaves_out_a_half)
{
    Match *match = bot_match(1, 0);
    Findings *findings = memory_zeroed(1, sizeof *findings);
    findings->games = 100;
    for (int wins = 59; wins <= 60; wins++) {
        findings->wins[SIDE_SECOND] = wins;
        findings->wins[SIDE_FIRST] = 100 - wins;
        const Chart chart = digest_results(match_setup(match), findings);
        assert_non_null(strstr(chart.note, "Defender won"));
        assert_non_null(strstr(chart.note, wins == 60 ? "more than chance" : "chance could"));
    }
    free(findings);
    match_free(match);
}

TEST(the_map_has_those_who_fell_where_they_stood_and_not_those_who_left)
{
    Match *match = bot_match(1, 0);
    const Setup *setup = match_setup(match);
    const PieceId shooter = setup_find_piece(setup, "a1"), victim = setup_find_piece(setup, "d1");
    Piece before[MAX_PIECES + 1] = {0};
    before[shooter] = (Piece){PRESENCE_ON_TABLE, .pose.at = {inches(2), inches(20)}};
    before[victim] = (Piece){PRESENCE_ON_TABLE, .pose.at = {inches(10) + 5, inches(30) + 5}};
    Game after = {0};
    after.pieces[shooter].presence = after.pieces[victim].presence = PRESENCE_GONE;
    const Event events[] = {
        {.actor = shooter, .target = victim, .die_count = 1},
        {.actor = shooter, .target = victim, .die_count = 2},
        {.actor = shooter,
         .motion = MOTION_MOVE,
         .path = {.count = 2, .points = {before[shooter].pose.at, {0, inches(20)}}}}};
    Heat heat = {0}, expected = {0};
    witness_action(before, (State){setup, &after}, events, COUNT_OF(events), &heat);
    expected.counts[HEAT_FIGHTING][30][10] = expected.counts[HEAT_SECOND_LOSSES][30][10] = 1;
    assert_memory_equal(&heat, &expected, sizeof heat);
    match_free(match);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(intervals_are_wilsons),
        cmocka_unit_test(a_sweep_plays_each_value_and_any_game_can_be_played_again),
        cmocka_unit_test(a_faulty_sweep_is_refused_before_any_game),
        cmocka_unit_test(cancelling_keeps_the_games_so_far_and_counts_none_that_was_cut_short),
        cmocka_unit_test(the_bars_of_lengths_hold_every_finished_game_once),
        cmocka_unit_test(a_lead_is_called_real_only_if_its_interval_leaves_out_a_half),
        cmocka_unit_test(the_map_has_those_who_fell_where_they_stood_and_not_those_who_left),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
