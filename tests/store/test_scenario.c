#include "store/scratch.h"

#include <stdlib.h>
#include <string.h>

#include "store/rulebook.h"

static void load_recipe(Recipe *recipe)
{
    const Library library = source_library();
    Error err;
    expect_success(library_recipe(&library, "Wine and Dash", recipe, &err), &err);
}

static Setup *compiled(const Recipe *recipe)
{
    Error err;
    Setup *setup = recipe_compile(recipe, &err);
    expect_success(setup, &err);
    return setup;
}

TEST(each_form_of_terrain_gives_its_shape)
{
    Recipe recipe;
    load_recipe(&recipe);
    json_edit(recipe.scenario.json, "table/terrain",
              "[{'kind': 'Wall', 'line': [[1, 2], [5, 2]], 'width': 0.5, 'height': 2},"
              " {'kind': 'field', 'outline': [[1, 4], [5, 4], [5, 8], [1, 4]]},"
              " {'kind': 'house', 'name': 'Mill', 'material': 'slate', 'at': [9, 9], 'size': [4, "
              "2], 'heading': -90},"
              " {'kind': 'tree', 'at': [0, 20], 'radius': 1}]");
    Setup *setup = compiled(&recipe);
    const Feature *features = setup->table.features;
    assert_int_equal(setup->table.feature_count, 4);
    assert_string_equal(features[0].name, "Wall");
    assert_int_equal(features[0].shape.radius, 635);
    assert_int_equal(features[0].height, inches(2));
    assert_true(features[1].shape.closed);
    assert_int_equal(features[1].shape.count, 3);
    assert_string_equal(features[2].name, "Mill");
    assert_int_equal(features[2].material, MATERIAL_SLATE);
    assert_true(point_equal(features[2].shape.bounds.min, (Point){inches(8), inches(7)}));
    assert_int_equal(features[3].shape.radius, inches(1));
    assert_int_equal(features[3].height, terrain_usual_height(TERRAIN_TREE));
    setup_free(setup);
    recipe_free(&recipe);
}

TEST(a_mistake_names_the_file_the_place_and_the_cause)
{
    static const char *const CASES[][3] = {
        {"titel", "'x'", "There is no key \"titel\". Did you mean \"title\"?"},
        {"title", NULL, "title: This is missing."},
        {"id", "'../up'", "id: An id has only letters"},
        {"format", "'sandtable-force'", "This is a force, not a scenario."},
        {"system", "'mordhiem'", "Did you mean \"mordheim\"?"},
        {"options/turn_limit", "-1", "options.turn_limit: This must be from 0"},
        {"options/turn_limt", "3", "Did you mean \"turn_limit\"?"},
        {"table/width", "'48'", "table.width: This must be a number, not text"},
        {"table/terrain/0", "{'kind': 'tree'}", "table.terrain[0]: This needs a shape"},
        {"table/terrain/0", "{'kind': 'tre', 'at': [1, 1], 'radius': 1}", "Did you mean \"tree\"?"},
        {"table/terrain/0", "{'kind': 'tree', 'at': [1], 'radius': 1}",
         "terrain[0].at: This needs 2"},
        {"table/terrain/0", "{'kind': 'tree', 'at': [60, 1], 'radius': 1}", "wholly off the table"},
        {"table/terrain/0", "{'kind': 'tree', 'at': [1, 1], 'radius': 1, 'width': 2}",
         "\"width\" does not go with \"radius\""},
        {"table/terrain/0", "{'kind': 'field', 'outline': [[0, 0], [4, 4], [4, 0], [0, 5]]}",
         "cross"},
        {"table/terrain/0", "{'kind': 'field', 'outline': [[0, 0], [1, 1], [2, 2]]}",
         "enclose nothing"},
    };
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        Recipe recipe;
        Error err;
        load_recipe(&recipe);
        json_edit(recipe.scenario.json, CASES[i][0], CASES[i][1]);
        assert_null(recipe_compile(&recipe, &err));
        expect_error(&err, ERR_BAD_INPUT, "wine-and-dash.json: ");
        expect_error(&err, ERR_BAD_INPUT, CASES[i][2]);
        recipe_free(&recipe);
    }
}

TEST(an_option_overrides_the_scenario)
{
    Recipe recipe;
    Error err;
    load_recipe(&recipe);
    json_edit(recipe.scenario.json, "options/turn_limit", "5");
    static const struct {
        const char *typed;
        bool taken;
        int then;
    } STEPS[] = {{"x", false, 5}, {"12", true, 12}, {"-1", false, 12}, {"Off", true, 0}};
    for (int i = 0; i < COUNT_OF(STEPS); i++) {
        assert_int_equal(recipe_set_option(&recipe, "Turn Limit", STEPS[i].typed, &err),
                         STEPS[i].taken);
        Setup *setup = compiled(&recipe);
        assert_int_equal(setup_option(setup, "turn_limit"), STEPS[i].then);
        setup_free(setup);
    }
    recipe_free(&recipe);
}

SCRATCH_TEST(forces_can_be_swapped_and_replaced)
{
    Recipe recipe;
    Error err;
    load_recipe(&recipe);
    Setup *before = compiled(&recipe);
    const FilePath broken = SCRATCH("mine.json");
    scratch_write(&broken,
                  "{\"format\": \"sandtable-force\", \"version\": 1, \"system\": \"mordheim\"}");
    assert_false(recipe_set_force(&recipe, SIDE_FIRST, broken.text, &err));
    expect_error(&err, ERR_BAD_INPUT, "mine.json: name");

    recipe_swap_sides(&recipe);
    Setup *swapped = compiled(&recipe);
    assert_string_equal(swapped->sides[SIDE_FIRST].force, before->sides[SIDE_SECOND].force);
    assert_string_equal(swapped->sides[SIDE_SECOND].force, before->sides[SIDE_FIRST].force);

    const FilePath first = recipe.forces[SIDE_FIRST].name;
    expect_success(recipe_set_force(&recipe, SIDE_SECOND, first.text, &err), &err);
    Setup *mirrored = compiled(&recipe);
    assert_string_equal(mirrored->sides[SIDE_SECOND].force, mirrored->sides[SIDE_FIRST].force);
    setup_free(before);
    setup_free(swapped);
    setup_free(mirrored);
    recipe_free(&recipe);
}

SCRATCH_TEST(a_copied_scenario_finds_forces_beside_it_or_in_the_library)
{
    const Library library = source_library();
    Recipe recipe;
    load_recipe(&recipe);
    json_edit(recipe.scenario.json, "forces/defender", "'mine.json'");
    json_edit(recipe.forces[SIDE_SECOND].json, "name", "'Mine'");
    char *texts[] = {cJSON_Print(recipe.scenario.json),
                     cJSON_Print(recipe.forces[SIDE_SECOND].json)};
    const FilePath paths[] = {SCRATCH("copy.json"), SCRATCH("mine.json")};
    char summary[LINE_SIZE];
    Error err;
    scratch_write(&paths[0], texts[0]);
    assert_false(library_check(&library, paths[0].text, summary, sizeof summary, &err));
    expect_error(&err, ERR_BAD_INPUT, "copy.json: forces.defender: There is no file \"mine.json\"");
    scratch_write(&paths[1], texts[1]);
    expect_success(library_check(&library, paths[0].text, summary, sizeof summary, &err), &err);
    assert_non_null(strstr(summary, "against Mine"));
    free(texts[0]);
    free(texts[1]);
    recipe_free(&recipe);
}

TEST(the_rulebook_has_each_rule_once)
{
    const Library library = source_library();
    Rulebook book;
    Error err;
    expect_success(rulebook_load(&library, &book, &err), &err);
    assert_string_equal(rulebook_rule(&book, "wd-10")->id, "WD-10");
    assert_null(rulebook_rule(&book, "WD-19"));
    assert_non_null(rulebook_chapter(&book, "mordheim"));
    for (int c = 0; c < book.chapter_count; c++) {
        for (int i = 0; i < book.chapters[c].rule_count; i++) {
            const Rule *rule = &book.chapters[c].rules[i];
            assert_ptr_equal(rulebook_rule(&book, rule->id), rule);
        }
    }
    rulebook_free(&book);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_form_of_terrain_gives_its_shape),
        cmocka_unit_test(a_mistake_names_the_file_the_place_and_the_cause),
        cmocka_unit_test(an_option_overrides_the_scenario),
        WITH_SCRATCH(forces_can_be_swapped_and_replaced),
        WITH_SCRATCH(a_copied_scenario_finds_forces_beside_it_or_in_the_library),
        cmocka_unit_test(the_rulebook_has_each_rule_once),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
