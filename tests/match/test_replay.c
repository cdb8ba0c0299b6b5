#include "store/scratch.h"

#include <stdlib.h>

#include "base/memory.h"
#include "base/text.h"
#include <string.h>

#include "core/umpire.h"
#include "match/replay.h"

enum { ACTIONS = 120 };

typedef struct {
    Game game;
    int events;
} Snapshot;

static Snapshot snapshot_of(const Match *match)
{
    return (Snapshot){*match_state(match).game, match_event_count(match, VIEWER_PUBLIC)};
}

static void expect_at(const Match *match, const Snapshot *snapshot)
{
    assert_memory_equal(match_state(match).game, &snapshot->game, sizeof(Game));
    assert_int_equal(match_event_count(match, VIEWER_PUBLIC), snapshot->events);
}

static Match *saved_and_loaded(Match *match, const FilePath *path)
{
    Error err;
    expect_success(match_save(match, path->text, &err), &err);
    match_free(match);
    match = match_load(path->text, &err);
    expect_success(match, &err);
    return match;
}

static int count_gaps(Match *match)
{
    Replay *replay = replay_new(match, VIEWER_ALL);
    const int gaps = replay_gaps(replay);
    replay_close(replay);
    return gaps;
}

static int count_rulings(const Match *match, const char *rule)
{
    int count = 0;
    for (int i = 0; i < match_event_count(match, VIEWER_PUBLIC); i++) {
        const Event *event = match_event(match, VIEWER_PUBLIC, i);
        count += text_equal(event->type, UMPIRE_EVENT) && text_equal(event->rule, rule);
    }
    return count;
}

SCRATCH_TEST(every_stop_is_the_game_as_it_stood_whichever_way_it_is_reached)
{
    static const char *const SCENARIOS[] = {"wine-and-dash", "the-pickup", "take-the-cannon",
                                            "escalation"};
    const Library library = source_library();
    const FilePath path = SCRATCH("game.json");
    Snapshot *stood = memory_zeroed(ACTIONS + 1, sizeof *stood);
    for (int s = 0; s < COUNT_OF(SCENARIOS); s++) {
        Match *match = match_open(&library, SCENARIOS[s], 4, NULL);
        Random random = random_new(4, 1);
        for (stood[0] = snapshot_of(match);
             match_action_count(match) < ACTIONS && match_decider(match);) {
            bots_play(match, &random, 1);
            stood[match_action_count(match)] = snapshot_of(match);
        }
        const int last = match_action_count(match);
        match = saved_and_loaded(match, &path);
        Replay *replay = replay_new(match, VIEWER_ALL);
        assert_int_equal(replay_gaps(replay), 0);
        assert_int_equal(replay_stop_count(replay), last + 1);
        for (int i = 0; i <= last + 10; i++) {
            const int stop = i <= last ? i : random_below(&random, last);
            replay_seek(replay, stop);
            expect_at(match, &stood[stop]);
        }
        replay_close(replay);
        expect_at(match, &stood[last]);
        match_free(match);
    }
    free(stood);
}

TEST(going_by_turn_visits_the_start_of_each)
{
    Match *match = bot_match(2, ACTIONS);
    const History whole = *match_history(match);
    Replay *replay = replay_new(match, VIEWER_PUBLIC);
    assert_true(whole.turn_count > 3);
    replay_seek(replay, 0);
    for (int i = 0; i < whole.turn_count; i++) {
        replay_seek(replay, replay_next_turn(replay, 1));
        assert_int_equal(match_action_count(match), whole.turns[i].action_count);
    }
    replay_seek(replay, replay_next_turn(replay, -1));
    assert_int_equal(match_action_count(match), whole.turns[whole.turn_count - 2].action_count);
    replay_close(replay);
    match_free(match);
}

/* Other dice from a turn's start stand for a rule that has changed. */
TEST(a_turn_that_would_not_be_repeated_shows_only_its_stored_start)
{
    Match *played = bot_match(2, ACTIONS);
    Save *save = save_new(match_recipe(played), NULL);
    save->seed = match_seed(played);
    save->game = *match_state(played).game;
    save->history = history_copy(match_history(played));
    TurnStart *turn = &save->history.turns[1];
    while (turn->game.generator.state == turn[1].game.generator.state) {
        turn++;
    }
    turn->game.generator.state++;
    Match *match = match_resume(save);
    Replay *replay = replay_new(match, VIEWER_ALL);
    assert_int_equal(replay_gaps(replay), 1);
    assert_int_equal(replay_stop_count(replay),
                     match_action_count(played) + 2 - (turn[1].action_count - turn->action_count));
    for (int i = 0; i < 2; i++) {
        replay_seek(replay, turn->action_count + i);
        assert_memory_equal(match_state(match).game, &turn[i].game, sizeof(Game));
    }
    replay_close(replay);
    match_free(match);
    match_free(played);
}

SCRATCH_TEST(um_2_a_rewind_goes_back_past_dice_is_logged_and_brings_new_dice)
{
    const FilePath path = SCRATCH("game.json");
    Match *match = bot_match(2, ACTIONS);
    const int played = match_action_count(match);
    Replay *replay = replay_new(match, VIEWER_ALL);
    const int stop = replay_last_roll(replay);
    replay_seek(replay, stop);
    Snapshot before = snapshot_of(match);
    replay_seek(replay, stop + 1);
    assert_true(match_state(match).game->generator.state != before.game.generator.state);
    replay_seek(replay, stop);
    replay_play_on(replay);

    assert_int_equal(match_action_count(match), stop);
    assert_false(match_can_undo(match));
    assert_true(match_state(match).game->generator.state != before.game.generator.state);
    before.game.generator = match_state(match).game->generator;
    before.events++;
    expect_at(match, &before);
    const Event *logged = match_event(match, VIEWER_PUBLIC, before.events - 1);
    assert_string_equal(logged->rule, "UM-2");
    assert_int_equal(event_value(logged, "actions")->number, played - stop);

    Random random = random_new(9, 1);
    bots_play(match, &random, 40);
    match = saved_and_loaded(match, &path);
    assert_int_equal(count_gaps(match), 0);
    match_free(match);
}

TEST(um_2_rewinding_past_a_ruling_or_a_rewind_leaves_it_in_the_log)
{
    const Library library = source_library();
    Match *match = match_open(&library, "escalation", 1, NULL);
    assert_true(match_quick_start(match, NULL));
    const int start = match_action_count(match);
    PieceId piece = 1;
    while (!state_on_table(match_state(match), piece) ||
           !piece_is_stand(&match_setup(match)->pieces[piece])) {
        piece++;
    }
    for (int round = 1; round <= 2; round++) {
        match_do(match, "umpire-remove %s", match_setup(match)->pieces[piece].key);
        assert_false(match_can_undo(match));
        Replay *replay = replay_new(match, VIEWER_ALL);
        replay_seek(replay, start - (round - 1));
        replay_play_on(replay);
        assert_int_equal(count_rulings(match, "UM-1"), round);
        assert_int_equal(count_rulings(match, "UM-2"), round);
        const Event *dropped =
            match_event(match, VIEWER_ALL, match_event_count(match, VIEWER_ALL) - 2);
        assert_non_null(strstr(dropped->detail, "taken back"));
        assert_int_equal(count_gaps(match), 0);
    }
    match_free(match);
}

TEST(playing_on_from_the_end_changes_nothing)
{
    Match *match = bot_match(2, 40);
    const Snapshot end = snapshot_of(match);
    replay_play_on(replay_new(match, VIEWER_PUBLIC));
    expect_at(match, &end);
    match_free(match);
}

TEST(a_game_whose_dice_were_changed_midway_is_still_repeated)
{
    for (int actions = 0; actions <= 60; actions += 30) {
        Match *match = bot_match(2, actions);
        Random random = random_new(3, 1);
        match_reseed(match, 77);
        bots_play(match, &random, 40);
        assert_int_equal(count_gaps(match), 0);
        match_free(match);
    }
}

TEST(only_a_finished_game_shows_its_secrets_unasked)
{
    Match *match = bot_match(2, 30);
    assert_int_equal(replay_usual_viewer(match), VIEWER_PUBLIC);
    match_do(match, "concede");
    assert_int_equal(replay_usual_viewer(match), VIEWER_ALL);
    match_free(match);
}

SCRATCH_TEST(the_computer_keeps_its_seat_in_a_save)
{
    const FilePath path = SCRATCH("game.json");
    Match *match = bot_match(2, 5);
    match_seat_bot(match, SIDE_SECOND, true);
    match = saved_and_loaded(match, &path);
    assert_false(match_bot_sits(match, SIDE_FIRST));
    assert_true(match_bot_sits(match, SIDE_SECOND));
    match_free(match);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        WITH_SCRATCH(every_stop_is_the_game_as_it_stood_whichever_way_it_is_reached),
        cmocka_unit_test(going_by_turn_visits_the_start_of_each),
        cmocka_unit_test(a_turn_that_would_not_be_repeated_shows_only_its_stored_start),
        WITH_SCRATCH(um_2_a_rewind_goes_back_past_dice_is_logged_and_brings_new_dice),
        cmocka_unit_test(um_2_rewinding_past_a_ruling_or_a_rewind_leaves_it_in_the_log),
        cmocka_unit_test(playing_on_from_the_end_changes_nothing),
        cmocka_unit_test(a_game_whose_dice_were_changed_midway_is_still_repeated),
        cmocka_unit_test(only_a_finished_game_shows_its_secrets_unasked),
        WITH_SCRATCH(the_computer_keeps_its_seat_in_a_save),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
