/* Saves that earlier builds wrote must open, and play on to the end. remake.sh makes them. */
#include "store/scratch.h"

#include <stdlib.h>

#include "match/batch.h"

static void play_on(const Match *match)
{
    const Batch batch = {
        .start = match, .resumes = true, .games = 2, .seed = 1, .jobs = 1, .stop_after = -1};
    Tally tally;
    Error err;
    expect_success(batch_run(&batch, &tally, &err), &err);
    assert_int_equal(tally.unfinished, 0);
    assert_int_equal(tally.actions > 0, match_decider(match) != SIDE_NONE);
}

static void try_save(const char *scenario, const char *stage, bool begun, bool over)
{
    const FilePath path = file_path("%s/tests/saves/v1/%s-%s.json", SOURCE_ROOT, scenario, stage);
    Error err;
    Match *match = match_load(path.text, &err);
    expect_success(match, &err);
    assert_int_equal(match_state(match).game->turns[SIDE_FIRST] > 0, begun);
    assert_int_equal(match_state(match).game->result.over, over);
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

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_scenario_has_saves_that_play_on),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
