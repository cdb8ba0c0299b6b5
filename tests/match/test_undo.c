#include "store/scratch.h"

#include "base/text.h"
#include "core/action_text.h"

static bool try_line(Match *match, const char *line, Error *err)
{
    Action action;
    return action_parse(match_setup(match), line, &action, err) && match_apply(match, &action, err);
}

static void play_line(Match *match, const char *line)
{
    Error err;
    expect_success(try_line(match, line, &err), &err);
}

TEST(undo_and_redo_walk_the_same_games)
{
    Match *match = bot_match(1, 0);
    const Game *game = match_state(match).game;
    assert_false(match_undo(match));
    const Game start = *game;
    play_line(match, "ask attacker on");
    const Game middle = *game;
    play_line(match, "ask defender on");
    const Game end = *game;

    assert_true(match_undo(match) && match_undo(match));
    assert_memory_equal(game, &start, sizeof start);
    assert_int_equal(match_action_count(match), 0);
    assert_true(match_redo(match));
    assert_memory_equal(game, &middle, sizeof middle);
    assert_true(match_redo(match));
    assert_memory_equal(game, &end, sizeof end);
    assert_false(match_redo(match));
    match_free(match);
}

TEST(a_new_action_ends_redo_but_a_refusal_does_not)
{
    Match *match = bot_match(1, 0);
    play_line(match, "ask on");
    assert_true(match_undo(match));
    assert_false(try_line(match, "ask perhaps", NULL));
    assert_true(match_can_redo(match));
    assert_int_equal(match_action_count(match), 0);
    play_line(match, "ask off");
    assert_false(match_can_redo(match));
    match_free(match);
}

TEST(only_the_latest_actions_can_be_undone)
{
    Match *match = bot_match(1, 0);
    for (int i = 0; i < MATCH_MAX_UNDO + 5; i++) {
        play_line(match, i % 2 ? "ask off" : "ask on");
    }
    while (match_undo(match)) {
    }
    assert_int_equal(match_action_count(match), 5);
    assert_true(match_state(match).game->asks[match_decider(match)]);
    while (match_redo(match)) {
    }
    assert_int_equal(match_action_count(match), MATCH_MAX_UNDO + 5);
    match_free(match);
}

TEST(undo_stops_where_the_decider_changes)
{
    Match *match = bot_match(1, 0);
    play_line(match, "ask on");
    const Side first = match_decider(match);
    while (match_decider(match) == first) {
        assert_true(match_can_undo(match));
        assert_true(match_apply_usual(match, NULL));
    }
    assert_false(match_can_undo(match));
    match_free(match);
}

TEST(quick_start_stops_at_the_first_turn)
{
    Match *match = bot_match(1, 0);
    Error err;
    expect_success(match_quick_start(match, &err), &err);
    const Game *game = match_state(match).game;
    assert_int_equal(game->active, SIDE_FIRST); /* WD-6 */
    assert_int_equal(game_turn(game), 1);
    const int played = match_action_count(match);
    assert_true(match_quick_start(match, NULL));
    assert_int_equal(match_action_count(match), played);
    match_free(match);
}

TEST(a_viewer_is_given_only_the_events_it_may_see)
{
    Match *fresh = bot_match(1, 0);
    Save *save = save_new(match_recipe(fresh), NULL);
    static const Side SECRETS[] = {SIDE_NONE, SIDE_FIRST, SIDE_SECOND, SIDE_FIRST, SIDE_NONE};
    for (int i = 0; i < COUNT_OF(SECRETS); i++) {
        *event_log_add(&save->history.log) = (Event){.turn = i, .secret_of = SECRETS[i]};
    }
    Match *match = match_resume(save);
    static const char *const SEEN[] = {[VIEWER_PUBLIC] = "04",
                                       [VIEWER_FIRST] = "0134",
                                       [VIEWER_SECOND] = "024",
                                       [VIEWER_ALL] = "01234"};
    for (Viewer viewer = VIEWER_PUBLIC; viewer <= VIEWER_ALL; viewer++) {
        char seen[KEY_SIZE] = "";
        for (int i = 0; i < match_event_count(match, viewer); i++) {
            TEXT_APPEND(seen, "%d", match_event(match, viewer, i)->turn);
        }
        assert_string_equal(seen, SEEN[viewer]);
    }
    match_free(match);
    match_free(fresh);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(undo_and_redo_walk_the_same_games),
        cmocka_unit_test(a_new_action_ends_redo_but_a_refusal_does_not),
        cmocka_unit_test(only_the_latest_actions_can_be_undone),
        cmocka_unit_test(undo_stops_where_the_decider_changes),
        cmocka_unit_test(quick_start_stops_at_the_first_turn),
        cmocka_unit_test(a_viewer_is_given_only_the_events_it_may_see),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
