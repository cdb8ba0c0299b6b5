#include "store/scratch.h"
#include "support/stage.h"

#include <string.h>

#include "scenarios/plain/pitched.h"

static const char *const SYSTEMS[] = {"mordheim", "warmaster", "dux"};

static Recipe plain(const char *system)
{
    const Library library = source_library();
    Recipe recipe;
    Error err;
    expect_success(library_recipe(&library,
                                  file_path("%s/scenarios/plain/%s.json", SOURCE_ROOT, system).text,
                                  &recipe, &err),
                   &err);
    return recipe;
}

/* Frees the recipe. */
static Stage *begin(Recipe *recipe)
{
    Stage *stage = stage_from(recipe, 1);
    recipe_free(recipe);
    return stage;
}

/* The defaults move nobody into a fight from so far apart. */
static void play_out(Stage *stage)
{
    for (int played = 0; !stage->game.result.over; played++) {
        Play play = stage_play(stage);
        const Action usual = stage_prompt(stage)->usual;
        assert_true(played < 500 && play_apply(&play, &usual, NULL));
    }
}

TEST(pl_1_a_warrior_deploys_wholly_inside_his_zone)
{
    Recipe recipe = plain("mordheim");
    json_edit(recipe.scenario.json, "options", "{'first_turn':'attacker'}");
    Stage *stage = begin(&recipe);
    const Length limit = inches(8) - state_radius(stage_state(stage), stage_id(stage, "a1"));
    stage_expect(stage, "deploy", SIDE_FIRST);
    stage_do(stage, "", "place a1 %s", stage_spot((Point){inches(3), limit}).text);
    stage_refuse(stage, "PL-1", "place a1 %s", stage_spot((Point){inches(3), limit + 5}).text);
    stage_refuse(stage, "PL-1", "place d1 3,44");
    stage_free(stage);
}

TEST(pl_1_every_system_draws_up_inside_a_slanting_zone)
{
    for (int i = 0; i < COUNT_OF(SYSTEMS); i++) {
        Recipe recipe = plain(SYSTEMS[i]);
        json_edit(recipe.scenario.json, "notes/0/outline",
                  i == 1 ? "[[0,0],[110,0],[0,80]]" : "[[0,0],[26,0],[0,26]]");
        Stage *stage = begin(&recipe);
        const State state = stage_state(stage);
        int deployed = 0;
        for (PieceId id = 1; id <= state.setup->piece_count; id++) {
            const Shape base = state_base(state, id);
            deployed += state_on_table(state, id);
            assert_true(!state_on_table(state, id) ||
                        plan_zone_holds(&state.setup->plan, state_side(state, id), &base));
        }
        assert_true(deployed > 10);
        stage_free(stage);
    }
}

TEST(pl_1_a_side_with_no_zone_or_too_small_a_one_is_refused)
{
    for (int i = 0; i < COUNT_OF(SYSTEMS); i++) {
        Recipe recipe = plain(SYSTEMS[i]);
        Error err;
        json_edit(recipe.scenario.json, "notes/0/outline", "[[0,0],[3,0],[0,3]]");
        assert_null(recipe_compile(&recipe, &err));
        expect_error(&err, ERR_BAD_INPUT, "too little room");
        json_edit(recipe.scenario.json, "notes/0/side", NULL);
        assert_null(recipe_compile(&recipe, &err));
        expect_error(&err, ERR_BAD_INPUT, "needs a zone");
        recipe_free(&recipe);
    }
}

TEST(pl_2_a_placed_piece_starts_there_and_one_that_the_forces_lack_is_left_out)
{
    Recipe recipe = plain("mordheim");
    json_edit(recipe.scenario.json, "options", "{'first_turn':'attacker'}");
    json_edit(recipe.scenario.json, "pieces",
              "[{'piece':'a2','at':[20,25]},{'piece':'a29','at':[1,1]}]");
    Stage *stage = begin(&recipe);
    assert_at(stage, "a2", 20, 25);
    stage_refuse(stage, "PL-2", "place a2 3,3");
    assert_non_null(strstr(stage->setup->notice, "a29"));
    stage_free(stage);
}

TEST(pl_3_the_named_side_deploys_and_moves_first)
{
    Recipe recipe = plain("warmaster");
    json_edit(recipe.scenario.json, "options", "{'first_turn':'Blue'}");
    Stage *stage = begin(&recipe);
    stage_expect(stage, "deploy", SIDE_SECOND);
    stage_do(stage, "", "accept");
    stage_expect(stage, "deploy", SIDE_FIRST);
    stage_do(stage, "", "accept");
    assert_int_equal(stage->game.active, SIDE_SECOND);
    stage_free(stage);
}

TEST(pl_4_a_dux_force_that_gives_way_has_lost)
{
    Recipe recipe = plain("dux");
    Match *match = match_new(&recipe, 2, NULL);
    Random random = random_new(2, 0);
    for (int played = 0; match_decider(match); played++) {
        assert_true(played < 20000 && match_apply_bot(match, BOT_RANDOM, &random, NULL));
    }
    assert_string_equal(match_state(match).game->result.rule, "PL-4");
    assert_string_equal(match_state(match).game->result.reason, "morale");
    match_free(match);
    recipe_free(&recipe);
}

TEST(pl_5_the_scenario_says_what_the_turn_limit_brings)
{
    for (int i = 0; i < COUNT_OF(SYSTEMS); i++) {
        const struct {
            const char *judgement;
            Side winner;
        } cases[] = {{"losses", SIDE_NONE},
                     {i == 1 ? "blue" : "defender", SIDE_SECOND},
                     {"objectives", SIDE_FIRST}};
        for (int c = 0; c < COUNT_OF(cases); c++) {
            Recipe recipe = plain(SYSTEMS[i]);
            cJSON_AddItemToArray(
                cJSON_GetObjectItem(recipe.scenario.json, "notes"),
                cJSON_Parse("{\"kind\":\"zone\",\"at\":[90,0],\"size\":[180,44]}"));
            assert_true(recipe_set_option(&recipe, "turn_limit", "2", NULL) &&
                        recipe_set_option(&recipe, "at_limit", cases[c].judgement, NULL));
            Stage *stage = begin(&recipe);
            play_out(stage);
            assert_string_equal(stage->game.result.rule, "PL-5");
            assert_true(stage->game.turns[SIDE_FIRST] == 2 && stage->game.turns[SIDE_SECOND] == 2);
            assert_int_equal(stage->game.result.winner, cases[c].winner);
            stage_free(stage);
        }
    }
}

TEST(objectives_decide_nothing_under_rules_that_have_only_a_turn_limit)
{
    const Library library = source_library();
    Recipe recipe;
    assert_true(library_recipe(&library, "take-the-cannon", &recipe, NULL));
    json_edit(recipe.scenario.json, "options/turn_limit", "5");
    Stage *stage = begin(&recipe);
    assert_false(pitched_objectives_decide(stage->setup));
    stage_free(stage);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(pl_1_a_warrior_deploys_wholly_inside_his_zone),
        cmocka_unit_test(pl_1_every_system_draws_up_inside_a_slanting_zone),
        cmocka_unit_test(pl_1_a_side_with_no_zone_or_too_small_a_one_is_refused),
        cmocka_unit_test(pl_2_a_placed_piece_starts_there_and_one_that_the_forces_lack_is_left_out),
        cmocka_unit_test(pl_3_the_named_side_deploys_and_moves_first),
        cmocka_unit_test(pl_4_a_dux_force_that_gives_way_has_lost),
        cmocka_unit_test(pl_5_the_scenario_says_what_the_turn_limit_brings),
        cmocka_unit_test(objectives_decide_nothing_under_rules_that_have_only_a_turn_limit),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
