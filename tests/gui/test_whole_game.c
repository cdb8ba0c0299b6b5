/* From the first screen to the result, in the real window. */
#include "gui/player.h"

#include "base/text.h"

enum { SEED = 3, TURN_LIMIT = 8, MOST_ANSWERS = 400 };

static void open_briefing(Desk *desk, int turn_limit)
{
    const Library library = desk_library();
    Recipe recipe;
    char limit[KEY_SIZE], seed[KEY_SIZE];
    TEXT_FORMAT(limit, "%d", turn_limit);
    TEXT_FORMAT(seed, "%d", SEED);
    assert_true(library_recipe(&library, "wine-and-dash", &recipe, NULL));
    assert_true(recipe_set_option(&recipe, "turn_limit", limit, NULL));
    desk->mirror = match_new(&recipe, SEED, NULL);
    recipe_free(&recipe);

    desk_open(desk, (const char *[]){"--seed", seed, NULL});
    assert_string_equal(desk_screen(desk), "home");
    assert_false(desk_has(desk, "continue"));
    desk_click(desk, "scenario wine-and-dash");
    assert_string_equal(desk_screen(desk), "briefing");
    for (int i = 0; i < turn_limit; i++) {
        desk_click(desk, "more turn_limit");
    }
}

static void play_to_the_result(Desk *desk, Manner style)
{
    for (int i = 0; i < MOST_ANSWERS && match_decider(desk->mirror); i++) {
        player_act(desk, style);
    }
    assert_true(player_content(desk));
    assert_string_equal(desk_screen(desk), "result");
}

static void dragging_plays_a_reveal_a_charge_and_a_shot_and_on_to_the_result(void **fixture)
{
    Desk *desk = *fixture;
    open_briefing(desk, TURN_LIMIT);
    desk_click(desk, "start");
    play_to_the_result(desk, BY_DRAGS);
    desk_click(desk, "view-table");
    assert_string_equal(desk_screen(desk), "table");
    desk_click(desk, "rematch");
    assert_string_equal(desk_screen(desk), "briefing");
    desk_close(desk);
}

static void left_clicks_alone_do_the_same(void **fixture)
{
    Desk *desk = *fixture;
    open_briefing(desk, TURN_LIMIT);
    desk_click(desk, "start");
    play_to_the_result(desk, BY_CLICKS);
    desk_close(desk);
}

static void conceding_asks_first(void **fixture)
{
    Desk *desk = *fixture;
    open_briefing(desk, 0);
    desk_click(desk, "quick-start");
    assert_true(match_quick_start(desk->mirror, NULL));
    desk_click(desk, "menu");
    desk_click(desk, "concede defender");
    assert_int_not_equal(match_decider(desk->mirror), SIDE_NONE);
    desk_click(desk, "confirm");
    assert_string_equal(desk_screen(desk), "result");
    assert_int_equal(match_state(desk->mirror).game->result.winner, SIDE_FIRST);
    desk_close(desk);
}

static void the_computer_plays_its_side_and_needs_no_curtain(void **fixture)
{
    Desk *desk = *fixture;
    const Library library = desk_library();
    desk->mirror = match_open(&library, "wine-and-dash", SEED, NULL);
    desk_open(desk, (const char *[]){"wine-and-dash", "--seed", "3", "--bot", "attacker", NULL});
    while (match_state(desk->mirror).game->turns[SIDE_SECOND] == 0) {
        assert_int_equal(match_decider(desk->mirror), SIDE_SECOND);
        assert_string_equal(desk_screen(desk), "table");
        desk_click(desk, "prompt 0");
    }
    assert_false(desk_has(desk, "peek attacker"));
    desk_close(desk);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        DESK_TEST(dragging_plays_a_reveal_a_charge_and_a_shot_and_on_to_the_result),
        DESK_TEST(left_clicks_alone_do_the_same),
        DESK_TEST(conceding_asks_first),
        DESK_TEST(the_computer_plays_its_side_and_needs_no_curtain),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
