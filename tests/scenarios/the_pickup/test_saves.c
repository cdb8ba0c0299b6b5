/* A save whose wagon, crew and relic do not agree is refused. */
#include "arrange.h"

#include "store/game_json.h"
#include "store/scratch.h"

TEST(a_spoilt_wagon_is_refused_with_the_cause)
{
    static const struct {
        const char *path, *value, *complaint;
    } cases[] = {
        {"scenario/crew", "['d2']", "crew and its seats"},
        {"scenario/crew", "['d2', 'd2']", "crew and its seats"},
        {"scenario/crew", "['d2', 'a1']", "crew and its seats"},
        {"scenario/crew", "['d2', 'relic']", "crew and its seats"},
        {"scenario/fate", "'escaped'", "fate does not fit"},
        {"scenario/horses_maimed", "3", "horses_maimed: This must be from 0 to 2"},
        {"pieces/relic", "{'presence': 'gone'}", "The relic is neither"},
        {"pieces/wagon", NULL, "its carrier do not agree"},
    };
    Stage *stage = arrange_wagon("");
    Game loaded;
    for (int i = 0; i < COUNT_OF(cases); i++) {
        cJSON *saved = game_json(stage_state(stage));
        const Json root = json_root(saved, "state");
        expect_success(game_read(stage->setup, &root, &loaded, &stage->err), &stage->err);
        json_edit(saved, cases[i].path, cases[i].value);
        assert_false(game_read(stage->setup, &root, &loaded, &stage->err));
        expect_error(&stage->err, ERR_BAD_INPUT, cases[i].complaint);
        cJSON_Delete(saved);
    }
    stage_free(stage);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_spoilt_wagon_is_refused_with_the_cause),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
