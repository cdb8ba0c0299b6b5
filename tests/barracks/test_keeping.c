/* What a finished game writes among the player's own forces. */
#include "store/scratch.h"

#include "barracks/aftermath.h"
#include "barracks/barracks.h"
#include "store/force_file.h"

static Library library_in(void **fixture)
{
    Library library = source_library();
    library.own_forces = SCRATCH("forces");
    return library;
}

/* The second side concedes. `force`, unless NULL, is the first side's. */
static Match *won_game(const Library *library, const char *scenario, const FilePath *force,
                       uint64_t seed)
{
    Recipe recipe;
    Error err;
    expect_success(library_recipe(library, scenario, &recipe, &err) &&
                       (!force || recipe_set_force(&recipe, SIDE_FIRST, force->text, &err)),
                   &err);
    Match *match = match_new(&recipe, seed, &err);
    recipe_free(&recipe);
    expect_success(match && match_quick_start(match, &err), &err);
    match_do(match, "concede %s", match_setup(match)->sides[SIDE_SECOND].key);
    return match;
}

static FilePath keep(const Library *library, const Match *match, Side side, const char *relic)
{
    Error err;
    FilePath path;
    Aftermath *aftermath = aftermath_new(library, match, side, &err);
    expect_success(aftermath != NULL, &err);
    while (aftermath_guide(aftermath)->waits) {
        aftermath_answer(aftermath, 0);
    }
    expect_success(aftermath_keep(aftermath, relic, &path, &err), &err);
    assert_false(aftermath_keep(aftermath, relic, &(FilePath){""}, &err));
    aftermath_free(aftermath);
    return path;
}

static RecordLine record_in(const FilePath *path)
{
    Document force;
    Record record;
    assert_true(force_file_read(path->text, &force, NULL));
    const Json root = document_root(&force);
    assert_true(record_read(&root, &record, NULL));
    const RecordLine line = record_summary(&record);
    record_free(&record);
    document_free(&force);
    return line;
}

static void edit_file(const FilePath *path, const char *place, const char *value)
{
    Document force;
    assert_true(document_read(path->text, &force, NULL));
    json_edit(force.json, place, value);
    assert_true(document_write(force.json, path->text, NULL));
    document_free(&force);
}

SCRATCH_TEST(a_warband_is_carried_on_in_one_file_and_its_former_selves_are_kept)
{
    const Library library = library_in(fixture);
    Match *first = won_game(&library, "wine-and-dash", NULL, 1);
    const FilePath path = keep(&library, first, SIDE_FIRST, "");
    Match *second = won_game(&library, "wine-and-dash", &path, 1);
    assert_string_equal(keep(&library, second, SIDE_FIRST, "A jug").text, path.text);
    assert_string_equal(record_in(&path).text, "2 games: 2 won. Relics: A jug");

    Folder former;
    const FilePath folder = barracks_former_folder(&library);
    assert_true(folder_list(folder.text, ".json", &former, NULL));
    assert_int_equal(former.count, 2);
    int unchanged = 0;
    for (int i = 0; i < former.count; i++) {
        Document old;
        force_file_read(file_path("%s/%s", folder.text, former.entries[i].name).text, &old, NULL);
        unchanged += cJSON_Compare(old.json, match_recipe(second)->forces[SIDE_FIRST].json, true);
        document_free(&old);
    }
    assert_int_equal(unchanged, 1);
    folder_free(&former);
    match_free(first);
    match_free(second);
}

SCRATCH_TEST(a_game_counts_once_though_it_is_reloaded_or_ended_otherwise_or_the_force_put_away)
{
    const Library library = library_in(fixture);
    Error err;
    Match *match = won_game(&library, "wine-and-dash", NULL, 2);
    assert_true(match_save(match, SCRATCH("game.json").text, NULL));
    const FilePath path = keep(&library, match, SIDE_FIRST, "");
    expect_success(barracks_retire(&library, path.text, &err), &err);
    assert_false(file_exists(path.text));

    Match *loaded = match_load(SCRATCH("game.json").text, NULL);
    assert_null(aftermath_new(&library, loaded, SIDE_FIRST, &err));
    expect_error(&err, ERR_REFUSED, "already on the record");
    Match *again = match_new(match_recipe(match), 2, NULL);
    match_do(again, "concede attacker");
    assert_null(aftermath_new(&library, again, SIDE_FIRST, &err));
    const FilePath loser = keep(&library, loaded, SIDE_SECOND, "");
    assert_string_equal(record_in(&loser).text, "1 game: 1 lost");
    match_free(again);
    match_free(loaded);
    match_free(match);
}

SCRATCH_TEST(m_wb_1_unspent_founding_gold_goes_to_the_treasury_once)
{
    const Library library = library_in(fixture);
    FilePath path = SCRATCH("new.json");
    scratch_write(&path,
                  "{\"format\": \"sandtable-force\", \"version\": 1, \"system\": \"mordheim\","
                  "\"name\": \"New\", \"warband\": \"mercenaries\","
                  "\"warriors\": [{\"name\": \"Ada\", \"type\": \"captain\"}]}");
    for (uint64_t game = 1; game <= 2; game++) {
        Match *match = won_game(&library, "wine-and-dash", &path, game);
        path = keep(&library, match, SIDE_FIRST, "");
        Document force;
        assert_true(document_read(path.text, &force, NULL));
        assert_int_equal(json_int_or(force.json, "gold", 0), 500 - 60);
        document_free(&force);
        match_free(match);
    }
}

SCRATCH_TEST(changes_made_since_the_game_began_are_not_lost)
{
    const Library library = library_in(fixture);
    const char *const scenarios[] = {"wine-and-dash", "take-the-cannon", "escalation"};
    for (int i = 0; i < COUNT_OF(scenarios); i++) {
        Match *first = won_game(&library, scenarios[i], NULL, 3);
        const FilePath path = keep(&library, first, SIDE_FIRST, "");
        Match *second = won_game(&library, scenarios[i], &path, 4);
        edit_file(&path, "notes", "['Painted at last']");
        const FilePath kept = keep(&library, second, SIDE_FIRST, "");
        /* Only a Mordheim game changes more than the record, and so needs a file of its own. */
        assert_int_equal(file_same(kept.text, path.text), i > 0);
        assert_string_equal(record_in(&kept).text, "2 games: 2 won");
        Document force;
        assert_true(document_read(path.text, &force, NULL));
        assert_non_null(json_member(force.json, "notes"));
        document_free(&force);
        match_free(first);
        match_free(second);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        WITH_SCRATCH(a_warband_is_carried_on_in_one_file_and_its_former_selves_are_kept),
        WITH_SCRATCH(
            a_game_counts_once_though_it_is_reloaded_or_ended_otherwise_or_the_force_put_away),
        WITH_SCRATCH(m_wb_1_unspent_founding_gold_goes_to_the_treasury_once),
        WITH_SCRATCH(changes_made_since_the_game_began_are_not_lost),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
