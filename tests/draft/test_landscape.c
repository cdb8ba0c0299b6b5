/* A few tables of every theme, for all the rules. tests/bench/tables.sh plays 200 of each whole. */
#include "store/scratch.h"

#include "draft/draft.h"
#include "draft/landscape.h"

static void generate(Draft *draft, Landscape theme, uint64_t seed)
{
    Error err;
    landscape_generate(draft_setup(draft), theme, seed);
    expect_success(draft_commit(draft, 0, &err), &err);
}

TEST(wd_2_pu_1_es_1_pl_1_a_generated_table_meets_every_term_and_a_game_begins_on_it)
{
    const Library library = source_library();
    for (int i = 0; library_rules(i); i++) {
        Draft *draft =
            draft_open(&library, library_rules_path(&library, library_rules(i)).text, NULL);
        for (Landscape theme = 0; theme < LANDSCAPE_COUNT; theme++) {
            generate(draft, theme, (uint64_t)i);
            assert_null(terms_find(draft_terms(draft), TERM_BROKEN));
            assert_null(terms_find(draft_terms(draft), TERM_STRAINED));
            assert_true(draft_setup(draft)->table.feature_count >= 12);
            Error err;
            Match *match = match_new(draft_recipe(draft), 1, &err);
            expect_success(match && match_quick_start(match, &err) &&
                               state_verify(match_state(match), &err),
                           &err);
            match_free(match);
        }
        draft_free(draft);
    }
}

TEST(the_seed_alone_decides_the_table)
{
    const Library library = source_library();
    Draft *draft = draft_open(&library, "the-pickup", NULL);
    generate(draft, LANDSCAPE_RUINS, 5);
    cJSON *first = cJSON_Duplicate(draft_recipe(draft)->scenario.json, true);
    generate(draft, LANDSCAPE_RUINS, 6);
    assert_false(cJSON_Compare(first, draft_recipe(draft)->scenario.json, true));
    generate(draft, LANDSCAPE_RUINS, 5);
    assert_true(cJSON_Compare(first, draft_recipe(draft)->scenario.json, true));
    cJSON_Delete(first);
    draft_free(draft);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(
            wd_2_pu_1_es_1_pl_1_a_generated_table_meets_every_term_and_a_game_begins_on_it),
        cmocka_unit_test(the_seed_alone_decides_the_table),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
