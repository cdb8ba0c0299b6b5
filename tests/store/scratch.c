#include "store/scratch.h"

#include <ftw.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/text.h"
#include "core/action_text.h"

int scratch_make(void **fixture)
{
    const char *temporary = getenv("TMPDIR");
    char *path = strdup(file_path("%s/sandtable-XXXXXX", temporary ? temporary : "/tmp").text);
    *fixture = path;
    return mkdtemp(path) ? 0 : -1;
}

static int remove_entry(const char *path, const struct stat *status, int kind, struct FTW *place)
{
    (void)status;
    (void)kind;
    (void)place;
    return remove(path);
}

int scratch_remove(void **fixture)
{
    const int result = nftw(*fixture, remove_entry, 8, FTW_DEPTH | FTW_PHYS);
    free(*fixture);
    return result;
}

void scratch_write(const FilePath *path, const char *text)
{
    Error err;
    expect_success(file_write(path->text, text, strlen(text), &err), &err);
}

char *scratch_read(const FilePath *path)
{
    Error err;
    size_t size = 0;
    char *text = file_read(path->text, &size, &err);
    expect_success(text, &err);
    return text;
}

void expect_success(bool succeeded, const Error *err)
{
    if (!succeeded) {
        fail_msg("%s", err->message);
    }
}

void expect_error(const Error *err, ErrorCode code, const char *part)
{
    if (err->code != code || !strstr(err->message, part)) {
        fail_msg("Wanted code %d and \"%s\", but got code %d and \"%s\"", code, part, err->code,
                 err->message);
    }
}

Library source_library(void)
{
    return (Library){.root = file_path("%s", SOURCE_ROOT)};
}

Recipe paired_recipe(const char *scenario, int number)
{
    const Library library = source_library();
    Shelf *forces = &(Shelf){0};
    Recipe recipe;
    Error err;
    expect_success(library_recipe(&library, scenario, &recipe, &err) &&
                       library_forces(&library, forces, &err),
                   &err);
    int count = 0;
    for (int i = 0; i < forces->count; i++) {
        if (text_equal(forces->entries[i].system,
                       document_system(&recipe.scenario, NULL)->module.id)) {
            forces->entries[count++] = forces->entries[i];
        }
    }
    count = int_max(1, count);
    const int picks[SIDE_SLOTS] = {
        [SIDE_FIRST] = number, [SIDE_SECOND] = number + 1 + number / count};
    FOR_EACH_SIDE (side) {
        expect_success(
            recipe_set_force(&recipe, side, forces->entries[picks[side] % count].path.text, &err),
            &err);
    }
    shelf_free(forces);
    return recipe;
}

void bots_play(Match *match, Random *random, int actions)
{
    Error err;
    for (int i = 0; i < actions && match_decider(match); i++) {
        expect_success(match_apply_bot(match, BOT_RANDOM, random, &err), &err);
    }
}

void match_do(Match *match, const char *format, ...)
{
    char text[LINE_SIZE];
    va_list arguments;
    va_start(arguments, format);
    text_vformat(text, sizeof text, format, arguments);
    va_end(arguments);
    Action action;
    Error err;
    expect_success(action_parse(match_setup(match), text, &action, &err) &&
                       match_apply(match, &action, &err),
                   &err);
}

Match *bot_match(uint64_t seed, int actions)
{
    const Library library = source_library();
    Error err;
    Match *match = match_open(&library, "wine-and-dash", seed, &err);
    expect_success(match, &err);
    Random random = random_new(seed, 1);
    bots_play(match, &random, actions);
    return match;
}

static cJSON *parse_single_quoted(const char *text)
{
    char *copy = strdup(text);
    for (char *quote = strchr(copy, '\''); quote; quote = strchr(quote, '\'')) {
        *quote = '"';
    }
    cJSON *json = cJSON_Parse(copy);
    free(copy);
    assert_non_null(json);
    return json;
}

void json_edit(cJSON *json, const char *path, const char *value)
{
    char key[NAME_SIZE];
    const size_t length = strcspn(path, "/");
    TEXT_FORMAT(key, "%.*s", (int)length, path);
    cJSON *member = cJSON_IsArray(json) ? cJSON_GetArrayItem(json, (int)strtol(key, NULL, 10))
                                        : cJSON_GetObjectItemCaseSensitive(json, key);
    if (path[length]) {
        assert_non_null(member);
        json_edit(member, path + length + 1, value);
    } else if (cJSON_IsArray(json) && member && value) {
        cJSON_ReplaceItemViaPointer(json, member, parse_single_quoted(value));
    } else {
        cJSON_Delete(cJSON_DetachItemViaPointer(json, member));
        if (value) {
            assert_true(cJSON_AddItemToObject(json, key, parse_single_quoted(value)));
        }
    }
}
