#include "store/scenario_json.h"

#include <stdio.h>
#include <stdlib.h>

#include "store/plan_json.h"
#include "store/recipe.h"
#include "store/table_json.h"

static void add_text(cJSON *object, const char *key, const char *text)
{
    if (text[0]) {
        cJSON_AddStringToObject(object, key, text);
    }
}

static void keep(const cJSON *old, const char *key, cJSON *scenario)
{
    const Json root = json_root(old, "");
    if (json_has(&root, key)) {
        cJSON_AddItemToObject(scenario, key, cJSON_Duplicate(json_get(&root, key).item, true));
    }
}

cJSON *scenario_json(const Setup *setup, const cJSON *old)
{
    cJSON *scenario = document_begin(FORMAT_SCENARIO);
    keep(old, "$schema", scenario);
    cJSON_AddStringToObject(scenario, "id", setup->id);
    cJSON_AddStringToObject(scenario, "title", setup->title);
    cJSON_AddStringToObject(scenario, "system", setup->system->module.id);
    cJSON_AddStringToObject(scenario, "rules", setup->scenario->module.id);
    add_text(scenario, "summary", setup->summary);
    cJSON *briefing = cJSON_AddArrayToObject(scenario, "briefing");
    for (int i = 0; i < setup->paragraph_count; i++) {
        cJSON *paragraph = cJSON_CreateObject();
        add_text(paragraph, "heading", setup->briefing[i].heading);
        add_text(paragraph, "text", setup->briefing[i].text);
        if (setup->briefing[i].screen_only) {
            cJSON_AddTrueToObject(paragraph, "screen_only");
        }
        cJSON_AddItemToArray(briefing, paragraph);
    }
    add_text(scenario, "credit", setup->credit);
    cJSON_AddItemToObject(scenario, "options", options_json(setup));
    keep(old, "forces", scenario);
    keep(old, "special", scenario);
    cJSON_AddItemToObject(scenario, "table", table_json(&setup->table));
    plan_write(setup, scenario);
    return scenario;
}

void scenario_put(cJSON *object, const char *key, cJSON *value)
{
    const Json root = json_root(object, "");
    cJSON *old = (cJSON *)json_get(&root, key).item;
    if (old) {
        cJSON_ReplaceItemInObjectCaseSensitive(object, old->string, value);
    } else {
        cJSON_AddItemToObject(object, key, value);
    }
}

static bool holds_an_object(const cJSON *json)
{
    for (const cJSON *child = json->child; child; child = child->next) {
        if (cJSON_IsObject(child) || holds_an_object(child)) {
            return true;
        }
    }
    return false;
}

static void print_value(FILE *out, const cJSON *json, int depth)
{
    if (!json->child) {
        char *text = cJSON_PrintUnformatted(json);
        fputs(text, out);
        cJSON_free(text);
        return;
    }
    const bool is_object = cJSON_IsObject(json), spread = holds_an_object(json);
    fputc(is_object ? '{' : '[', out);
    for (const cJSON *child = json->child; child; child = child->next) {
        if (spread) {
            fprintf(out, "\n%*s", 2 * depth + 2, "");
        }
        if (is_object) {
            print_value(out, &(cJSON){.type = cJSON_String, .valuestring = child->string}, 0);
            fputs(": ", out);
        }
        print_value(out, child, depth + 1);
        fputs(!child->next ? "" : spread ? "," : ", ", out);
    }
    if (spread) {
        fprintf(out, "\n%*s", 2 * depth, "");
    }
    fputc(is_object ? '}' : ']', out);
}

bool scenario_write(const cJSON *scenario, const char *path, Error *err)
{
    char *text = NULL;
    size_t size = 0;
    FILE *out = open_memstream(&text, &size);
    if (out) {
        print_value(out, scenario, 0);
        fputc('\n', out);
    }
    const bool written = ((out && fclose(out) == 0) ||
                          fail(err, ERR_IO, "%s: There is too little memory to save.", path)) &&
                         file_write(path, text, size, err);
    free(text);
    return written;
}
