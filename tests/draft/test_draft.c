#include "store/scratch.h"

#include <stdlib.h>
#include <string.h>

#include "base/text.h"
#include "draft/draft.h"
#include "draft/palette.h"
#include "draft/selection.h"
#include "store/user_folders.h"

static Draft *open_draft(const Library *library, const char *game)
{
    Error err;
    Draft *draft = draft_open(library, game, &err);
    expect_success(draft != NULL, &err);
    return draft;
}

static Selection add(Draft *draft, Ware ware, Point at)
{
    Kit *kit = calloc(1, sizeof *kit);
    Random random = random_new(1, 0);
    Selection added;
    Error err;
    ware_make(ware, draft_setup(draft)->table.unit, &random, kit);
    kit_alter(kit, (Alteration){.by = at});
    expect_success(
        kit_put_down(kit, draft_setup(draft), &added, &err) && draft_commit(draft, 0, &err), &err);
    free(kit);
    return added;
}

SCRATCH_TEST(a_scenario_that_is_opened_and_saved_compiles_to_the_same_table)
{
    const Library library = source_library();
    for (int i = 0; library_rules(i); i++) {
        const FilePath source = library_rules_path(&library, library_rules(i));
        Draft *draft = open_draft(&library, source.text);
        assert_string_equal(draft_path(draft), "");
        assert_true(draft_save(draft, SCRATCH("My copy.json").text, NULL));
        Match *original = match_open(&library, source.text, 1, NULL);
        Match *copy = match_open(&library, SCRATCH("My copy.json").text, 1, NULL);
        const Setup *a = match_setup(original), *b = match_setup(copy);
        assert_string_equal(b->id, "my-copy");
        assert_int_equal(a->table.feature_count, b->table.feature_count);
        for (int f = 0; f < a->table.feature_count; f++) {
            const Feature *was = &a->table.features[f], *now = &b->table.features[f];
            assert_string_equal(was->name, now->name);
            assert_true(was->kind == now->kind && was->material == now->material &&
                        was->level == now->level && was->height == now->height &&
                        was->shape.radius == now->shape.radius);
            assert_memory_equal(was->shape.points, now->shape.points,
                                (size_t)was->shape.count * sizeof(Point));
        }
        assert_memory_equal(a->briefing, b->briefing, sizeof a->briefing);
        assert_memory_equal(match_state(original).game->pieces, match_state(copy).game->pieces,
                            sizeof(Piece[MAX_PIECES]));
        match_free(original);
        match_free(copy);
        draft_free(draft);
    }
}

TEST(undo_goes_back_change_by_change_and_a_run_of_typing_is_one)
{
    const Library library = source_library();
    Draft *draft = open_draft(&library, "take-the-cannon");
    const int count = draft_setup(draft)->table.feature_count;
    add(draft, WARE_TREE, (Point){inches(5), inches(10)});
    for (int i = 0; i < 3; i++) {
        TEXT_APPEND(draft_setup(draft)->title, "!");
        assert_true(draft_commit(draft, 7, NULL));
    }
    draft_undo(draft);
    assert_string_equal(draft_setup(draft)->title, "Take the Cannon!");
    assert_int_equal(draft_setup(draft)->table.feature_count, count + 1);
    draft_undo(draft);
    assert_false(draft_can_undo(draft) || draft_unsaved(draft));
    draft_redo(draft);
    draft_redo(draft);
    assert_string_equal(draft_setup(draft)->title, "Take the Cannon!!!!");
    draft_free(draft);
}

TEST(pu_1_the_feature_that_breaks_a_term_is_marked)
{
    const Library library = source_library();
    Draft *draft = open_draft(&library, "the-pickup");
    assert_null(terms_find(draft_terms(draft), TERM_BROKEN));
    const Selection house = add(draft, WARE_HOUSE, (Point){inches(24), inches(14)});
    const Term *broken = terms_find(draft_terms(draft), TERM_BROKEN);
    assert_non_null(strstr(broken->text, "north road"));
    assert_memory_equal(broken->culprits, house.features, sizeof house.features);
    draft_free(draft);
}

SCRATCH_TEST(work_that_cannot_be_played_or_saved_is_still_autosaved_and_opens_again)
{
    const Library library = source_library();
    setenv("XDG_DATA_HOME", *fixture, 1);
    Draft *draft = open_draft(&library, "wine-and-dash");
    add(draft, WARE_LADDER, (Point){inches(5), inches(20)});
    Error err;
    assert_false(draft_save(draft, SCRATCH("missing/table.json").text, &err));
    expect_error(&err, ERR_IO, "missing/table.json");
    assert_true(draft_autosave(draft, NULL));
    draft_free(draft);

    Folder drafts;
    assert_true(folder_list(user_folder_path(USER_DRAFTS).text, ".json", &drafts, NULL) &&
                drafts.count == 1);
    const FilePath path =
        file_path("%s/%s", user_folder_path(USER_DRAFTS).text, drafts.entries[0].name);
    folder_free(&drafts);
    draft = open_draft(&library, path.text);
    assert_non_null(
        strstr(terms_find(draft_terms(draft), TERM_BROKEN)->text, "head of the ladder"));
    assert_true(draft_unsaved(draft) && draft_save(draft, SCRATCH("table.json").text, NULL) &&
                draft_autosave(draft, NULL));
    assert_false(file_exists(path.text));
    draft_free(draft);
}

SCRATCH_TEST(unsaved_changes_to_a_file_come_back_when_it_is_edited_again)
{
    const Library library = source_library();
    const FilePath path = SCRATCH("mine.json");
    setenv("XDG_DATA_HOME", *fixture, 1);
    Draft *draft = open_draft(&library, "wine-and-dash");
    assert_true(draft_save(draft, path.text, NULL));
    TEXT_COPY(draft_setup(draft)->title, "Changed");
    assert_true(draft_commit(draft, 0, NULL) && draft_autosave(draft, NULL));
    draft_free(draft);
    assert_true(draft_has_changes_to(path.text));

    draft = open_draft(&library, path.text);
    assert_string_equal(draft_setup(draft)->title, "Changed");
    draft_undo(draft);
    assert_string_equal(draft_setup(draft)->title, "Wine and Dash");
    assert_true(draft_autosave(draft, NULL));
    assert_false(draft_has_changes_to(path.text));
    draft_free(draft);
}

TEST(any_rules_can_follow_any_others_and_the_terrain_stays)
{
    const Library library = source_library();
    for (int from = 0; library_rules(from); from++) {
        Draft *draft = open_draft(&library, library_rules_path(&library, library_rules(from)).text);
        const int count = draft_setup(draft)->table.feature_count;
        for (int to = 0; library_rules(to); to++) {
            Error err;
            expect_success(draft_set_rules(draft, library_rules(to), &err), &err);
            assert_ptr_equal(draft_setup(draft)->scenario, library_rules(to));
            assert_int_equal(draft_setup(draft)->table.feature_count, count);
            draft_undo(draft);
            assert_ptr_equal(draft_setup(draft)->scenario, library_rules(from));
        }
        draft_free(draft);
    }
}

TEST(pl_2_a_position_from_any_game_plays_on_under_plain_rules)
{
    static const char *const GAMES[] = {"wine-and-dash", "the-pickup", "escalation",
                                        "take-the-cannon"};
    const Library library = source_library();
    for (int i = 0; i < COUNT_OF(GAMES); i++) {
        Draft *draft = open_draft(
            &library, file_path("%s/tests/saves/v1/%s-midgame.json", SOURCE_ROOT, GAMES[i]).text);
        int plain = COUNT_OF(GAMES), placed = 0, unmoved = 0;
        while (library_rules(plain)->system != draft_setup(draft)->system) {
            plain++;
        }
        Error err;
        expect_success(draft_set_rules(draft, library_rules(plain), &err), &err);
        Match *match = match_new(draft_recipe(draft), 1, &err);
        expect_success(match && match_quick_start(match, &err) &&
                           state_verify(match_state(match), &err),
                       &err);
        const State state = match_state(match);
        for (PieceId id = 1; id <= state.setup->piece_count; id++) {
            placed += setup_fixes(state.setup, id);
            unmoved += setup_fixes(state.setup, id) &&
                       point_distance(state_at(state, id),
                                      state.setup->plan.placements[id].pose.at) < LENGTH_CM;
        }
        assert_true(placed > 0 && 2 * unmoved > placed);
        Random random = random_new(1, 0);
        for (int played = 0; played < 60 && match_decider(match); played++) {
            expect_success(match_apply_bot(match, BOT_RANDOM, &random, &err), &err);
        }
        match_free(match);
        draft_free(draft);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        WITH_SCRATCH(a_scenario_that_is_opened_and_saved_compiles_to_the_same_table),
        cmocka_unit_test(undo_goes_back_change_by_change_and_a_run_of_typing_is_one),
        cmocka_unit_test(pu_1_the_feature_that_breaks_a_term_is_marked),
        WITH_SCRATCH(work_that_cannot_be_played_or_saved_is_still_autosaved_and_opens_again),
        WITH_SCRATCH(unsaved_changes_to_a_file_come_back_when_it_is_edited_again),
        cmocka_unit_test(any_rules_can_follow_any_others_and_the_terrain_stays),
        cmocka_unit_test(pl_2_a_position_from_any_game_plays_on_under_plain_rules),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
