#include "store/recipe.h"

#include <assert.h>
#include <ctype.h>
#include <limits.h>
#include <string.h>

#include "base/text.h"
#include "scenarios/catalogue.h"
#include "store/force_file.h"
#include "store/plan_json.h"
#include "store/record.h"
#include "store/table_json.h"

enum { CATALOGUE_MOST = 64 };

const RuleSystem *document_system(const Document *document, Error *err)
{
    const char *ids[CATALOGUE_MOST];
    int count = 0;
    for (; count < CATALOGUE_MOST && catalogue_system(count); count++) {
        ids[count] = catalogue_system(count)->module.id;
    }
    const Json root = document_root(document);
    int index = 0;
    if (!json_check_spelling(&root, "system", err) ||
        !json_required_name(&root, "system", ids, count, &index, err)) {
        document_blame(document, err);
        return NULL;
    }
    return catalogue_system(index);
}

const ScenarioRules *scenario_rules(const Document *scenario, Error *err)
{
    static const char *const KEYS[] = {
        "format", "version", "id",     "title", "system",  "rules", "summary", "briefing",
        "credit", "options", "forces", "table", "special", "notes", "pieces",  "$schema"};
    const Json root = document_root(scenario);
    if (!document_expect(scenario, FORMAT_SCENARIO, err) ||
        !(json_object(&root, KEYS, COUNT_OF(KEYS), err) || document_blame(scenario, err))) {
        return NULL;
    }
    const RuleSystem *system = document_system(scenario, err);
    if (!system) {
        return NULL;
    }
    const char *ids[CATALOGUE_MOST];
    int count = 0;
    for (; count < CATALOGUE_MOST && catalogue_scenario(count); count++) {
        const ScenarioRules *rules = catalogue_scenario(count);
        ids[count] = rules->system == system ? rules->module.id : NULL;
    }
    int index = 0;
    if (!json_required_name(&root, "rules", ids, count, &index, err)) {
        document_blame(scenario, err);
        return NULL;
    }
    return catalogue_scenario(index);
}

/* The options of both modules, at their usual values. Returns how many. */
static int declare_options(const ScenarioRules *rules, Option options[SETUP_MAX_OPTIONS])
{
    const RuleModule *modules[] = {&rules->system->module, &rules->module};
    int count = 0;
    for (int m = 0; m < COUNT_OF(modules); m++) {
        for (int i = 0; i < modules[m]->option_count && count < SETUP_MAX_OPTIONS; i++) {
            options[count++] = (Option){&modules[m]->options[i], modules[m]->options[i].usual};
        }
    }
    return count;
}

static bool read_option(const Json *json, Option *option, Error *err)
{
    const char *word = cJSON_GetStringValue(json->item);
    if (option->def->zero_is_off && word && text_same_name(word, "off")) {
        option->value = 0;
        return true;
    }
    if (option->def->words) {
        return json_name(json, option->def->words, option->def->high + 1, &option->value, err);
    }
    if (word) {
        return json_fail(json, err, "This must be a whole number from %d to %d%s, not \"%s\".",
                         option->def->low, option->def->high,
                         option->def->zero_is_off ? " or \"off\"" : "", word);
    }
    return json_int(json, option->def->low, option->def->high, &option->value, err);
}

static cJSON *option_json(Option option)
{
    return option.def->words ? cJSON_CreateString(option_text(option).text)
                             : cJSON_CreateNumber(option.value);
}

/* Changes the options that `json` names, if it is there. */
static bool read_options(const Json *json, Option *options, int count, Error *err)
{
    const char *keys[SETUP_MAX_OPTIONS];
    for (int i = 0; i < count; i++) {
        keys[i] = options[i].def->key;
    }
    if (json->item && !json_object(json, NULL, 0, err)) {
        return false;
    }
    for (JsonWalk at = json_walk(json); json_next(&at);) {
        const int index = text_find_name(at.key, keys, count);
        if (index < 0) {
            return json_stranger(json, "option", at.key, keys, count, err);
        }
        if (at.json.item && !read_option(&at.json, &options[index], err)) {
            return false;
        }
    }
    return true;
}

static bool read_briefing(const Json *root, Setup *setup, Error *err)
{
    static const char *const KEYS[] = {"heading", "text", "screen_only"};
    const Json briefing = json_get(root, "briefing");
    if (briefing.item && !json_array(&briefing, 0, BRIEFING_MAX_PARAGRAPHS, err)) {
        return false;
    }
    for (JsonWalk at = json_walk(&briefing); json_next(&at);) {
        Paragraph *paragraph = &setup->briefing[setup->paragraph_count++];
        if (!json_object(&at.json, KEYS, COUNT_OF(KEYS), err) ||
            !json_optional_bool(&at.json, "screen_only", &paragraph->screen_only, err) ||
            !json_optional_text(&at.json, "heading", paragraph->heading, sizeof paragraph->heading,
                                err) ||
            !json_required_text(&at.json, "text", paragraph->text, sizeof paragraph->text, err)) {
            return false;
        }
    }
    return true;
}

/* The id goes into the names of files, so it must be plain. */
static bool read_id(const Json *root, Setup *setup, Error *err)
{
    if (!json_required_text(root, "id", setup->id, sizeof setup->id, err)) {
        return false;
    }
    for (char *at = setup->id; *at; at++) {
        *at = (char)tolower((unsigned char)*at);
    }
    const Json id = json_get(root, "id");
    return !setup->id[strspn(setup->id, "abcdefghijklmnopqrstuvwxyz0123456789-_")] ||
           json_fail(&id, err,
                     "An id has only letters, digits and hyphens, as in \"wine-and-dash\".");
}

static bool read_scenario(const Document *scenario, Setup *setup, Error *err)
{
    const Json root = document_root(scenario);
    const Json table = json_get(&root, "table");
    const Json options = json_get(&root, "options");
    FOR_EACH_SIDE (side) {
        TEXT_COPY(setup->sides[side].key, setup->scenario->side_keys[side]);
    }
    setup->option_count = declare_options(setup->scenario, setup->options);
    return (read_id(&root, setup, err) &&
            json_required_text(&root, "title", setup->title, sizeof setup->title, err) &&
            json_optional_text(&root, "summary", setup->summary, sizeof setup->summary, err) &&
            json_optional_text(&root, "credit", setup->credit, sizeof setup->credit, err) &&
            read_briefing(&root, setup, err) && table_read(&table, &setup->table, err) &&
            plan_read_notes(&root, setup, err) &&
            read_options(&options, setup->options, setup->option_count, err)) ||
           document_blame(scenario, err);
}

static bool check_force_header(const Document *force, const RuleSystem *system, Error *err)
{
    const RuleSystem *its =
        document_expect(force, FORMAT_FORCE, err) ? document_system(force, err) : NULL;
    if (its && its != system) {
        error_set(err, ERR_BAD_INPUT, "", "This force is for %s, and the scenario for %s.",
                  its->title, system->title);
        return document_blame(force, err);
    }
    return its != NULL;
}

static bool add_force(const Document *force, Side side, Setup *setup, Error *err)
{
    const Json root = document_root(force);
    Record record = {0};
    const bool added = check_force_header(force, setup->system, err) &&
                       ((setup->system->add_force(setup, side, &root, err) &&
                         force_check_notes(&root, err) && record_read(&root, &record, err)) ||
                        document_blame(force, err));
    record_free(&record);
    return added;
}

static bool add_rule_data(const Document *rule_data, Setup *setup, Error *err)
{
    const Json root = document_root(rule_data);
    return !setup->system->compile || setup->system->compile(setup, &root, err) ||
           document_blame(rule_data, err);
}

static bool add_special_rules(const Document *scenario, Setup *setup, Error *err)
{
    const ScenarioRules *rules = setup->scenario;
    const Json root = document_root(scenario);
    const Json special = json_get(&root, "special");
    const bool read = rules->read_special
                          ? rules->read_special(setup, &special, err)
                          : !special.item || json_fail(&special, err, "The rules \"%s\" take none.",
                                                       rules->module.id);
    return (read && (!rules->compile || rules->compile(setup, err)) &&
            plan_read_pieces(&root, setup, err)) ||
           document_blame(scenario, err);
}

static bool compile(const Recipe *recipe, Setup *setup, Error *err)
{
    setup->scenario = scenario_rules(&recipe->scenario, err);
    if (!setup->scenario) {
        return false;
    }
    setup->system = setup->scenario->system;
    const Json options = json_root(recipe->options, "options");
    return read_scenario(&recipe->scenario, setup, err) &&
           read_options(&options, setup->options, setup->option_count, err) &&
           add_rule_data(&recipe->rule_data, setup, err) &&
           add_force(&recipe->forces[SIDE_FIRST], SIDE_FIRST, setup, err) &&
           add_force(&recipe->forces[SIDE_SECOND], SIDE_SECOND, setup, err) &&
           add_special_rules(&recipe->scenario, setup, err);
}

Setup *recipe_draft(const Recipe *recipe, Error *err)
{
    Setup *setup = setup_new();
    if (!compile(recipe, setup, err)) {
        setup_free(setup);
        return NULL;
    }
    if (setup->scenario->follow_plan) {
        setup->scenario->follow_plan(setup);
    }
    return setup;
}

void setup_survey(const Setup *setup, Terms *terms)
{
    terms->count = 0;
    terms_survey_table(&setup->table, terms);
    /* The rules take a sound table for granted. */
    if (terms->count == 0 && setup->scenario->survey) {
        setup->scenario->survey(setup, terms);
    }
}

Setup *recipe_compile(const Recipe *recipe, Error *err)
{
    Setup *setup = recipe_draft(recipe, err);
    if (!setup) {
        return NULL;
    }
    Terms terms;
    setup_survey(setup, &terms);
    if (!terms_enforce(&terms, err)) {
        document_blame(&recipe->scenario, err);
        setup_free(setup);
        return NULL;
    }
    const Term *strained = terms_find(&terms, TERM_STRAINED);
    if (strained) {
        TEXT_COPY(setup->notice, strained->text);
    }
    return setup;
}

cJSON *options_json(const Setup *setup)
{
    cJSON *options = cJSON_CreateObject();
    for (int i = 0; i < setup->option_count; i++) {
        cJSON_AddItemToObject(options, setup->options[i].def->key, option_json(setup->options[i]));
    }
    return options;
}

Setup *system_compile(const RuleSystem *system, const Document *rule_data, Error *err)
{
    Setup *setup = setup_new();
    setup->system = system;
    for (int i = 0; catalogue_scenario(i) && !setup->scenario; i++) {
        const ScenarioRules *rules = catalogue_scenario(i);
        setup->scenario = rules->system == system && rules->heeds_placements ? rules : NULL;
    }
    assert(setup->scenario && "every system has plain rules");
    TEXT_COPY(setup->sides[SIDE_FIRST].key, setup->scenario->side_keys[SIDE_FIRST]);
    setup->option_count = declare_options(setup->scenario, setup->options);
    if (!add_rule_data(rule_data, setup, err)) {
        setup_free(setup);
        return NULL;
    }
    return setup;
}

Setup *force_compile(const Document *force, const Document *rule_data, Error *err)
{
    const RuleSystem *system = document_system(force, err);
    Setup *setup = system ? system_compile(system, rule_data, err) : NULL;
    if (setup && !add_force(force, SIDE_FIRST, setup, err)) {
        setup_free(setup);
        return NULL;
    }
    return setup;
}

bool force_describe(const Document *force, const Document *rule_data, SideInfo *info, Error *err)
{
    Setup *setup = force_compile(force, rule_data, err);
    const bool valid = setup != NULL;
    if (valid) {
        *info = setup->sides[SIDE_FIRST];
    }
    setup_free(setup);
    return valid;
}

void recipe_copy(const Recipe *recipe, Recipe *copy)
{
    *copy = *recipe;
    copy->scenario.json = cJSON_Duplicate(recipe->scenario.json, true);
    copy->rule_data.json = cJSON_Duplicate(recipe->rule_data.json, true);
    FOR_EACH_SIDE (side) {
        copy->forces[side].json = cJSON_Duplicate(recipe->forces[side].json, true);
    }
    copy->options = cJSON_Duplicate(recipe->options, true);
}

void recipe_free(Recipe *recipe)
{
    document_free(&recipe->scenario);
    document_free(&recipe->rule_data);
    FOR_EACH_SIDE (side) {
        document_free(&recipe->forces[side]);
    }
    cJSON_Delete(recipe->options);
    recipe->options = NULL;
}

bool recipe_set_option(Recipe *recipe, const char *key, const char *value, Error *err)
{
    const ScenarioRules *rules = scenario_rules(&recipe->scenario, err);
    if (!rules) {
        return false;
    }
    /* What was typed is judged as if a file had said it. */
    cJSON *typed = cJSON_CreateObject();
    const bool negative = value[0] == '-';
    uint64_t number = 0;
    if (text_to_number(value + negative, INT_MAX, &number)) {
        cJSON_AddNumberToObject(typed, key, negative ? -(double)number : (double)number);
    } else {
        cJSON_AddStringToObject(typed, key, value);
    }
    Option options[SETUP_MAX_OPTIONS];
    const int count = declare_options(rules, options);
    const Json json = json_root(typed, "");
    const bool valid = read_options(&json, options, count, err);
    cJSON_Delete(typed);
    for (int i = 0; valid && i < count; i++) {
        if (text_same_name(key, options[i].def->key)) {
            recipe->options = recipe->options ? recipe->options : cJSON_CreateObject();
            cJSON_DeleteItemFromObject(recipe->options, options[i].def->key);
            cJSON_AddItemToObject(recipe->options, options[i].def->key, option_json(options[i]));
        }
    }
    return valid;
}

bool recipe_set_force(Recipe *recipe, Side side, const char *path, Error *err)
{
    const RuleSystem *system = document_system(&recipe->scenario, err);
    Document force = {0};
    SideInfo info;
    if (!system || !force_file_read(path, &force, err) ||
        !check_force_header(&force, system, err) ||
        !force_describe(&force, &recipe->rule_data, &info, err)) {
        document_free(&force);
        return false;
    }
    document_free(&recipe->forces[side]);
    recipe->forces[side] = force;
    return true;
}

void recipe_swap_sides(Recipe *recipe)
{
    const Document first = recipe->forces[SIDE_FIRST];
    recipe->forces[SIDE_FIRST] = recipe->forces[SIDE_SECOND];
    recipe->forces[SIDE_SECOND] = first;
}
