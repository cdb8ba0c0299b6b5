/* Turns a test's shorthand for terrain and warbands into the documents of a game.
 *
 * Besides the words that warbands.h lists, a warrior may have *skill, %mutation and @spell.
 * "as=ghoul" makes him just as that type is, and "band=undead" or "origin=reikland" sets the
 * force's. */
#include <stdlib.h>
#include <string.h>

#include "support/warbands.h"

#include "base/text.h"
#include "store/library.h"

static void apply_setting(cJSON *warrior, const char *name, int value)
{
    static const char *const columns[] = {"M", "WS", "BS", "S", "T", "W", "I", "A", "Ld"};
    if (text_equal(name, "XP")) {
        cJSON_DeleteItemFromObject(warrior, "experience");
        cJSON_AddNumberToObject(warrior, "experience", value);
    } else if (text_equal(name, "henchmen")) {
        if (cJSON_HasObjectItem(warrior, "profile")) {
            cJSON_ReplaceItemInObject(warrior, "type", cJSON_CreateString("warrior"));
        }
        cJSON *members = cJSON_AddArrayToObject(warrior, "members");
        for (int i = 0; i < value; i++) {
            cJSON_AddItemToArray(members, cJSON_CreateString("Henchman"));
        }
    } else {
        const int column = text_find_name(name, columns, COUNT_OF(columns));
        assert_true(column >= 0);
        cJSON_SetNumberValue(cJSON_GetArrayItem(cJSON_GetObjectItem(warrior, "profile"), column),
                             value);
    }
}

static void apply_name(cJSON *force, cJSON *warrior, const char *name, const char *value)
{
    const bool is_type = text_equal(name, "as");
    const char *key = text_equal(name, "band") ? "warband" : name;
    cJSON *object = is_type ? warrior : force;
    cJSON_DeleteItemFromObject(object, is_type ? "type" : key);
    if (text_equal(name, "band")) {
        cJSON_DeleteItemFromObject(force, "origin");
    }
    cJSON_AddStringToObject(object, is_type ? "type" : key, value);
    if (is_type) {
        cJSON_DeleteItemFromObject(warrior, "profile");
        cJSON_DeleteItemFromObject(warrior, "experience");
    }
}

static void add_word(cJSON *warrior, const char *word)
{
    static const char signs[] = "+*%@";
    static const char *const lists[] = {"traits", "skills", "mutations", "spells"};
    const char *sign = strchr(signs, word[0]);
    const char *key = sign ? lists[sign - signs] : "equipment";
    cJSON *list = cJSON_GetObjectItem(warrior, key);
    cJSON_AddItemToArray(list ? list : cJSON_AddArrayToObject(warrior, key),
                         cJSON_CreateString(sign ? word + 1 : word));
}

static cJSON *warrior_from(cJSON *force, char *words, int index)
{
    static const int profile[] = {4, 3, 3, 3, 3, 1, 3, 1, 7};
    char name[NAME_SIZE];
    TEXT_FORMAT(name, "Warrior %d", index + 1);
    cJSON *warrior = cJSON_CreateObject();
    cJSON_AddStringToObject(warrior, "name", name);
    cJSON_AddStringToObject(warrior, "type", index == 0 ? "captain" : "champion");
    cJSON_AddNumberToObject(warrior, "experience", 0);
    cJSON_AddItemToObject(warrior, "profile", cJSON_CreateIntArray(profile, COUNT_OF(profile)));
    char *rest = NULL;
    for (char *word = strtok_r(words, " ", &rest); word; word = strtok_r(NULL, " ", &rest)) {
        char *equals = strchr(word, '=');
        if (!equals) {
            add_word(warrior, word);
            continue;
        }
        *equals = '\0';
        if (equals[1] > '9') {
            apply_name(force, warrior, word, equals + 1);
        } else {
            apply_setting(warrior, word, (int)strtol(equals + 1, NULL, 10));
        }
    }
    return warrior;
}

static void replace_warband(Document *force, const char *warband)
{
    char text[1024];
    TEXT_COPY(text, warband);
    cJSON *warriors = cJSON_CreateArray();
    char *rest = NULL;
    for (char *words = strtok_r(text, ";", &rest); words; words = strtok_r(NULL, ";", &rest)) {
        cJSON_AddItemToArray(warriors,
                             warrior_from(force->json, words, cJSON_GetArraySize(warriors)));
    }
    cJSON_ReplaceItemInObject(force->json, "warriors", warriors);
}

static void replace_terrain(Document *scenario, const char *terrain)
{
    char text[2048];
    TEXT_FORMAT(text, "[%s]", terrain);
    for (char *quote = strchr(text, '\''); quote; quote = strchr(quote, '\'')) {
        *quote = '"';
    }
    cJSON *features = cJSON_Parse(text);
    assert_non_null(features);
    cJSON_ReplaceItemInObject(cJSON_GetObjectItem(scenario->json, "table"), "terrain", features);
}

Recipe stage_recipe(const char *terrain, const char *attackers, const char *defenders)
{
    const Library library = {.root = file_path("%s", SOURCE_ROOT)};
    Recipe recipe = {0};
    Error err;
    if (!library_recipe(&library, "wine-and-dash", &recipe, &err)) {
        fail_msg("%s", err.message);
    }
    if (terrain) {
        replace_terrain(&recipe.scenario, terrain);
    }
    if (attackers) {
        replace_warband(&recipe.forces[SIDE_FIRST], attackers);
    }
    if (defenders) {
        replace_warband(&recipe.forces[SIDE_SECOND], defenders);
    }
    return recipe;
}
