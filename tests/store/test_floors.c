/* What a table's floors, ladders and stairs must be. */
#include <string.h>

#include "store/scratch.h"

#include "base/text.h"
#include "store/table_json.h"

#define FLOOR_AT(height) "{'kind':'floor','at':[10,10],'size':[4,4],'height':" #height "}"
#define LADDER(line, rest) "{'kind':'ladder','width':0.5,'line':" line "," rest "}"

static bool read_terrain(const char *terrain, Table *table, Error *err)
{
    char text[8192];
    TEXT_FORMAT(text, "[%s]", terrain);
    cJSON *root = cJSON_Parse("{\"unit\":\"inch\",\"width\":48,\"depth\":48}");
    json_edit(root, "terrain", text);
    const Json json = json_root(root, "table.json");
    memset(table, 0, sizeof *table);
    const bool read = table_read(&json, table, err);
    cJSON_Delete(root);
    Terms terms = {0};
    if (read) {
        terms_survey_table(table, &terms);
    }
    return read && terms_enforce(&terms, err);
}

TEST(a_mistake_in_the_heights_is_named)
{
    static const char *const CASES[][2] = {
        {"{'kind':'floor','at':[10,10],'radius':2}", "terrain[0]: A floor needs an \"outline\""},
        {FLOOR_AT(1.99), "must be 2\" or more"},
        {FLOOR_AT(3) "," FLOOR_AT(4.99), "terrain[1]: This floor overlaps \"Floor\""},
        {FLOOR_AT(3) "," LADDER("[[6,10],[7,10],[9,10]]", "'height':3"), "two points"},
        {FLOOR_AT(3) "," LADDER("[[7,10],[9,10]]", "'level':3,'height':3"), "must be above"},
        {FLOOR_AT(3) "," LADDER("[[9,10],[7,10]]", "'height':3"), "The head of the ladder"},
        {FLOOR_AT(6) "," LADDER("[[7,10],[9,10]]", "'level':3,'height':6"),
         "The foot of the ladder"},
    };
    Table *table = test_calloc(1, sizeof *table);
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        Error err;
        assert_false(read_terrain(CASES[i][0], table, &err));
        expect_error(&err, ERR_BAD_INPUT, CASES[i][1]);
    }
    test_free(table);
}

TEST(there_is_a_limit_to_levels_and_to_the_edges_of_one)
{
    Table *table = test_calloc(1, sizeof *table);
    char levels[2048] = FLOOR_AT(2);
    char edges[8000] = FLOOR_AT(2);
    Error err;
    for (int i = 2; i <= TABLE_MAX_LEVELS; i++) {
        assert_true(read_terrain(levels, table, &err));
        TEXT_APPEND(levels, ",{'kind':'floor','at':[10,10],'size':[4,4],'height':%d}", 2 * i);
    }
    assert_false(read_terrain(levels, table, &err));
    expect_error(&err, ERR_BAD_INPUT, "15 different heights");
    for (int i = 0; i < TABLE_MAX_FEATURES / 4; i++) {
        assert_true(read_terrain(edges, table, &err));
        TEXT_APPEND(edges, ",{'kind':'floor','at':[%d,%d],'size':[1,1],'height':2}", 20 + i % 8 * 2,
                    20 + i / 8 * 2);
    }
    assert_false(read_terrain(edges, table, &err));
    expect_error(&err, ERR_BAD_INPUT, "floor edges");
    test_free(table);
}

TEST(a_feature_that_stands_on_a_floor_is_written_with_its_level)
{
    Table *table = test_calloc(1, sizeof *table);
    Error err;
    expect_success(
        read_terrain(LADDER("[[9,10],[11,10]]", "'level':3") "," FLOOR_AT(3) "," FLOOR_AT(6), table,
                     &err),
        &err);
    cJSON *ladder = feature_json(&table->features[0], UNIT_INCH);
    assert_int_equal(cJSON_GetObjectItem(ladder, "level")->valueint, 3);
    assert_int_equal(cJSON_GetObjectItem(ladder, "height")->valueint, 6);
    cJSON_Delete(ladder);
    test_free(table);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_mistake_in_the_heights_is_named),
        cmocka_unit_test(there_is_a_limit_to_levels_and_to_the_edges_of_one),
        cmocka_unit_test(a_feature_that_stands_on_a_floor_is_written_with_its_level),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
