#include "store/scratch.h"

#include "match/batch.h"

enum { GAMES = 6 };

typedef struct {
    int count;
    int fail_at;
    uint64_t generators[GAMES];
} Endings;

static bool note_ending(void *context, int number, const Match *match, Error *err)
{
    Endings *endings = context;
    assert_int_equal(number, ++endings->count);
    endings->generators[number - 1] = match_state(match).game->generator.state;
    return number != endings->fail_at || fail(err, ERR_IO, "The disk is full.");
}

static Findings run(Batch batch, Endings *endings)
{
    batch.report = note_ending;
    batch.context = endings;
    Findings findings;
    Error err;
    expect_success(batch_run(&batch, &findings, &err), &err);
    assert_int_equal(findings.wins[SIDE_FIRST] + findings.wins[SIDE_SECOND] + findings.draws +
                         findings.unfinished,
                     batch.games);
    return findings;
}

TEST(results_depend_on_the_seed_and_not_on_the_jobs)
{
    Match *start = bot_match(0, 0);
    Batch batch = {.start = start, .games = GAMES, .seed = 5, .jobs = 1, .stop_after = -1};
    Endings alone = {0};
    Endings together = {0};
    const Findings one = run(batch, &alone);
    batch.jobs = 4;
    const Findings four = run(batch, &together);
    assert_memory_equal(alone.generators, together.generators, sizeof alone.generators);
    assert_int_equal(one.actions, four.actions);
    assert_true(alone.generators[0] != alone.generators[1]);

    Endings again = {0};
    batch.games = 1;
    batch.seed = batch_game_seed(5, 3);
    run(batch, &again);
    assert_true(again.generators[0] == alone.generators[2]);
    match_free(start);
}

TEST(a_game_stopped_early_is_unfinished)
{
    Match *start = bot_match(0, 0);
    Endings endings = {0};
    const Findings findings =
        run((Batch){.start = start, .games = 3, .jobs = 2, .stop_after = 7}, &endings);
    assert_int_equal(findings.unfinished, 3);
    assert_int_equal(findings.actions, 21);
    match_free(start);
}

/* A quick-started game, moved on to the defender's given turn and the attacker's next. */
static Match *late_match(int turn)
{
    Match *match = bot_match(1, 0);
    assert_true(match_quick_start(match, NULL));
    Save *save = save_new(match_recipe(match), NULL);
    save->game = *match_state(match).game;
    save->game.turns[SIDE_FIRST] = turn + 1;
    save->game.turns[SIDE_SECOND] = turn;
    match_free(match);
    return match_resume(save);
}

TEST(a_game_is_unfinished_after_a_hundred_turns_a_side)
{
    for (int turn = FINDINGS_MAX_TURNS - 1; turn <= FINDINGS_MAX_TURNS; turn++) {
        Match *start = late_match(turn);
        Endings endings = {0};
        const Findings findings =
            run((Batch){.start = start, .resumes = true, .games = 1, .stop_after = -1}, &endings);
        assert_int_equal(findings.unfinished, 1);
        assert_int_equal(findings.actions > 0, turn < FINDINGS_MAX_TURNS);
        match_free(start);
    }
}

TEST(a_broken_invariant_names_its_game_and_seed)
{
    Match *sound = late_match(0);
    Save *save = save_new(match_recipe(sound), NULL);
    save->game = *match_state(sound).game;
    save->game.pieces[setup_find_piece(save->setup, "barrel-1")].pose.at.x = -1;
    Match *broken = match_resume(save);
    Findings findings;
    Error err;
    assert_false(batch_run(
        &(Batch){
            .start = broken, .resumes = true, .games = 20, .seed = 77, .jobs = 2, .stop_after = -1},
        &findings, &err));
    expect_error(&err, ERR_INTERNAL, "Game 1 (seed 77)");
    match_free(broken);
    match_free(sound);
}

TEST(a_failed_report_ends_the_batch)
{
    Match *start = bot_match(0, 0);
    Endings endings = {.fail_at = 2};
    Findings findings;
    Error err;
    assert_false(batch_run(&(Batch){.start = start,
                                    .games = 1000,
                                    .jobs = 2,
                                    .stop_after = 3,
                                    .report = note_ending,
                                    .context = &endings},
                           &findings, &err));
    expect_error(&err, ERR_IO, "The disk is full.");
    assert_int_equal(endings.count, 2);
    match_free(start);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(results_depend_on_the_seed_and_not_on_the_jobs),
        cmocka_unit_test(a_game_stopped_early_is_unfinished),
        cmocka_unit_test(a_game_is_unfinished_after_a_hundred_turns_a_side),
        cmocka_unit_test(a_broken_invariant_names_its_game_and_seed),
        cmocka_unit_test(a_failed_report_ends_the_batch),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
