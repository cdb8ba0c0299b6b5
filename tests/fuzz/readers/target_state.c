/* A save's "state" by itself, under rules and forces that are compiled only once:
 *     {"game": NUMBER, "rules": ID, "state": {...}} */
#include "fuzz/readers/trial.h"

#include <stdlib.h>

#include "base/json_edit.h"
#include "base/memory.h"
#include "base/text.h"
#include "fuzz/readers/games.h"
#include "fuzz/readers/mutate_game.h"
#include "store/game_json.h"

enum { ACTIONS = 8, QUICK_GAME = 20, LONG_GAME = 400, SEED_EVERY = 80 };

/* The games are begun as they are first needed. */
static void open_games(Bench *bench)
{
    bench->kept = memory_zeroed(GAMES_PAIRED, sizeof(Match *));
}

static void close_games(Bench *bench)
{
    for (int i = 0; i < GAMES_PAIRED; i++) {
        match_free(((Match **)bench->kept)[i]);
    }
    free(bench->kept);
}

static State beginning(const Bench *bench, int number)
{
    Match **games = bench->kept;
    games[number] = games[number] ? games[number] : games_begin(number, (uint64_t)number);
    return match_state(games[number]);
}

static Input position_text(State state, int number)
{
    cJSON *json = cJSON_CreateObject();
    cJSON_AddNumberToObject(json, "game", number);
    cJSON_AddStringToObject(json, "rules", state.setup->scenario->module.id);
    cJSON_AddItemToObject(json, "state", game_json(state));
    const Input text = input_of_json(json);
    cJSON_Delete(json);
    return text;
}

/* Whether the list lacked that stack of steps, under those rules. */
static bool note_stack(cJSON *met, State state)
{
    char stack[2 * LINE_SIZE];
    TEXT_FORMAT(stack, "%s %s", state.setup->system->module.id, state.setup->scenario->module.id);
    for (int i = 0; i < state.game->step_count; i++) {
        TEXT_APPEND(stack, " %d", state.game->steps[i].kind);
    }
    return !cJSON_GetObjectItemCaseSensitive(met, stack) && cJSON_AddTrueToObject(met, stack);
}

static void sow(const Bench *bench, bool thorough, Seeds *seeds)
{
    cJSON *met = cJSON_CreateObject();
    for (int number = 0; number < (thorough ? GAMES_PAIRED : GAMES_RULE_SETS); number++) {
        Game game = *beginning(bench, number).game;
        EventLog log = {0};
        Play play = {.setup = beginning(bench, number).setup, .game = &game, .log = &log};
        Random random = random_new((uint64_t)number, 1);
        for (int i = 1; i <= (thorough ? LONG_GAME : QUICK_GAME) && game_decider(&game); i++) {
            const Action action = trial_choose(play_state(&play), &random);
            Error err;
            insist(play_apply(&play, &action, &err), "a bot's choice is accepted", &err);
            if (note_stack(met, play_state(&play)) || i % SEED_EVERY == 0) {
                const Input text = position_text(play_state(&play), number);
                seeds_add(seeds, text.bytes, text.size);
                free(text.bytes);
            }
        }
        event_log_free(&log);
    }
    cJSON_Delete(met);
}

static bool read_position(const Bench *bench, Input input, int *number, Game *game, Error *err)
{
    Document document;
    const bool parsed = document_parse(input.bytes, "position", &document, err);
    const Json root = document_root(&document);
    const Json state = json_get(&root, "state");
    *number = int_clamp(json_int_or(document.json, "game", 0), 0, GAMES_PAIRED - 1);
    const bool read = parsed && game_read(beginning(bench, *number).setup, &state, game, err);
    document_free(&document);
    return read;
}

static bool read_state(const Bench *bench, Input input, Random *random)
{
    Error err = {0};
    Game game;
    int number = 0;
    if (!read_position(bench, input, &number, &game, &err)) {
        return refused(&err);
    }
    trial_play(beginning(bench, number).setup, &game, ACTIONS, random);
    return true;
}

static Input mutate(const Bench *bench, Input input, Random *random)
{
    Game game;
    int number = 0;
    if (!read_position(bench, input, &number, &game, NULL)) {
        return (Input){0};
    }
    const Setup *setup = beginning(bench, number).setup;
    mutate_game(setup, &game, random);
    return position_text((State){setup, &game}, number);
}

const Target FUZZ_TARGET = {.quick_mutants = 80,
                            .open = open_games,
                            .close = close_games,
                            .sow = sow,
                            .read = read_state,
                            .mutate = mutate};
