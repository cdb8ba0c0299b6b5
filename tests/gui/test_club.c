/* What a club's organiser and a scenario's author do, in the real window. */
#include "gui/desk.h"

#include "base/text.h"

static Match *autosaved(const Desk *desk, const char *folder)
{
    return match_continue(file_path("%s/.local/share/sandtable/%s", desk->home.text, folder).text,
                          NULL);
}

static int count_cited(const Match *match, const char *rule)
{
    int count = 0;
    for (int i = 0; i < match_event_count(match, VIEWER_PUBLIC); i++) {
        count += text_equal(match_event(match, VIEWER_PUBLIC, i)->rule, rule);
    }
    return count;
}

static void leave(Desk *desk)
{
    desk_click(desk, "menu");
    desk_click(desk, "leave");
}

static void um_1_um_2_a_demo_is_umpired_and_rewound_and_leaves_continue_alone(void **fixture)
{
    Desk *desk = *fixture;
    desk_open(desk, (const char *[]){"the-pickup", "--quick", "--seed", "5", NULL});
    leave(desk);
    desk_click(desk, "action take-the-cannon");
    assert_string_equal(desk_screen(desk), "caption");
    desk_click(desk, "begin");
    desk_click(desk, "menu");
    desk_click(desk, "umpire");
    desk_click(desk, "take-back");
    desk_click(desk, "rewind");
    assert_string_equal(desk_screen(desk), "replay");
    desk_click(desk, "turn-back");
    desk_click(desk, "play-on");
    assert_string_equal(desk_screen(desk), "replay");
    desk_click(desk, "play-on");
    assert_false(desk_has(desk, "umpire-done"));
    desk_click(desk, "menu");
    desk_click(desk, "umpire");
    desk_click(desk, "roster a1");
    desk_click(desk, "offer 1");
    desk_click(desk, "confirm"); /* it rolls for morale */
    desk_click(desk, "umpire-done");
    desk_click(desk, "hint");
    desk_click(desk, "confirm");
    desk_close(desk);

    Match *own = autosaved(desk, "autosaves"), *demo = autosaved(desk, "demos");
    assert_string_equal(match_setup(own)->id, "the-pickup");
    assert_int_equal(count_cited(demo, "UM-2"), 2);
    assert_true(count_cited(demo, "UM-1") > 0);
    assert_int_equal(
        match_state(demo).game->pieces[setup_find_piece(match_setup(demo), "a1")].presence,
        PRESENCE_GONE);
    match_free(own);
    match_free(demo);
}

static void the_computer_takes_a_seat_from_the_briefing_and_has_it_on_continuing(void **fixture)
{
    Desk *desk = *fixture;
    desk_open(desk, (const char *[]){"--seed", "3", NULL});
    desk_click(desk, "scenario wine-and-dash");
    desk_click(desk, "bot Defender");
    desk_click(desk, "quick-start");
    leave(desk);
    desk_click(desk, "continue");
    desk_key(desk, "F5");
    assert_false(desk_has(desk, "peek attacker"));
    desk_click(desk, "prompt 0");
    if (desk_has(desk, "confirm")) {
        desk_click(desk, "confirm");
    }
    desk_close(desk);
    Match *match = autosaved(desk, "autosaves");
    assert_true(match_bot_sits(match, SIDE_SECOND));
    assert_int_equal(match_state(match).game->turns[SIDE_FIRST], 2);
    match_free(match);
}

static void a_playtest_opens_a_game_as_a_replay_and_saves_its_report(void **fixture)
{
    Desk *desk = *fixture;
    desk_open(desk, (const char *[]){NULL});
    desk_click(desk, "playtest take-the-cannon");
    desk_click(desk, "games 20");
    desk_click(desk, "defender Random");
    desk_click(desk, "run");
    desk_click(desk, "game 3");
    assert_string_equal(desk_screen(desk), "replay");
    const uint64_t at_start = desk_look(desk);
    desk_key(desk, "End");
    assert_false(desk_has(desk, "play-on"));
    assert_int_not_equal(desk_look(desk), at_start);
    desk_click(desk, "close-replay");
    assert_true(desk_has(desk, "game 3"));
    desk_click(desk, "save-report");
    desk_click(desk, "accept");
    desk_close(desk);

    Folder pictures;
    assert_true(
        folder_list(file_path("%s/Pictures", desk->home.text).text, ".html", &pictures, NULL));
    assert_int_equal(pictures.count, 1);
    folder_free(&pictures);
    assert_null(autosaved(desk, "autosaves"));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        DESK_TEST(um_1_um_2_a_demo_is_umpired_and_rewound_and_leaves_continue_alone),
        DESK_TEST(the_computer_takes_a_seat_from_the_briefing_and_has_it_on_continuing),
        DESK_TEST(a_playtest_opens_a_game_as_a_replay_and_saves_its_report),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
