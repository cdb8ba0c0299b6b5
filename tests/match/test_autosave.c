#include "store/scratch.h"

#include <stdio.h>
#include <stdlib.h>
#include <sys/stat.h>

#include "match/autosave.h"
#include "match/replay.h"

enum { PIPE_CAPACITY = 65536 };

static Match *autosaved_match(const char *folder)
{
    Match *match = bot_match(1, 0);
    Error err;
    expect_success(match_start_autosave(match, folder, &err) && match_quick_start(match, &err),
                   &err);
    return match;
}

static void pass_turns(Match *match, int turns)
{
    for (int i = 0; i < turns; i++) {
        const Side active = match_state(match).game->active;
        while (match_state(match).game->active == active) {
            assert_true(match_apply_usual(match, NULL));
        }
        assert_true(match_flush_autosave(match, NULL));
    }
}

static int count_files(const char *path, FilePath *newest)
{
    Folder folder;
    assert_true(folder_list(path, ".json", &folder, NULL));
    const int count = folder.count;
    if (count > 0) {
        *newest = file_path("%s/%s", path, folder.entries[count - 1].name);
    }
    folder_free(&folder);
    return count;
}

SCRATCH_TEST(a_game_not_yet_begun_leaves_nothing_to_continue)
{
    Match *match = bot_match(1, 0);
    assert_true(match_start_autosave(match, *fixture, NULL));
    match_free(match);
    Error notice = {.code = ERR_IO};
    assert_null(match_continue(*fixture, &notice));
    assert_int_equal(notice.code, ERR_NONE);
}

SCRATCH_TEST(the_last_change_before_leaving_is_kept)
{
    Match *match = autosaved_match(*fixture);
    Action ask = action_new("ask", NO_PIECE, NO_PIECE);
    action_add_word(&ask, "on");
    assert_true(match_apply(match, &ask, NULL) && match_flush_autosave(match, NULL));
    assert_true(match_undo(match));
    const Game left = *match_state(match).game;
    match_free(match);

    Error notice;
    Match *resumed = match_continue(*fixture, &notice);
    assert_int_equal(notice.code, ERR_NONE);
    assert_memory_equal(match_state(resumed).game, &left, sizeof left);
    match_free(resumed);
}

SCRATCH_TEST(a_game_left_for_another_keeps_its_last_autosave)
{
    FilePath left;
    Match *match = autosaved_match(*fixture);
    pass_turns(match, 2);
    match_free(match);
    count_files(*fixture, &left);

    match = bot_match(2, 0);
    assert_true(match_quick_start(match, NULL) && match_start_autosave(match, *fixture, NULL));
    pass_turns(match, AUTOSAVES_KEPT + 2);
    match_free(match);
    FilePath newest;
    assert_int_equal(count_files(*fixture, &newest), AUTOSAVES_KEPT + 1);
    assert_true(file_exists(left.text));
}

SCRATCH_TEST(only_the_newest_turns_are_kept_and_strangers_are_left_alone)
{
    const FilePath newer = SCRATCH("autosave-000000001.json");
    const FilePath own = SCRATCH("autosave-0 (mine).json");
    scratch_write(&newer, "{\"format\": \"sandtable-save\", \"version\": 2}");
    scratch_write(&own, "{\"format\": \"sandtable-save\", \"version\": 1}");
    Match *match = autosaved_match(*fixture);
    pass_turns(match, AUTOSAVES_KEPT + 2);
    match_free(match);
    FilePath newest;
    assert_int_equal(count_files(*fixture, &newest), AUTOSAVES_KEPT + 2);
    assert_true(file_exists(newer.text) && file_exists(own.text));
}

SCRATCH_TEST(a_damaged_autosave_falls_back_to_the_one_before)
{
    Match *match = autosaved_match(*fixture);
    pass_turns(match, 3);
    const int actions = match_action_count(match);
    match_free(match);
    FilePath newest;
    count_files(*fixture, &newest);
    scratch_write(&newest, "{\"format\": \"sandt");

    Error notice;
    match = match_continue(*fixture, &notice);
    expect_error(&notice, ERR_BAD_INPUT, "This is an earlier autosave");
    expect_error(&notice, ERR_BAD_INPUT, file_name(newest.text));
    assert_in_range(match_action_count(match), 1, actions - 1);
    assert_true(match_start_autosave(match, *fixture, NULL));
    match_free(match);
    char *text = scratch_read(&newest);
    assert_string_equal(text, "{\"format\": \"sandt");
    free(text);
}

SCRATCH_TEST(a_failure_is_told_and_tried_again)
{
    const FilePath folder = SCRATCH("autosaves");
    Match *match = bot_match(1, 0);
    scratch_write(&folder, "a file in the folder's place");
    assert_true(match_start_autosave(match, folder.text, NULL));
    assert_true(match_apply_usual(match, NULL));
    Error err;
    assert_false(match_flush_autosave(match, &err));
    expect_error(&err, ERR_IO, "Autosave failed");
    assert_false(match_autosave_healthy(match, NULL));

    assert_int_equal(remove(folder.text), 0);
    assert_true(match_flush_autosave(match, NULL));
    FilePath newest;
    assert_int_equal(count_files(folder.text, &newest), 1);
    match_free(match);
}

/* The autosaver is sent only what has changed, so every way of going back must tell it. */
SCRATCH_TEST(an_autosave_is_the_whole_game_after_any_undo_or_rewind)
{
    const FilePath folder = SCRATCH("autosaves"), whole = SCRATCH("whole.json");
    Match *match = autosaved_match(folder.text);
    Random random = random_new(7, 1);
    int undone = 0;
    for (int round = 0; round < 12; round++) {
        for (int i = 0; i < 6; i++) {
            bots_play(match, &random, 1);
            undone += random_below(&random, 2) && match_undo(match);
        }
        if (round % 3 == 2) {
            Replay *replay = replay_new(match, VIEWER_ALL);
            replay_seek(replay, replay_position(replay) - 1 - (int)random_below(&random, 8));
            replay_play_on(replay);
        }
        FilePath newest;
        assert_true(match_flush_autosave(match, NULL) && match_save(match, whole.text, NULL));
        count_files(folder.text, &newest);
        char *expected = scratch_read(&whole), *found = scratch_read(&newest);
        assert_string_equal(found, expected);
        free(expected);
        free(found);
    }
    assert_true(undone > 3);
    match_free(match);
}

/* Writing to a pipe that nobody reads never ends, so if play waited for it, this would hang. */
SCRATCH_TEST(play_goes_on_while_the_disk_does_not_answer)
{
    const Library library = source_library();
    Match *match = match_open(&library, "escalation", 1, NULL);
    FilePath file;
    Random random = random_new(1, 1);
    bots_play(match, &random, 150);
    assert_true(match_start_autosave(match, *fixture, NULL) && match_flush_autosave(match, NULL));
    count_files(*fixture, &file);
    assert_int_equal(remove(file.text) | mkfifo(file.text, 0600), 0);
    match_do(match, "ask on");
    FILE *pipe = fopen(file.text, "r"); /* returns once the autosaver has opened its end */
    assert_int_equal(remove(file.text), 0);
    for (int i = 0; i < 20; i++) {
        assert_true(match_undo(match) && match_redo(match));
    }
    size_t size = 0;
    free(file_read_stream(pipe, "pipe", &size, NULL));
    fclose(pipe);
    assert_true(size > PIPE_CAPACITY);
    assert_true(match_flush_autosave(match, NULL));
    match_free(match);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        WITH_SCRATCH(a_game_not_yet_begun_leaves_nothing_to_continue),
        WITH_SCRATCH(the_last_change_before_leaving_is_kept),
        WITH_SCRATCH(a_game_left_for_another_keeps_its_last_autosave),
        WITH_SCRATCH(only_the_newest_turns_are_kept_and_strangers_are_left_alone),
        WITH_SCRATCH(a_damaged_autosave_falls_back_to_the_one_before),
        WITH_SCRATCH(a_failure_is_told_and_tried_again),
        WITH_SCRATCH(an_autosave_is_the_whole_game_after_any_undo_or_rewind),
        WITH_SCRATCH(play_goes_on_while_the_disk_does_not_answer),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
