/* Saves that earlier builds wrote must open, and play on to the end. remake.sh makes them. */
#include "store/scratch.h"

#include <stdlib.h>

#include "match/batch.h"
#include "match/replay.h"
#include "store/moment.h"

static void play_on(const Match *match)
{
    const Batch batch = {
        .start = match, .resumes = true, .games = 2, .seed = 1, .jobs = 1, .stop_after = -1};
    Findings findings;
    Error err;
    expect_success(batch_run(&batch, &findings, &err), &err);
    assert_int_equal(findings.unfinished, 0);
    assert_int_equal(findings.actions > 0, match_decider(match) != SIDE_NONE);
}

/* Some were played under rules that have since been corrected. Returns how many turns of it were.
 */
static int go_through(Match *match)
{
    const int turns = match_history(match)->turn_count;
    Replay *replay = replay_new(match, VIEWER_ALL);
    const int gaps = replay_gaps(replay);
    assert_true(gaps ? replay_stop_count(replay) >= turns
                     : replay_stop_count(replay) == match_action_count(match) + 1);
    for (int stop = 0; stop < replay_stop_count(replay); stop++) {
        Error err;
        replay_seek(replay, stop);
        expect_success(state_verify(match_state(match), &err), &err);
    }
    replay_close(replay);
    return gaps;
}

static void try_save(const char *scenario, const char *stage, bool begun, bool over)
{
    const FilePath path = file_path("%s/tests/saves/v1/%s-%s.json", SOURCE_ROOT, scenario, stage);
    Error err;
    Match *match = match_load(path.text, &err);
    expect_success(match, &err);
    assert_int_equal(match_state(match).game->turns[SIDE_FIRST] > 0, begun);
    assert_int_equal(match_state(match).game->result.over, over);
    go_through(match);
    play_on(match);
    match_free(match);
}

TEST(each_scenario_has_saves_that_play_on)
{
    const Library library = source_library();
    Shelf *shelf = &(Shelf){0};
    assert_true(library_scenarios(&library, shelf, NULL) && shelf->count > 0);
    for (int i = 0; i < shelf->count; i++) {
        try_save(shelf->entries[i].id, "setup", false, false);
        try_save(shelf->entries[i].id, "midgame", true, false);
        try_save(shelf->entries[i].id, "finished", true, true);
    }
    shelf_free(shelf);
}

TEST(each_scenario_has_a_moment_to_jump_to)
{
    const Library library = source_library();
    Shelf *shelf = &(Shelf){0};
    assert_true(library_scenarios(&library, shelf, NULL) && shelf->count > 0);
    for (int i = 0; i < shelf->count; i++) {
        Moment moment;
        Error err;
        expect_success(moment_find(&library, shelf->entries[i].id, &moment, &err), &err);
        Match *match = match_load(moment.save.text, &err);
        expect_success(match, &err);
        assert_string_equal(match_setup(match)->id, shelf->entries[i].id);
        assert_true(match_state(match).game->active && match_decider(match));
        assert_int_equal(go_through(match), 0);
        match_free(match);
    }
    shelf_free(shelf);
}

TEST(plain_scenarios_and_their_saves_open_whole)
{
    try_save("plain-mordheim", "midgame", true, false);
    try_save("plain-warmaster", "midgame", true, false);
    try_save("plain-dux", "midgame", true, false);
    const Library library = source_library();
    Error err;
    Match *match = match_open(&library, SOURCE_ROOT "/tests/saves/v1/plain-scenario.json", 1, &err);
    expect_success(match, &err);
    assert_int_equal(match_setup(match)->plan.note_count, 6);
    assert_true(setup_fixes(match_setup(match), 1) && match_setup(match)->briefing[0].screen_only);
    match_free(match);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_scenario_has_saves_that_play_on),
        cmocka_unit_test(each_scenario_has_a_moment_to_jump_to),
        cmocka_unit_test(plain_scenarios_and_their_saves_open_whole),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
