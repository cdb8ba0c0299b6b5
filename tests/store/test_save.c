#include "store/scratch.h"

#include <stdlib.h>
#include <string.h>

#include "store/game_json.h"

enum { MID_GAME = 50 };

static void write_save(const FilePath *path, uint64_t seed, int actions)
{
    Match *match = bot_match(seed, actions);
    Error err;
    assert_true(match_state(match).game->active && match_decider(match));
    expect_success(match_save(match, path->text, &err), &err);
    match_free(match);
}

SCRATCH_TEST(a_loaded_game_saves_to_the_same_file)
{
    const FilePath first = SCRATCH("first.json");
    const FilePath second = SCRATCH("second.json");
    write_save(&first, UINT64_MAX, MID_GAME);
    Error err;
    Save *save = save_read(first.text, &err);
    expect_success(save && save_write(save, second.text, &err), &err);
    assert_true(save && save->seed == UINT64_MAX && save->history.turn_count > 0);
    char *texts[] = {scratch_read(&first), scratch_read(&second)};
    assert_string_equal(texts[0], texts[1]);
    free(texts[0]);
    free(texts[1]);
    save_free(save);
}

SCRATCH_TEST(a_save_opens_from_its_state_and_not_by_replay)
{
    const FilePath path = SCRATCH("game.json");
    write_save(&path, 1, MID_GAME);
    Document document;
    Error err;
    assert_true(document_read(path.text, &document, NULL));
    json_edit(document.json, "actions/0", "'a-verb-of-older-rules a1'");
    json_edit(document.json, "seed", "'2'");
    Match *loaded = match_resume(save_from_document(&document, &err));
    expect_success(loaded, &err);
    Match *played = bot_match(1, MID_GAME);
    assert_memory_equal(match_state(loaded).game, match_state(played).game, sizeof(Game));
    match_free(played);
    match_free(loaded);
    document_free(&document);
}

SCRATCH_TEST(damage_is_named)
{
    static const struct {
        const char *path, *value;
        ErrorCode code;
        const char *message;
    } CASES[] = {
        {"version", "2", ERR_NEWER, "game.json: This save is from a newer Sandtable"},
        {"format", NULL, ERR_BAD_INPUT, "game.json: This is not a Sandtable file"},
        {"state", NULL, ERR_BAD_INPUT, "game.json: This save is damaged: state: This is missing"},
        {"state/generator", "12", ERR_BAD_INPUT, "state.generator: This must be text"},
        {"state/active", "'red'", ERR_BAD_INPUT, "state.active: There is no side \"red\""},
        {"state/turns/attacker", "-1", ERR_BAD_INPUT, "state.turns.attacker: This must be from 0"},
        {"state/phase", "'tea'", ERR_BAD_INPUT, "state.phase"},
        {"state/steps", "[]", ERR_BAD_INPUT, "either over or waiting"},
        {"state/steps/0/step", "'dance'", ERR_BAD_INPUT,
         "state.steps[0]: There is no step \"dance\""},
        {"state/pieces/z9", "{}", ERR_BAD_INPUT, "state.pieces: There is no piece \"z9\""},
        {"state/pieces/barrel-1", "{'presence': 'on_table', 'at': [49, 1]}", ERR_BAD_INPUT,
         "beyond the table"},
        {"state/pieces/barrel-1", "{'presence': 'on_table', 'at': [24, 24], 'level': 3}",
         ERR_BAD_INPUT, "stands in the air"},
        {"forces/defender", NULL, ERR_BAD_INPUT, "forces.defender: This is missing"},
        {"forces/attacker/warriors/0/type", "'king'", ERR_BAD_INPUT,
         "forces.attacker: warriors[0].type"},
        {"actions/1", "'move 1,,2'", ERR_BAD_INPUT, "actions[1]"},
        {"events/0", "{}", ERR_BAD_INPUT, "events[0]: An event needs a \"type\""},
        {"events/0/actor", "'nobody'", ERR_BAD_INPUT, "events[0].actor"},
        {"turn_starts/0/actions", "9999", ERR_BAD_INPUT, "turn_starts[0].actions"},
    };
    const FilePath path = SCRATCH("game.json");
    write_save(&path, 1, MID_GAME);
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        Document document;
        Error err = {0};
        assert_true(document_read(path.text, &document, NULL));
        json_edit(document.json, CASES[i].path, CASES[i].value);
        const Save *save = save_from_document(&document, &err);
        expect_error(&err, CASES[i].code, CASES[i].message);
        assert_null(save);
        document_free(&document);
    }
}

SCRATCH_TEST(a_save_cut_short_is_refused_and_left_as_it_is)
{
    const FilePath path = SCRATCH("game.json");
    write_save(&path, 1, MID_GAME);
    char *text = scratch_read(&path);
    for (size_t length = strlen(text) - 2; length > 0; length = length * 2 / 3) {
        text[length] = '\0';
        scratch_write(&path, text);
        Error err;
        assert_null(save_read(path.text, &err));
        expect_error(&err, ERR_BAD_INPUT, "cut short");
        char *after = scratch_read(&path);
        assert_string_equal(after, text);
        free(after);
    }
    free(text);
}

/* Some value inside `json`, with its parent. */
static cJSON *any_value(cJSON *json, Random *random, cJSON **parent)
{
    do {
        *parent = json;
        json = cJSON_GetArrayItem(json, random_below(random, cJSON_GetArraySize(json)));
    } while (json->child && random_below(random, 5) > 0);
    return json;
}

static void spoil(cJSON *state, Random *random)
{
    static const char *const VALUES[] = {"null",
                                         "true",
                                         "1",
                                         "2",
                                         "3",
                                         "6",
                                         "[]",
                                         "[24, 24]",
                                         "\"a1\"",
                                         "\"d9\"",
                                         "\"marker-a\"",
                                         "\"barrel-1\"",
                                         "[\"a1\", \"d1\"]",
                                         "\"attacker\"",
                                         "\"defender\"",
                                         "\"gone\""};
    cJSON *parent = NULL;
    cJSON *victim = any_value(state, random, &parent);
    cJSON *value = cJSON_Parse(VALUES[random_below(random, COUNT_OF(VALUES))]);
    if (cJSON_IsArray(parent)) {
        cJSON_ReplaceItemViaPointer(parent, victim, value);
    } else {
        cJSON_ReplaceItemInObjectCaseSensitive(parent, victim->string, value);
    }
}

/* Whether it opened. One that does must be fit to show and to play on. */
static bool try_spoilt_copy(const Match *match, Random *random)
{
    cJSON *state = game_json(match_state(match));
    spoil(state, random);
    const Json root = json_root(state, "state");
    Error err;
    Game game;
    const bool opened = game_read(match_setup(match), &root, &game, &err);
    cJSON_Delete(state);
    if (!opened) {
        assert_memory_equal(err.message, "state", 5);
        return false;
    }
    EventLog log = {0};
    Play play = {.setup = match_setup(match), .game = &game, .log = &log};
    Scene *scene = malloc(sizeof *scene);
    for (int i = 0; i < 8 && game_decider(&game); i++) {
        View view;
        view_make(play_state(&play), viewer_of(game_decider(&game)), &view);
        view_scene(&view, scene);
        const Action action = bot_choose(BOT_RANDOM, &view, random).action;
        expect_success(play_apply(&play, &action, &err), &err);
    }
    free(scene);
    event_log_free(&log);
    return true;
}

TEST(a_state_with_one_wrong_value_is_refused_or_plays_on)
{
    int tried = 0;
    int opened = 0;
    for (uint64_t seed = 1; seed <= 4; seed++) {
        Match *match = bot_match(seed, 0);
        Random random = random_new(seed, 2);
        for (int i = 0; i < 300 && match_decider(match); i++, tried++) {
            opened += try_spoilt_copy(match, &random);
            assert_true(match_apply_bot(match, BOT_RANDOM, &random, NULL));
        }
        match_free(match);
    }
    assert_in_range(opened, 1, tried - 1);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        WITH_SCRATCH(a_loaded_game_saves_to_the_same_file),
        WITH_SCRATCH(a_save_opens_from_its_state_and_not_by_replay),
        WITH_SCRATCH(damage_is_named),
        WITH_SCRATCH(a_save_cut_short_is_refused_and_left_as_it_is),
        cmocka_unit_test(a_state_with_one_wrong_value_is_refused_or_plays_on),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
