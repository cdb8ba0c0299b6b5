/* How the costs of loading, saving, drawing and autosaving grow with ten times the terrain, and
 * with ten times the length of game. */
#include <stdlib.h>

#include "base/memory.h"
#include "bench/rig.h"
#include "ui/game/game_screen.h"

enum { ROUNDS = 15, TIMES = 10, LIMIT = 12, FEATURES = TABLE_MAX_FEATURES / TIMES, TURNS = 30 };
enum { PLAYED_FRAMES = 200 };

typedef struct {
    Samples load, save, draw, floor, played;
} Costs;

/* Towards the north-west corner, so that the copy stays on the table. */
static void shrink_points(cJSON *json, double factor)
{
    for (cJSON *child = json->child; child; child = child->next) {
        if (cJSON_IsArray(json) && cJSON_IsNumber(child)) {
            cJSON_SetNumberValue(child, child->valuedouble * factor);
        }
        shrink_points(child, factor);
    }
}

/* Escalation's first features, in so many overlapping copies. */
static void repeat_terrain(cJSON *scenario, int copies)
{
    cJSON *table = cJSON_GetObjectItem(scenario, "table");
    const cJSON *own = cJSON_GetObjectItem(table, "terrain");
    cJSON *terrain = cJSON_CreateArray();
    for (int i = 0; i < copies * FEATURES; i++) {
        const int copy = i / FEATURES;
        cJSON *feature = cJSON_Duplicate(cJSON_GetArrayItem(own, i % FEATURES), true);
        shrink_points(feature, 1 - 0.002 * copy);
        cJSON_AddItemToArray(terrain, feature);
    }
    cJSON_ReplaceItemInObject(table, "terrain", terrain);
}

/* Both sides take every default, so that the armies gather and the game never ends. */
static Match *peaceful_game(const Library *library, int copies, int turns)
{
    Recipe recipe;
    Error err;
    require(library_recipe(library, "escalation", &recipe, &err), err.message);
    repeat_terrain(recipe.scenario.json, copies);
    Match *match = match_new(&recipe, 1, &err);
    recipe_free(&recipe);
    require(match, err.message);
    while (match_history(match)->turn_count < turns) {
        require(match_apply_usual(match, &err), err.message);
    }
    return match;
}

/* Each frame plays an action, and so begins an autosave while the last is still being written. */
static void time_play(Shell *shell, Costs *costs)
{
    Match *match = game_match(shell->game);
    Action action = action_new("ask", NO_PIECE, NO_PIECE);
    action_add_word(&action, match_setup(match)->sides[match_decider(match)].key);
    action_add_word(&action, "on");
    require(match_apply(match, &action, NULL) && match_can_undo(match),
            "There is nothing to undo.");
    rig_time_floor(&costs->floor);
    shell_pump(shell);
    for (int i = 0; i < PLAYED_FRAMES; i++) {
        rig_send(shell, rig_key(i % 2 ? SDLK_y : SDLK_z, KMOD_CTRL), &costs->played);
        SDL_Delay(4);
    }
}

static Costs *measure(const Library *library, int copies, int turns)
{
    const FilePath path = file_path("%s/growth.json", BENCH_DATA);
    Costs *costs = memory_zeroed(1, sizeof *costs);
    Match *match = peaceful_game(library, copies, turns);
    Error err;
    for (int round = 0; round < ROUNDS; round++) {
        uint64_t start = SDL_GetPerformanceCounter();
        require(match_save(match, path.text, &err), err.message);
        samples_add(&costs->save, start);

        start = SDL_GetPerformanceCounter();
        Match *loaded = match_load(path.text, &err);
        require(loaded, err.message);
        samples_add(&costs->load, start);

        Shell *shell = rig_open(library, loaded);
        start = SDL_GetPerformanceCounter();
        do {
            rig_send(shell, (SDL_Event){.type = SDL_USEREVENT}, NULL);
        } while (game_busy(shell->game));
        samples_add(&costs->draw, start);
        if (round == 0) {
            time_play(shell, costs);
        }
        shell_close(shell, NULL);
    }
    const History *history = match_history(match);
    printf("%d features, %d turns, %d actions, %d events\n",
           match_setup(match)->table.feature_count, history->turn_count, history->action_count,
           history->log.count);
    match_free(match);
    return costs;
}

static bool compare(const char *name, Costs *small, Costs *large)
{
    printf("%s\n", name);
    bool met =
        samples_report("  Load", &large->load, 50, samples_percentile(&small->load, 50), LIMIT);
    met &= samples_report("  Save", &large->save, 50, samples_percentile(&small->save, 50), LIMIT);
    met &= samples_report("  Draw", &large->draw, 50, samples_percentile(&small->draw, 50), LIMIT);
    return met;
}

static bool report_play(const char *name, Costs *costs)
{
    const double floor = samples_percentile(&costs->floor, 50);
    printf("Frames that begin an autosave, %s, against the blit\n", name);
    const bool met = samples_report("  Median", &costs->played, 50, floor, 2);
    samples_report("  p95", &costs->played, 95, floor, INFINITY);
    samples_report("  Longest", &costs->played, 100, floor, INFINITY);
    return met;
}

int main(void)
{
    const Library library = rig_library();
    require(file_make_folder(BENCH_DATA, NULL), "There is no folder for the saves.");
    Costs *usual = measure(&library, 1, TURNS);
    Costs *cluttered = measure(&library, TIMES, TURNS);
    Costs *long_game = measure(&library, 1, TIMES * TURNS);
    bool met = compare("Ten times the terrain, against the first", usual, cluttered);
    met &= compare("Ten times the length, against the first", usual, long_game);
    met &= report_play("in the first", usual);
    met &= report_play("in the long game", long_game);
    free(usual);
    free(cluttered);
    free(long_game);
    return met ? EXIT_SUCCESS : EXIT_FAILURE;
}
