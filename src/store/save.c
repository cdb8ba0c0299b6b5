#include "store/save.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "base/platform.h"
#include "core/action_text.h"
#include "store/event_json.h"
#include "store/field_json.h"
#include "store/game_json.h"

void save_free(Save *save)
{
    if (save) {
        recipe_free(&save->recipe);
        setup_free(save->setup);
        history_free(&save->history);
        free(save);
    }
}

Save *save_new(const Recipe *recipe, Error *err)
{
    Setup *setup = recipe_compile(recipe, err);
    if (!setup) {
        return NULL;
    }
    Save *save = memory_zeroed(1, sizeof *save);
    save->setup = setup;
    recipe_copy(recipe, &save->recipe);
    return save;
}

/* Reading. */

/* The document borrows its JSON. */
static Document embedded(const Json *json)
{
    return (Document){(cJSON *)json->item, file_path("%s", json->place)};
}

static Save *read_recipe(const Json *root, Error *err)
{
    const Json scenario = json_get(root, "scenario");
    const Json rule_data = json_get(root, "rule_data");
    const Json forces = json_get(root, "forces");
    Recipe borrowed = {.scenario = embedded(&scenario),
                       .rule_data = embedded(&rule_data),
                       .options = (cJSON *)json_get(root, "options").item};
    if (!json_object(&scenario, NULL, 0, err) || !json_object(&rule_data, NULL, 0, err)) {
        return NULL;
    }
    const ScenarioRules *rules = scenario_rules(&borrowed.scenario, err);
    if (!rules || !json_object(&forces, rules->side_keys, SIDE_SLOTS, err)) {
        return NULL;
    }
    FOR_EACH_SIDE (side) {
        const Json force = json_get(&forces, rules->side_keys[side]);
        if (!json_object(&force, NULL, 0, err)) {
            return NULL;
        }
        borrowed.forces[side] = embedded(&force);
    }
    return save_new(&borrowed, err);
}

static bool read_action(const Json *json, Save *save, Error *err)
{
    const char *text = "";
    Action action;
    if (!json_string(json, &text, err)) {
        return false;
    }
    if (!action_parse(save->setup, text, &action, err)) {
        json_name_place(json, err);
        return false;
    }
    history_add_action(&save->history, text);
    return true;
}

static bool read_event(const Json *json, Save *save, Error *err)
{
    return event_read(save->setup, json, event_log_add(&save->history.log), err);
}

static bool read_turn_start(const Json *json, Save *save, Error *err)
{
    static const char *const KEYS[] = {"actions", "events", "state"};
    History *history = &save->history;
    TurnStart *turn = history_add_turn(history);
    const Json state = json_get(json, "state");
    if (history->turn_count > 1) { /* it cannot come before the last one */
        turn->action_count = turn[-1].action_count;
        turn->event_count = turn[-1].event_count;
    }
    return json_object(json, KEYS, COUNT_OF(KEYS), err) &&
           json_optional_int(json, "actions", turn->action_count, history->action_count,
                             &turn->action_count, err) &&
           json_optional_int(json, "events", turn->event_count, history->log.count,
                             &turn->event_count, err) &&
           game_read(save->setup, &state, &turn->game, err);
}

static bool read_bot_seat(const Json *json, Save *save, Error *err)
{
    int side = SIDE_NONE;
    const bool read = json_name(json, save->setup->scenario->side_keys, SIDE_SLOTS, &side, err);
    save->bot_seats[side] = read;
    return read;
}

static bool read_list(const Json *root, const char *key, int most,
                      bool (*read_entry)(const Json *, Save *, Error *), Save *save, Error *err)
{
    const Json list = json_get(root, key);
    bool read = json_array(&list, 0, most, err);
    for (JsonWalk at = json_walk(&list); read && json_next(&at);) {
        read = read_entry(&at.json, save, err);
    }
    return read;
}

Save *save_from_document(const Document *document, Error *err)
{
    static const char *const KEYS[] = {"format",  "version",  "seed",        "options",
                                       "state",   "scenario", "forces",      "rule_data",
                                       "actions", "events",   "turn_starts", "bot_seats"};
    if (!document_expect(document, FORMAT_SAVE, err)) {
        return NULL;
    }
    const Json root = document_root(document);
    const Json state = json_get(&root, "state");
    Save *save = json_object(&root, KEYS, COUNT_OF(KEYS), err) ? read_recipe(&root, err) : NULL;
    if (save && big_number_read(&root, "seed", &save->seed, err) &&
        game_read(save->setup, &state, &save->game, err) &&
        (!json_has(&root, "bot_seats") ||
         read_list(&root, "bot_seats", 2, read_bot_seat, save, err)) &&
        read_list(&root, "actions", HISTORY_MAX_ACTIONS, read_action, save, err) &&
        read_list(&root, "events", HISTORY_MAX_EVENTS, read_event, save, err) &&
        read_list(&root, "turn_starts", HISTORY_MAX_TURNS, read_turn_start, save, err)) {
        return save;
    }
    save_free(save);
    if (err && err->code != ERR_LIMIT && err->code != ERR_NEWER) {
        err->code = ERR_BAD_INPUT;
        error_prefix(err, "This save is damaged");
    }
    document_blame(document, err);
    return NULL;
}

Save *save_read(const char *path, Error *err)
{
    Document document;
    Save *save = document_read(path, &document, err) ? save_from_document(&document, err) : NULL;
    document_free(&document);
    return save;
}

bool save_read_head(const char *path, Document *head)
{
    size_t size = 0;
    char *text = file_read(path, &size, NULL);
    char *seed = text ? strstr(text, "\n  \"seed\": ") : NULL;
    char *end = seed ? strstr(seed, ",\n") : NULL;
    if (end) {
        memcpy(end, "}", 2);
    }
    const bool read =
        end && document_parse(text, path, head, NULL) && document_expect(head, FORMAT_SAVE, NULL);
    free(text);
    return read;
}

/* Writing. Each member, and each entry of the long lists, takes one line: the file can be searched
 * and compared by line, and only one entry at a time is held as a tree. */

/* Deletes `json`. False if memory ran out. */
static bool put(FILE *out, const char *before, cJSON *json)
{
    char *text = cJSON_PrintUnformatted(json);
    const bool written = text && fputs(before, out) >= 0 && fputs(text, out) >= 0;
    cJSON_free(text);
    cJSON_Delete(json);
    return written;
}

static cJSON *head_json(const Save *save)
{
    const Setup *setup = save->setup;
    cJSON *head = document_begin(FORMAT_SAVE);
    cJSON_AddItemToObject(head, "seed", big_number_json(save->seed));
    cJSON *seats = NULL;
    FOR_EACH_SIDE (side) {
        if (save->bot_seats[side]) {
            seats = seats ? seats : cJSON_AddArrayToObject(head, "bot_seats");
            cJSON_AddItemToArray(seats, cJSON_CreateString(setup->sides[side].key));
        }
    }
    /* All of them, so that the game is not changed by a later release's defaults. */
    cJSON_AddItemToObject(head, "options", options_json(setup));
    cJSON_AddItemToObject(head, "state", game_json((State){setup, &save->game}));
    cJSON_AddItemReferenceToObject(head, "scenario", save->recipe.scenario.json);
    cJSON *forces = cJSON_AddObjectToObject(head, "forces");
    FOR_EACH_SIDE (side) {
        cJSON_AddItemReferenceToObject(forces, setup->sides[side].key,
                                       save->recipe.forces[side].json);
    }
    cJSON_AddItemReferenceToObject(head, "rule_data", save->recipe.rule_data.json);
    return head;
}

static cJSON *turn_start_json(const Setup *setup, const TurnStart *turn)
{
    cJSON *object = cJSON_CreateObject();
    cJSON_AddNumberToObject(object, "actions", turn->action_count);
    cJSON_AddNumberToObject(object, "events", turn->event_count);
    cJSON_AddItemToObject(object, "state", game_json((State){setup, &turn->game}));
    return object;
}

static const char *before_entry(int index)
{
    return index == 0 ? "\n    " : ",\n    ";
}

static bool put_save(FILE *out, const Save *save)
{
    bool written = true;
    cJSON *head = head_json(save);
    for (const char *before = "{"; head->child; before = ",") {
        fprintf(out, "%s\n  \"%s\": ", before, head->child->string);
        written &= put(out, "", cJSON_DetachItemViaPointer(head, head->child));
    }
    cJSON_Delete(head);

    const History *history = &save->history;
    fputs(",\n  \"actions\": [", out);
    const char *action = history->actions;
    for (int i = 0; i < history->action_count; i++, action += strlen(action) + 1) {
        written &= put(out, before_entry(i), cJSON_CreateString(action));
    }
    fputs("\n  ],\n  \"events\": [", out);
    for (int i = 0; i < history->log.count; i++) {
        written &= put(out, before_entry(i), event_json(save->setup, &history->log.events[i]));
    }
    fputs("\n  ],\n  \"turn_starts\": [", out);
    for (int i = 0; i < history->turn_count; i++) {
        written &= put(out, before_entry(i), turn_start_json(save->setup, &history->turns[i]));
    }
    fputs("\n  ]\n}\n", out);
    return written && !ferror(out);
}

bool save_write(const Save *save, const char *path, Error *err)
{
    Spool text;
    spool_open(&text);
    const bool filled = put_save(text.file, save);
    const bool closed = spool_close(&text);
    const bool fits = text.size <= FILE_MAX_BYTES &&
                      save->history.action_count <= HISTORY_MAX_ACTIONS &&
                      save->history.log.count <= HISTORY_MAX_EVENTS;
    const bool written =
        ((filled && closed) ||
         fail(err, ERR_IO, "%s: There is too little memory or temporary space to save.", path)) &&
        (fits ||
         fail(err, ERR_LIMIT,
              "%s: The game is too long to save. The limits are %d MB, %d actions and %d events.",
              path, FILE_MAX_MB, HISTORY_MAX_ACTIONS, HISTORY_MAX_EVENTS)) &&
        file_write(path, text.bytes, text.size, err);
    free(text.bytes);
    return written;
}
