/* The rule data, force files, and saves that have been spoilt. */
#include "support/hosts.h"

#include "base/text.h"
#include "store/game_json.h"
#include "store/rulebook.h"
#include "store/scratch.h"

typedef struct {
    const char *path, *value, *complaint;
} Fault;

static void expect_refusals(size_t document_at, const Fault *faults, int count)
{
    for (int i = 0; i < count; i++) {
        Recipe recipe = hosts_recipe(NULL, NULL, NULL);
        Error err;
        json_edit(((Document *)((char *)&recipe + document_at))->json, faults[i].path,
                  faults[i].value);
        assert_null(recipe_compile(&recipe, &err));
        expect_error(&err, ERR_BAD_INPUT, faults[i].complaint);
        recipe_free(&recipe);
    }
}

TEST(an_owner_of_the_book_can_correct_a_number_or_a_table)
{
    Recipe recipe = hosts_recipe("", "3 archers", "2 men-at-arms");
    json_edit(recipe.rule_data.json, "rules/D-MOV-1/move_dice", "4");
    json_edit(recipe.rule_data.json, "rules/D-HIT-1/elite/0", "'kill'");
    Stage *stage = hosts_stage_from(recipe);
    hosts_put(stage, "a1", 10, 4, SOUTH);
    hosts_put(stage, "d1", 10, 14, NORTH);
    hosts_deal(stage, "a1");
    stage_do(stage, "5111 1", "shoot a1 d1");
    assert_int_equal(hosts_company(stage, "d1")->lost, 1);
    stage_do(stage, "2 2 2", "move a1 30,4");
    stage_free(stage);
}

TEST(a_slip_in_the_rule_data_is_named)
{
    static const Fault faults[] = {
        {"rules/D-MOV-1", "{'move_dise': 3}", "Did you mean \"move_dice\""},
        {"rules/D-MOV-1/move_dice", "9", "D-MOV-1.move_dice: This must be from 1 to 5"},
        {"rules/D-MOV-1/move_dice", NULL, "move_dice: This is missing"},
        {"rules/D-MEL-2", NULL, "D-MEL-2: This is missing"},
        {"rules/D-HIT-1/levy/5", NULL, "levy"},
        {"rules/D-MEL-9/defeats/1/margin", "2", "margin: This must be from 3"},
        {"rules/D-MOV-4/terrain/hedge", "'tall'", "terrain.hedge"},
        {"rules/D-FOR-4/troops/gun-crew", NULL, "no troops whose arm is"},
    };
    expect_refusals(offsetof(Recipe, rule_data), faults, COUNT_OF(faults));
}

TEST(a_slip_in_a_force_is_named)
{
    static const Fault faults[] = {
        {"nobles/0/groups/0/type", "'men at arm'", "Did you mean \"men-at-arms\""},
        {"nobles/1/champion", "'Wat'", "Only the Lord"},
        {"nobles/0/status", "5", "status: This must be from 1 to 4"},
        {"groups/0/type", "'gun-crew'", "groups[0].type"},
        {"nobles", "[]", "nobles"},
        {"morale", NULL, "morale: This is missing"},
    };
    expect_refusals(offsetof(Recipe, forces[SIDE_FIRST]), faults, COUNT_OF(faults));
}

TEST(a_slip_in_the_layout_is_named)
{
    static const Fault faults[] = {
        {"special", NULL, "special: This is missing"},
        {"special/guns/1/at", "[30, 49]", "guns[1].at: This is off the table"},
        {"special/guns", "[{'name': 'Meg', 'at': [18, 38]}]", "special.guns"},
        {"special/gunnery/dice", "0", "gunnery.dice"},
        {"special/attacker/zone", "[[0, 0]]", "attacker.zone"},
        {"table/width", "47", "TC-1"},
    };
    expect_refusals(offsetof(Recipe, scenario), faults, COUNT_OF(faults));
}

TEST(every_rule_is_marked_and_the_data_and_the_text_agree)
{
    const Library library = source_library();
    Recipe recipe = hosts_recipe(NULL, NULL, NULL);
    Rulebook book;
    assert_true(rulebook_load(&library, &book, NULL));
    const Chapter *chapter = rulebook_chapter(&book, "dux");
    for (int i = 0; i < chapter->rule_count; i++) {
        assert_true(chapter->rules[i].mark[0]);
    }
    const cJSON *rule;
    cJSON_ArrayForEach (rule, cJSON_GetObjectItem(recipe.rule_data.json, "rules")) {
        assert_string_equal(cJSON_GetStringValue(cJSON_GetObjectItem(rule, "mark")),
                            rulebook_rule(&book, rule->string)->mark);
    }
    rulebook_free(&book);
    recipe_free(&recipe);
}

TEST(a_spoilt_save_is_refused_with_the_cause)
{
    static const Fault faults[] = {
        {"system/deck/7", "'a1'", "The deck"},
        {"system/deck_size", "9", "The deck"},
        {"system/drawn", NULL, "\"orders\" does not fit"},
        {"system/companies", "{'a1': {'lost': 6}}", "more figures"},
        {"system/companies", "{'a1': {'formation': 'a1'}}", "its formation"},
        {"system/companies", "{'a1': {'formation': 'gun-1'}, 'a2': {'formation': 'gun-1'}}",
         "its formation"},
        {"system/companies", "{'a1': {'foes': ['d1']}, 'd1': {'foes': ['a1']}}", "its foes"},
        {"system/companies", "{'an1': {'lost': 3}}", "no Status"},
        {"pieces/a2/at", "[23, 5]", "overlaps"},
        {"pieces/an1/carrier", "'d1'", "cannot be with"},
        {"pieces/gun-1/at", "[1, 1]", "has moved"},
        {"scenario", "{'guns': {'crew-1': {'fired': 2}}}", "its shots"},
        {"scenario", "{'raiders': ['d1']}", "not a group of the attacker"},
    };
    Stage *stage = hosts_ready("");
    stage_do(stage, "", "accept");
    stage_do(stage, "", "accept");
    stage_do(stage, NULL, "end");
    Game loaded;
    for (int i = 0; i < COUNT_OF(faults); i++) {
        cJSON *saved = game_json(stage_state(stage));
        const Json root = json_root(saved, "state");
        expect_success(game_read(stage->setup, &root, &loaded, &stage->err), &stage->err);
        json_edit(saved, faults[i].path, faults[i].value);
        assert_false(game_read(stage->setup, &root, &loaded, &stage->err));
        expect_error(&stage->err, ERR_BAD_INPUT, faults[i].complaint);
        cJSON_Delete(saved);
    }
    stage_free(stage);
}

TEST(d_gen_2_d_for_2_d_for_3_a_groups_block_and_class_and_a_nobles_initiatives)
{
    Stage *stage = hosts_stage("", "3 men-at-arms soldiers militia; archers", "2 militia");
    static const Grade GRADES[] = {GRADE_ELITE, GRADE_WARRIORS, GRADE_LEVY, GRADE_LEVY};
    static const char *const KEYS[] = {"a1", "a2", "a3", "a4"};
    const State state = stage_state(stage);
    for (int i = 0; i < COUNT_OF(KEYS); i++) {
        const PieceId id = stage_id(stage, KEYS[i]);
        assert_int_equal(state_info(state, id)->footprint.width, inches(i < 3 ? 3 : 2));
        assert_int_equal(state_info(state, id)->footprint.depth, inches(2));
        assert_int_equal(entry_of(state, id)->type->grade, GRADES[i]);
    }
    hosts_put(stage, "a1", 10, 10, SOUTH);
    hosts_put(stage, "an1", 10, 8, 0);
    hosts_company(stage, "a1")->shock = 5;
    hosts_deal(stage, "an1");
    for (int i = 0; i < 3; i++) {
        stage_do(stage, "", "rally a1");
    }
    const Preview *fourth = stage_preview(stage, "rally a1");
    assert_false(fourth->legal);
    stage_free(stage);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(an_owner_of_the_book_can_correct_a_number_or_a_table),
        cmocka_unit_test(a_slip_in_the_rule_data_is_named),
        cmocka_unit_test(a_slip_in_a_force_is_named),
        cmocka_unit_test(a_slip_in_the_layout_is_named),
        cmocka_unit_test(every_rule_is_marked_and_the_data_and_the_text_agree),
        cmocka_unit_test(a_spoilt_save_is_refused_with_the_cause),
        cmocka_unit_test(d_gen_2_d_for_2_d_for_3_a_groups_block_and_class_and_a_nobles_initiatives),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
