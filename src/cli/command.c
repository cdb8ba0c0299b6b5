#include "cli/command.h"

#include <string.h>

#include "base/text.h"

bool command_split_setting(const GivenFlag *given, char key[NAME_SIZE], const char **value,
                           Error *err)
{
    const FlagForm *form = &FLAG_FORMS[given->flag];
    const char *equals = strchr(given->value, '=');
    if (!equals || equals == given->value || !equals[1]) {
        return fail(err, ERR_USAGE, "%s takes %s, not \"%s\".", form->name, form->value,
                    given->value);
    }
    text_format(key, NAME_SIZE, "%.*s", (int)(equals - given->value), given->value);
    *value = equals + 1;
    return true;
}

static bool set_force(const Library *library, Recipe *recipe, const char *side_key,
                      const char *force, Error *err)
{
    const ScenarioRules *rules = scenario_rules(&recipe->scenario, err);
    int side = SIDE_NONE;
    FilePath path;
    return rules &&
           arguments_choice(FLAG_FORCE, side_key, rules->side_keys, SIDE_SLOTS, &side, err) &&
           library_force_path(library, force, &path, err) &&
           recipe_set_force(recipe, (Side)side, path.text, err);
}

static bool change_recipe(const Library *library, const Arguments *arguments, Recipe *recipe,
                          Error *err)
{
    for (int i = 0; i < arguments->flag_count; i++) {
        const GivenFlag *given = &arguments->flags[i];
        char key[NAME_SIZE];
        const char *value = "";
        if (given->flag != FLAG_SET && given->flag != FLAG_FORCE) {
            continue;
        }
        if (!command_split_setting(given, key, &value, err) ||
            (given->flag == FLAG_FORCE && !set_force(library, recipe, key, value, err))) {
            return false;
        }
        if (given->flag == FLAG_SET && !recipe_set_option(recipe, key, value, err)) {
            error_prefix(err, "--set");
            return false;
        }
    }
    return true;
}

bool command_open_game(const Library *library, const Arguments *arguments, uint64_t usual_seed,
                       OpenedGame *game, Error *err)
{
    *game = (OpenedGame){0};
    uint64_t seed = usual_seed;
    Recipe recipe;
    Save *save = NULL;
    if (!arguments_seed(arguments, &seed, err) ||
        !library_open(library, arguments->operands[0], &recipe, &save, err)) {
        return false;
    }
    if (!save) {
        game->match =
            change_recipe(library, arguments, &recipe, err) ? match_new(&recipe, seed, err) : NULL;
        recipe_free(&recipe);
        return game->match != NULL;
    }
    if (arguments_value(arguments, FLAG_SET) || arguments_value(arguments, FLAG_FORCE)) {
        save_free(save);
        return fail(
            err, ERR_USAGE,
            "%s is a save, so its forces and options are fixed. Leave out --set and --force.",
            arguments->operands[0]);
    }
    *game = (OpenedGame){match_resume(save), true};
    if (arguments_value(arguments, FLAG_SEED)) {
        match_reseed(game->match, seed);
    }
    return true;
}

bool command_quick_start(const Arguments *arguments, Match *match, Error *err)
{
    return !arguments_value(arguments, FLAG_QUICK) || match_quick_start(match, err);
}

static bool read_bots(const char *list, BotKind bots[SIDE_SLOTS], Error *err)
{
    if (!list) {
        return true;
    }
    FOR_EACH_SIDE (side) {
        char name[NAME_SIZE];
        int kind = 0;
        arguments_next_item(&list, name, sizeof name);
        if ((list == NULL) != (side == SIDE_SECOND)) {
            return fail(err, ERR_USAGE,
                        "--bots takes one bot for each side, such as veteran,random.");
        }
        if (!arguments_choice(FLAG_BOTS, name, BOT_NAMES, BOT_KIND_COUNT, &kind, err)) {
            return false;
        }
        bots[side] = (BotKind)kind;
    }
    return true;
}

bool command_open_batch(const Library *library, const Arguments *arguments, OpenedGame *game,
                        Batch *batch, Error *err)
{
    *batch = batch_usual(NULL);
    batch->quick = arguments_value(arguments, FLAG_QUICK) != NULL;
    const bool opened = arguments_seed(arguments, &batch->seed, err) &&
                        read_bots(arguments_value(arguments, FLAG_BOTS), batch->bots, err) &&
                        command_open_game(library, arguments, batch->seed, game, err);
    batch->start = opened ? game->match : NULL;
    batch->resumes = opened && game->from_save;
    return opened;
}

bool command_viewer(const Arguments *arguments, const Setup *setup, Viewer *viewer, Error *err)
{
    const char *names[] = {[VIEWER_PUBLIC] = "public",
                           [VIEWER_FIRST] = setup->sides[SIDE_FIRST].key,
                           [VIEWER_SECOND] = setup->sides[SIDE_SECOND].key,
                           [VIEWER_ALL] = "all"};
    const char *word = arguments_value(arguments, FLAG_AS);
    int index = (int)*viewer;
    if (word && !arguments_choice(FLAG_AS, word, names, COUNT_OF(names), &index, err)) {
        return false;
    }
    *viewer = (Viewer)index;
    return true;
}

void command_print_json(FILE *out, cJSON *json)
{
    char *text = cJSON_PrintUnformatted(json);
    fprintf(out, "%s\n", text ? text : "null");
    cJSON_free(text);
    cJSON_Delete(json);
}

void command_print_error(const Error *err)
{
    fflush(stdout);
    fprintf(stderr, "sandtable: %s%s%s%s\n", err->message, err->rule[0] ? " (" : "", err->rule,
            err->rule[0] ? ")" : "");
    fflush(stderr);
}
