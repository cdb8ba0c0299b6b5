/* PU-1 to PU-4. */
#include "arrange.h"

#include <string.h>

#include "base/text.h"
#include "match/match.h"

/* `complaint` is NULL for a table that must be accepted. */
static void try_table(const char *terrain, const char *complaint)
{
    Recipe recipe = arrange_recipe(terrain, ROBBERS, BEARERS);
    Error err = {0};
    Setup *setup = recipe_compile(&recipe, &err);
    if (complaint ? setup || !strstr(err.message, complaint) : !setup) {
        fail_msg("%s gave \"%s\"", terrain, err.message);
    }
    setup_free(setup);
    recipe_free(&recipe);
}

TEST(pu_1_the_centre_is_clear_for_six_inches)
{
    try_table("{'kind':'bushes','at':[31,24],'radius':1}", NULL);
    try_table("{'kind':'bushes','name':'Thorn','at':[30.999,24],'radius':1}",
              "terrain[0]: \"Thorn\" is within 6\" of the centre");
    try_table("{'kind':'paving','at':[24,24],'radius':6}", NULL);
}

#define WALLS                                                     \
    "{'kind':'house','outline':[[40,0],[41,0],[41,%g],[40,%g]]}," \
    "{'kind':'rubble','outline':[[40,%g],[41,%g],[41,48],[40,48]]}"

TEST(pu_1_each_edge_needs_a_straight_road_three_inches_wide)
{
    static const struct {
        double north, south;
        const char *complaint;
    } gaps[] = {{22.5, 25.5, NULL}, {22.5, 25.49, "blocks the east road"}, {12, 16.5, NULL}};
    for (int i = 0; i < COUNT_OF(gaps); i++) {
        char terrain[LINE_SIZE];
        TEXT_FORMAT(terrain, WALLS, gaps[i].north, gaps[i].north, gaps[i].south, gaps[i].south);
        try_table(terrain, gaps[i].complaint);
    }
    try_table("{'kind':'fence','line':[[0,8],[48,8]],'width':0.1}", "blocks the north road");
}

TEST(pu_1_the_table_is_four_feet_square)
{
    Recipe recipe = arrange_recipe("", ROBBERS, BEARERS);
    Error err;
    cJSON_SetNumberValue(
        cJSON_GetObjectItem(cJSON_GetObjectItem(recipe.scenario.json, "table"), "width"), 72);
    assert_null(recipe_compile(&recipe, &err));
    assert_non_null(strstr(err.message, "PU-1"));
    recipe_free(&recipe);
}

static bool cellar_rats_defend(const Recipe *recipe, uint64_t seed)
{
    Match *match = match_new(recipe, seed, NULL);
    const bool defend =
        text_equal(match_state(match).setup->sides[DEFENDER].force, "The Cellar Rats");
    assert_string_equal(match_event(match, VIEWER_PUBLIC, 0)->type, "sides_chosen");
    assert_non_null(strstr(match_event(match, VIEWER_PUBLIC, 0)->text,
                           match_state(match).setup->sides[DEFENDER].force));
    match_free(match);
    return defend;
}

TEST(pu_2_the_lower_rating_defends_whichever_side_it_was_given)
{
    Recipe lower = arrange_recipe("", "axe XP=1", "axe");
    Recipe higher = arrange_recipe("", "axe", "axe XP=1");
    assert_true(cellar_rats_defend(&lower, 1));
    assert_false(cellar_rats_defend(&higher, 1));
    recipe_free(&lower);
    recipe_free(&higher);
}

TEST(pu_2_a_tie_is_rolled_off_and_the_order_given_does_not_count)
{
    Recipe recipe = arrange_recipe("", "axe", "axe");
    int defences = 0;
    for (uint64_t seed = 1; seed <= 20; seed++) {
        const bool defend = cellar_rats_defend(&recipe, seed);
        recipe_swap_sides(&recipe);
        assert_int_equal(cellar_rats_defend(&recipe, seed), defend);
        defences += defend;
    }
    assert_in_range(defences, 1, 19);
    recipe_free(&recipe);
}

TEST(pu_2_the_lower_die_defends_and_equal_dice_are_rolled_again)
{
    Stage *stage = arrange_set_up("", "axe", "axe");
    static const int rolls[2][4] = {{3, 3, 2, 5}, {3, 3, 5, 2}};
    for (int i = 0; i < 2; i++) {
        GivenDice given = {rolls[i], 4, 0};
        Play play = {
            .setup = stage->setup, .game = &stage->game, .log = &stage->log, .given = &given};
        play_begin(&play, 1);
        assert_int_equal(given.used, 4);
        assert_int_equal(play.sides_reversed, i); /* the first die is the first name's: the Rats' */
    }
    stage_free(stage);
}

TEST(pu_3_the_relic_is_at_the_centre_and_the_defenders_wholly_in_the_circle)
{
    Stage *stage = arrange_set_up("", ROBBERS, BEARERS);
    const Point centre = {inches(24), inches(24)};
    stage_expect(stage, "deploy-defenders", DEFENDER);
    assert_true(point_equal(stage_at(stage, "relic"), centre));
    assert_false(stage_on_table(stage, "wagon"));
    const Point rim = {centre.x + inches(6) - BASE / 2, centre.y};
    stage_refuse(stage, "PU-3", "place d1 %s", stage_spot((Point){rim.x + 1, rim.y}).text);
    stage_do(stage, "", "place d1 %s", stage_spot(rim).text);
    stage_refuse(stage, "PU-3", "place a1 24,20");
    stage_refuse(stage, "PU-3", "place relic 24,20");
    assert_true(stage_drag(stage, "d1", (Point){0, 0}, NULL)->legal);
    stage_free(stage);
}

TEST(pu_3_one_hero_must_drive_and_one_henchman_may_ride)
{
    Stage *stage = arrange_set_up("", ROBBERS, BEARERS);
    const PieceId *crew = stage_pickup(stage)->crew;
    assert_int_equal(crew[SEAT_DRIVER], stage_id(stage, "d2"));
    assert_int_equal(crew[SEAT_PASSENGER], stage_id(stage, "d3"));
    stage_refuse(stage, "PU-3", "place d2 24,20");

    stage_do(stage, "", "crew d1");
    stage_do(stage, "", "crew d4");
    assert_int_equal(crew[SEAT_DRIVER], stage_id(stage, "d1"));
    assert_int_equal(crew[SEAT_PASSENGER], stage_id(stage, "d4"));
    assert_true(stage_on_table(stage, "d2") && stage_on_table(stage, "d3"));
    assert_false(stage_on_table(stage, "d1") || stage_on_table(stage, "d4"));

    stage_do(stage, "", "place d4 24,19");
    assert_int_equal(crew[SEAT_PASSENGER], NO_PIECE);
    stage_free(stage);
}

TEST(pu_4_the_attackers_deploy_wholly_within_four_inches_of_any_edges_and_go_first)
{
    Stage *stage = arrange_set_up("{'kind':'floor','at':[2,10],'size':[4,4]}", ROBBERS, BEARERS);
    stage_do(stage, "", "accept");
    stage_expect(stage, "deploy-attackers", ATTACKER);
    const Length depth = inches(4) - BASE / 2;
    stage_refuse(stage, "PU-4", "place a1 %s", stage_spot((Point){depth + 1, inches(30)}).text);
    stage_do(stage, "", "place a1 %s", stage_spot((Point){depth, inches(30)}).text);
    stage_do(stage, "", "place a2 47,30");
    stage_do(stage, "", "place a3 2,10@3");
    assert_int_equal(state_level(stage_state(stage), stage_id(stage, "a3")), inches(3));
    stage_refuse(stage, "PU-4", "place d1 47,20");
    stage_do(stage, "", "enter 46,20");
    assert_true(stage_at(stage, "a1").x >= inches(48) - depth);
    assert_true(stage_at(stage, "a6").x >= inches(48) - depth);
    stage_do(stage, "", "accept");
    stage_expect(stage, "movement", ATTACKER);
    stage_free(stage);
}

TEST(pu_3_and_pu_4_the_largest_warbands_arrive_legally_placed)
{
    const char *const horde = "axe; axe henchmen=5; axe henchmen=5; axe henchmen=5; axe henchmen=5;"
                              "+large henchmen=5; +large henchmen=4";
    Stage *stage = arrange_set_up("", horde, horde);
    const State state = stage_state(stage);
    for (Side side = DEFENDER; side >= ATTACKER; side--) {
        FOR_EACH_WARRIOR (id, state) {
            if (state_side(state, id) == side && state_on_table(state, id)) {
                stage_do(stage, "", "place %s %s", state_info(state, id)->key,
                         stage_spot(state_at(state, id)).text);
            }
        }
        stage_do(stage, "", "accept");
    }
    stage_free(stage);
}

TEST(m_skill_7_an_infiltrator_deploys_last_unseen_and_over_twelve_inches_away)
{
    Stage *stage = arrange_set_up("{'kind':'house','at':[12,12],'size':[6,6]}",
                                  "axe XP=50 +infiltration; axe", "axe; dagger");
    stage_do(stage, "", "place d1 22,22");
    stage_do(stage, "", "accept");
    stage_do(stage, "", "accept");
    stage_expect(stage, "infiltrate", ATTACKER);
    stage_refuse(stage, "M-SKILL-7", "place a1 40,40");
    stage_refuse(stage, "M-SKILL-7", "place a1 16,16");
    stage_refuse(stage, "M-SKILL-7", "place a2 8,8");
    stage_do(stage, "", "place a1 8,8");
    stage_do(stage, "", "accept");
    stage_expect(stage, "movement", ATTACKER);
    stage_free(stage);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(pu_1_the_centre_is_clear_for_six_inches),
        cmocka_unit_test(pu_1_each_edge_needs_a_straight_road_three_inches_wide),
        cmocka_unit_test(pu_1_the_table_is_four_feet_square),
        cmocka_unit_test(pu_2_the_lower_rating_defends_whichever_side_it_was_given),
        cmocka_unit_test(pu_2_a_tie_is_rolled_off_and_the_order_given_does_not_count),
        cmocka_unit_test(pu_2_the_lower_die_defends_and_equal_dice_are_rolled_again),
        cmocka_unit_test(pu_3_the_relic_is_at_the_centre_and_the_defenders_wholly_in_the_circle),
        cmocka_unit_test(pu_3_one_hero_must_drive_and_one_henchman_may_ride),
        cmocka_unit_test(
            pu_4_the_attackers_deploy_wholly_within_four_inches_of_any_edges_and_go_first),
        cmocka_unit_test(pu_3_and_pu_4_the_largest_warbands_arrive_legally_placed),
        cmocka_unit_test(m_skill_7_an_infiltrator_deploys_last_unseen_and_over_twelve_inches_away),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
