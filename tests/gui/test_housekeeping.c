/* Saving, continuing, pictures, repainting and typed secrets, in the real window. */
#include "gui/player.h"

#include <stdlib.h>

static void open_quick_game(Desk *desk)
{
    const Library library = desk_library();
    desk->mirror = match_open(&library, "wine-and-dash", 3, NULL);
    assert_true(match_quick_start(desk->mirror, NULL));
    desk_open(desk, (const char *[]){"wine-and-dash", "--quick", "--seed", "3", NULL});
}

static int count_actions(const char *save)
{
    Match *match = match_load(save, NULL);
    assert_non_null(match);
    const int count = match_action_count(match);
    match_free(match);
    return count;
}

static void type_name(Desk *desk)
{
    desk_key(desk, "g");
    desk_key(desk, "1");
}

static void sigterm_autosaves_for_continue_and_a_save_asks_before_replacing(void **fixture)
{
    Desk *desk = *fixture;
    const FilePath save = file_path("%s/.local/share/sandtable/saves/g1.json", desk->home.text);
    open_quick_game(desk);
    player_act(desk, BY_DRAGS);
    const int played = match_action_count(desk->mirror);
    desk_close(desk);

    desk_open(desk, (const char *[]){NULL});
    desk_click(desk, "continue");
    desk_key(desk, "ctrl+s");
    type_name(desk);
    desk_click(desk, "accept");
    assert_int_equal(count_actions(save.text), played);

    player_act(desk, BY_DRAGS);
    desk_click(desk, "save");
    type_name(desk);
    desk_click(desk, "accept");
    assert_string_equal(desk_screen(desk), "files");
    assert_int_equal(count_actions(save.text), played);
    desk_click(desk, "accept");
    assert_int_equal(count_actions(save.text), played + 1);
    desk_close(desk);
}

static void a_damaged_file_is_refused_and_the_game_goes_on(void **fixture)
{
    Desk *desk = *fixture;
    const FilePath saves = file_path("%s/.local/share/sandtable/saves", desk->home.text);
    assert_true(file_make_folder(saves.text, NULL));
    assert_true(file_write(file_path("%s/torn.json", saves.text).text, "{\"format\"", 9, NULL));
    open_quick_game(desk);
    desk_click(desk, "open");
    desk_click(desk, "torn.json");
    desk_click(desk, "accept");
    assert_string_equal(desk_screen(desk), "files");
    desk_click(desk, "close");
    player_act(desk, BY_CLICKS);

    Folder pictures;
    desk_key(desk, "F12");
    assert_true(
        folder_list(file_path("%s/Pictures", desk->home.text).text, ".png", &pictures, NULL));
    assert_int_equal(pictures.count, 1);
    folder_free(&pictures);
    desk_close(desk);
}

/* Cairo's smoothing of an edge varies by a shade or two with the clip, which no eye can see. */
static int count_changed(Desk *desk, const uint32_t *before)
{
    desk_click_at(desk, (Pixel){DESK_WIDTH / 2, 2});
    uint32_t *after = desk_photograph(desk);
    int changed = 0;
    for (int i = 0; i < DESK_PIXELS; i++) {
        changed += abs((int)(before[i] >> 8U & 0xFFU) - (int)(after[i] >> 8U & 0xFFU)) > 8;
    }
    free(after);
    return changed;
}

/* Only changed rectangles are repainted, so whatever is put away must leave no trace. */
static void undo_cancel_and_closing_help_restore_every_pixel(void **fixture)
{
    Desk *desk = *fixture;
    open_quick_game(desk);
    player_act(desk, BY_DRAGS);
    desk_click(desk, "undo");
    desk_click_at(desk, (Pixel){DESK_WIDTH / 2, 2});
    uint32_t *before = desk_photograph(desk);

    desk_click(desk, "redo");
    assert_int_not_equal(count_changed(desk, before), 0);
    desk_key(desk, "ctrl+z");
    desk_key(desk, "Tab");
    desk_click(desk, "nudge-south");
    desk_click(desk, "cancel");
    desk_click(desk, "cancel");
    assert_int_equal(count_changed(desk, before), 0);
    desk_click(desk, "rule WD-7");
    assert_string_equal(desk_screen(desk), "help");
    desk_key(desk, "Escape");
    desk_click(desk, "zoom-in");
    desk_click(desk, "fit");
    assert_int_equal(count_changed(desk, before), 0);
    free(before);
    desk_close(desk);
}

static void one_undo_takes_back_a_drop_of_several_pieces(void **fixture)
{
    Desk *desk = *fixture;
    open_quick_game(desk);
    desk_click(desk, "prompt 0");
    const State state = match_state(desk->mirror);
    const int played = match_action_count(desk->mirror);
    PieceId sentry = NO_PIECE;
    desk_click(desk, "several");
    for (PieceId id = 1; id <= state.setup->piece_count; id++) {
        if (state_side(state, id) == SIDE_SECOND && state_on_table(state, id)) {
            desk_click(desk, "roster %s", state_info(state, id)->key);
            sentry = id;
        }
    }
    desk_click(desk, "several");
    const Pixel from = desk_pixel(desk, state_at(state, sentry));
    desk_hold(desk, from, (Pixel){from.x, from.y - 10});
    desk_release(desk);
    assert_int_equal(match_action_count(desk->mirror), played + 2);
    desk_click(desk, "undo");
    assert_false(desk_has(desk, "undo"));
    desk_click(desk, "redo");
    assert_false(desk_has(desk, "redo"));
    desk_close(desk);
}

static void a_code_is_typed_unseen_and_a_wrong_one_plays_nothing(void **fixture)
{
    Desk *desk = *fixture;
    const Library library = desk_library();
    desk->mirror = match_open(&library, "wine-and-dash", 3, NULL);
    desk_open(desk, (const char *[]){"wine-and-dash", "--seed", "3", NULL});
    while (!desk_has(desk, "keep")) {
        player_act(desk, BY_CLICKS);
    }
    desk_key(desk, "1");
    const uint64_t after_one = desk_look(desk);
    desk_key(desk, "BackSpace");
    desk_key(desk, "2");
    assert_int_equal(desk_look(desk), after_one);
    desk_key(desk, "2");
    desk_key(desk, "2");
    assert_false(desk_played(desk, "numbers"));
    desk_key(desk, "3");
    desk_key(desk, "1");
    desk_key(desk, "2");
    assert_true(desk_played(desk, "numbers"));
    assert_int_equal(desk->last_action.numbers[0], 3);
    desk_close(desk);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        DESK_TEST(sigterm_autosaves_for_continue_and_a_save_asks_before_replacing),
        DESK_TEST(a_damaged_file_is_refused_and_the_game_goes_on),
        DESK_TEST(undo_cancel_and_closing_help_restore_every_pixel),
        DESK_TEST(one_undo_takes_back_a_drop_of_several_pieces),
        DESK_TEST(a_code_is_typed_unseen_and_a_wrong_one_plays_nothing),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
