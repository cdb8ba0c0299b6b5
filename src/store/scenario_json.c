#include "store/scenario_json.h"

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
