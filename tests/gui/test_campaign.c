/* A warband of the player's own, from its founding to its second game, in the real window. */
#include "gui/player.h"

#include "store/user_folders.h"

enum { SEED = 3, TURN_LIMIT = 5, MOST_ANSWERS = 400 };

static FilePath own_warband(void)
{
    return file_path("%s/z.json", user_folder_path(USER_FORCES).text);
}

/* A game of that scenario with the warband as its file now has it. */
static void mirror(Desk *desk, const char *scenario, const char *turn_limit)
{
    const Library library = desk_library();
    Recipe recipe;
    assert_true(library_recipe(&library, scenario, &recipe, NULL));
    assert_true(recipe_set_force(&recipe, SIDE_FIRST, own_warband().text, NULL));
    assert_true(recipe_set_option(&recipe, "turn_limit", turn_limit, NULL));
    match_free(desk->mirror);
    desk->mirror = match_new(&recipe, SEED, NULL);
    recipe_free(&recipe);
}

static void build_warband(Desk *desk)
{
    static const char *const CLICKS[] = {"forces",
                                         "new-force",
                                         "found Mercenaries of Reikland",
                                         "entry gear",
                                         "option gear sword",
                                         "close",
                                         "list add hero",
                                         "option add hero youngblood",
                                         "list add henchmen",
                                         "option add henchmen marksman",
                                         "more entry size",
                                         "more entry size",
                                         "more entry size",
                                         "undo",
                                         "entry gear",
                                         "option gear bow",
                                         "close",
                                         "force name"};
    for (int i = 0; i < COUNT_OF(CLICKS); i++) {
        desk_click(desk, "%s", CLICKS[i]);
    }
    desk_key(desk, "ctrl+a");
    desk_key(desk, "z");
    desk_key(desk, "Return");
    assert_string_equal(desk_screen(desk), "force");
}

static void go_through_aftermath(Desk *desk)
{
    desk_click(desk, "aftermath attacker");
    assert_string_equal(desk_screen(desk), "aftermath");
    for (int i = 0; i < MOST_ANSWERS && !desk_has(desk, "keep"); i++) {
        desk_click(desk, desk_has(desk, "next") ? "next" : "option 0");
    }
    desk_click(desk, "keep");
    desk_click(desk, "done");
    assert_false(desk_has(desk, "aftermath attacker"));
    assert_true(desk_has(desk, "aftermath defender"));
}

static void a_warband_is_built_and_carried_from_wine_and_dash_to_the_pickup(void **fixture)
{
    Desk *desk = *fixture;
    desk_open(desk, (const char *[]){"--seed", "3", NULL});
    build_warband(desk);
    desk_click(desk, "play");
    desk_click(desk, "scenario wine-and-dash");
    for (int i = 0; i < TURN_LIMIT; i++) {
        desk_click(desk, "more turn_limit");
    }
    mirror(desk, "wine-and-dash", "5");
    const SideInfo founded = match_setup(desk->mirror)->sides[SIDE_FIRST];
    assert_string_equal(founded.force, "z");
    assert_string_equal(founded.summary,
                        "Mercenaries of Reikland, 5 warriors, 190 gold crowns, rating 45");
    desk_click(desk, "start");
    for (int i = 0; i < MOST_ANSWERS && match_decider(desk->mirror); i++) {
        player_act(desk, BY_DRAGS);
    }
    go_through_aftermath(desk);

    desk_click(desk, "leave");
    desk_click(desk, "forces");
    desk_click(desk, "force z");
    desk_click(desk, "play");
    desk_click(desk, "scenario the-pickup");
    mirror(desk, "the-pickup", "off");
    desk_click(desk, "start");
    player_take_default(desk);
    desk_close(desk);

    Match *second = match_continue(user_folder_path(USER_AUTOSAVES).text, NULL);
    const Setup *setup = match_setup(second);
    assert_string_equal(setup->id, "the-pickup");
    assert_string_equal(setup->sides[SIDE_SECOND].force, "z"); /* PU-2: it has the lower rating */
    assert_string_not_equal(setup->sides[SIDE_SECOND].summary, founded.summary);
    assert_string_equal(setup->sides[SIDE_SECOND].summary,
                        match_setup(desk->mirror)->sides[SIDE_SECOND].summary);
    match_free(second);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        DESK_TEST(a_warband_is_built_and_carried_from_wine_and_dash_to_the_pickup),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
