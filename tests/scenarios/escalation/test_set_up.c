/* The table, the Sections and the Advance Elements (ES-1 to 5). */
#include "support/armies.h"

#include <string.h>

#include "base/text.h"
#include "scenarios/escalation/forage.h"

static Stage *opening(const char *terrain, const char *red)
{
    Recipe recipe = armies_recipe(terrain, red, NULL);
    Stage *s = stage_from(&recipe, 1);
    recipe_free(&recipe);
    return s;
}

/* Takes over the recipe. */
static void assert_unplayable(Recipe recipe, const char *reason)
{
    Error err;
    assert_null(recipe_compile(&recipe, &err));
    if (!strstr(err.message, reason)) {
        fail_msg("\"%s\" does not say \"%s\"", err.message, reason);
    }
    recipe_free(&recipe);
}

static int size_of(const Stage *s, const char *leader)
{
    return section_size(stage_state(s), stage_id(s, leader));
}

TEST(es_1_es_2_the_table_and_armies_as_they_come)
{
    Stage *s = opening(NULL, NULL);
    const Table *table = &s->setup->table;
    assert_int_equal(table->unit, UNIT_CM);
    assert_int_equal(table->width, inches(72));
    assert_int_equal(table->depth, inches(48));
    assert_between(table_coverage(table), 1 / 3.0, 0.5);
    assert_string_equal(s->setup->notice, "");
    FOR_EACH_SIDE (side) {
        assert_int_equal(army_of(stage_state(s), side)->points, 2000);
        assert_true(army_of(stage_state(s), side)->character_count >= 5);
    }
    stage_free(s);
}

TEST(es_1_too_little_or_too_much_terrain_gets_a_notice)
{
    static const struct {
        const char *terrain;
        bool noticed;
    } CASES[] = {{"", true},
                 {BAND("wood", 0, 30), true},
                 {BAND("wood", 0, 42), false},
                 {BAND("wood", 0, 60), false},
                 {BAND("wood", 0, 74), true},
                 {BAND("wood", 0, 30) "," BAND("hill", 0, 30), true}};
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        Stage *s = opening(CASES[i].terrain, NULL);
        assert_int_equal(strstr(s->setup->notice, "ES-1") != NULL, CASES[i].noticed);
        stage_expect(s, "sections", RED);
        stage_free(s);
    }
}

TEST(es_3_an_army_that_cannot_form_sections_is_refused)
{
    assert_unplayable(armies_recipe("", "General; 4*Knights", NULL),
                      "no character but its General");
    assert_unplayable(armies_recipe("", NULL, "Orc General; 2*Orc Hero; 2*Goblins"),
                      "fewer units (2) than characters (3)");
    Stage *s = opening("", "General; 2*Hero; 3*Knights");
    assert_int_equal(size_of(s, "rc1"), 1);
    assert_int_equal(size_of(s, "rc2"), 1);
    assert_int_equal(size_of(s, "rc3"), 1);
    stage_free(s);
}

TEST(es_3_a_section_holds_one_to_eight_units)
{
    Stage *s = opening("", "General; 2*Hero; 12*Knights");
    for (int unit = 1; unit <= 3; unit++) {
        stage_do(s, "", "assign r%d rc2", unit);
    }
    stage_refuse(s, "ES-3", "assign r4 rc2");
    armies_do(s, "", "assign r9 rc2");
    assert_int_equal(size_of(s, "rc2"), 8);
    stage_refuse(s, "ES-3", "assign r10 rc2");
    stage_refuse(s, "ES-3", "assign r10 bc2");
    armies_do(s, "", "swap r4 r1");
    assert_int_equal(forage_of(stage_state(s))->leaders[stage_id(s, "r1")], stage_id(s, "rc1"));
    assert_int_equal(size_of(s, "rc2"), 8);
    stage_free(s);
}

TEST(es_3_only_when_all_are_full_does_the_generals_overflow)
{
    for (int units = 23; units <= 34; units++) {
        char force[LINE_SIZE];
        TEXT_FORMAT(force, "Hero; General; Wizard; %d*Halberdiers", units);
        Stage *s = opening("", force);
        assert_int_equal(size_of(s, "rc2"), int_max(8, units - 16));
        assert_int_equal(size_of(s, "rc1") + size_of(s, "rc3"), int_min(16, units - 8));
        assert_true(size_of(s, "rc1") <= 8 && size_of(s, "rc3") <= 8);
        stage_refuse(s, "ES-3", "assign r%d rc2", units);
        stage_free(s);
    }
}

TEST(es_4_only_the_advance_element_starts_and_never_the_generals)
{
    Stage *s = opening("", "General; Hero; Wizard; 6*Knights");
    stage_refuse(s, "ES-4", "lead rc1");
    armies_do(s, "", "lead rc3");
    while (!s->game.active) {
        stage_prompt(s);
        const bool choosing = text_equal(s->prompt.step, "first-turn");
        armies_do(s, NULL,
                  choosing                                   ? "go first"
                  : text_equal(s->prompt.step, "table-edge") ? "edge south"
                                                             : "accept");
    }
    const State state = stage_state(s);
    const PieceId leader = stage_id(s, "rc3");
    for (PieceId id = army_of(state, RED)->first; id <= army_of(state, RED)->last; id++) {
        assert_int_equal(state_on_table(state, id),
                         id == leader || forage_of(state)->leaders[unit_of(state, id)] == leader);
    }
    stage_free(s);
}

TEST(es_5_the_winner_says_who_is_first_and_that_player_picks_the_edge)
{
    Stage *s = opening("", "General; Hero; 2*Halberdiers");
    armies_do(s, "", "accept");
    armies_do(s, "33 25", "accept");
    stage_expect(s, "first-turn", BLUE);
    armies_do(s, "", "go second");
    stage_expect(s, "table-edge", RED);
    stage_refuse(s, "ES-5", "edge east");
    armies_do(s, "", "edge north");
    stage_expect(s, "deploy", RED);
    stage_refuse(s, "ES-5", "move r2 180 20,19.1");
    armies_do(s, "", "move r2 180 20,19");
    stage_refuse(s, "ES-5", "move rc2 0 60,18.8");
    armies_do(s, "", "move rc2 0 60,18.75");
    armies_do(s, "", "accept");
    stage_expect(s, "deploy", BLUE);
    const State state = stage_state(s);
    assert_non_null(war_next_unit(state, BLUE, NO_PIECE));
    FOR_EACH_UNIT (unit, state, BLUE) {
        FOR_EACH_STAND (id, state, unit) {
            assert_true(
                block_is_within(stand_block(state, id), (Box){{0, inches(48) - centimetres(20)},
                                                              {inches(72), inches(48)}}));
        }
    }
    armies_do(s, "", "accept");
    stage_expect(s, "orders", RED);
    stage_free(s);
}

TEST(es_7_bad_arrival_edges_are_refused)
{
    static const char *const FIRSTS[] = {
        NULL,
        "7",
        "{\"edge\": \"up\"}",
        "{\"from\": 0}",
        "{\"edge\": \"north\", \"to\": 1.1}",
        "{\"edge\": \"north\", \"from\": 0.6, \"to\": 0.2}",
        "{\"edge\": \"north\", \"from\": 0.5, \"to\": 0.6}",
        "{\"edge\": \"north\", \"until\": 1}",
    };
    for (int i = 0; i < COUNT_OF(FIRSTS); i++) {
        Recipe recipe = armies_recipe("", NULL, NULL);
        cJSON *edges = cJSON_GetObjectItem(cJSON_GetObjectItem(recipe.scenario.json, "special"),
                                           "arrival_edges");
        cJSON_DeleteItemFromArray(edges, 0);
        if (FIRSTS[i]) {
            cJSON_AddItemToArray(edges, cJSON_Parse(FIRSTS[i]));
        }
        assert_unplayable(recipe, "arrival_edges");
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(es_1_es_2_the_table_and_armies_as_they_come),
        cmocka_unit_test(es_1_too_little_or_too_much_terrain_gets_a_notice),
        cmocka_unit_test(es_3_an_army_that_cannot_form_sections_is_refused),
        cmocka_unit_test(es_3_a_section_holds_one_to_eight_units),
        cmocka_unit_test(es_3_only_when_all_are_full_does_the_generals_overflow),
        cmocka_unit_test(es_4_only_the_advance_element_starts_and_never_the_generals),
        cmocka_unit_test(es_5_the_winner_says_who_is_first_and_that_player_picks_the_edge),
        cmocka_unit_test(es_7_bad_arrival_edges_are_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
