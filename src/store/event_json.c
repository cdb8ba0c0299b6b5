#include "store/event_json.h"

#include <limits.h>
#include <string.h>

#include "base/text.h"
#include "core/game.h"
#include "store/field_json.h"

enum { ALWAYS_WRITTEN = 4, HIGHEST_FACE = 100 };

static const char *const MOTION_NAMES[] = {[MOTION_NONE] = "none",
                                           [MOTION_MOVE] = "move",
                                           [MOTION_SHOT] = "shot",
                                           [MOTION_FLASH] = "flash"};

static const Field EVENT_ROWS[] = {
    {ONE(Event, type), AS(FIELD_TEXT)},
    {ONE(Event, turn), AS_INT(0, GAME_MAX_TURN)},
    {ONE(Event, side), AS(FIELD_SIDE)},
    {ONE(Event, rule), AS(FIELD_TEXT)},
    {ONE(Event, secret_of), AS(FIELD_SIDE)},
    {ONE(Event, actor), AS(FIELD_PIECE)},
    {ONE(Event, target), AS(FIELD_PIECE)},
    {ONE(Event, party), AS(FIELD_PIECE_SET)},
    {ONE(Event, text), AS(FIELD_TEXT)},
    {ONE(Event, detail), AS(FIELD_TEXT)},
    {MANY(Event, dice, FIELD_ARRAY), AS_INT(1, HIGHEST_FACE)},
    {ONE(Event, motion), AS_NAME(MOTION_NAMES)},
    {ONE(Event, path), AS(FIELD_PATH)},
};
static const Fields EVENT_FIELDS = FIELDS_OF(EVENT_ROWS);
static const Fields OPTIONAL_FIELDS = {EVENT_ROWS + ALWAYS_WRITTEN,
                                       COUNT_OF(EVENT_ROWS) - ALWAYS_WRITTEN};

cJSON *event_json(const Setup *setup, const Event *event)
{
    cJSON *object = cJSON_CreateObject();
    cJSON_AddStringToObject(object, "type", event->type);
    cJSON_AddNumberToObject(object, "turn", event->turn);
    cJSON_AddItemToObject(object, "side", side_json(setup, event->side));
    cJSON_AddStringToObject(object, "rule", event->rule);
    for (int i = 0; i < event->value_count; i++) {
        const EventValue *value = &event->values[i];
        cJSON_AddItemToObject(object, value->key,
                              value->kind == VALUE_NUMBER ? cJSON_CreateNumber(value->number)
                              : value->kind == VALUE_BOOL ? cJSON_CreateBool(value->number)
                                                          : cJSON_CreateString(value->text));
    }
    fields_write(setup, &OPTIONAL_FIELDS, event, object);
    return object;
}

static bool is_field(const char *key)
{
    for (int i = 0; i < COUNT_OF(EVENT_ROWS); i++) {
        if (text_same_name(key, EVENT_ROWS[i].name)) {
            return true;
        }
    }
    return false;
}

static bool read_value(const JsonWalk *at, Event *event, Error *err)
{
    if (event->value_count == EVENT_MAX_VALUES || strlen(at->key) >= sizeof event->values[0].key) {
        return json_fail(&at->json, err, "An event has no room for this.");
    }
    EventValue *value = &event->values[event->value_count++];
    TEXT_COPY(value->key, at->key);
    if (cJSON_IsBool(at->json.item)) {
        value->kind = VALUE_BOOL;
        value->number = cJSON_IsTrue(at->json.item);
        return true;
    }
    if (cJSON_IsNumber(at->json.item)) {
        value->kind = VALUE_NUMBER;
        return json_int(&at->json, INT_MIN, INT_MAX, &value->number, err);
    }
    value->kind = VALUE_TEXT;
    return json_text(&at->json, value->text, sizeof value->text, err);
}

bool event_read(const Setup *setup, const Json *json, Event *event, Error *err)
{
    if (!json_object(json, NULL, 0, err)) {
        return false;
    }
    const char *value_keys[EVENT_MAX_VALUES];
    for (JsonWalk at = json_walk(json); json_next(&at);) {
        if (!is_field(at.key)) {
            if (!read_value(&at, event, err)) {
                return false;
            }
            value_keys[event->value_count - 1] = at.key;
        }
    }
    if (!fields_read(setup, &EVENT_FIELDS, json, value_keys, event->value_count, event, err)) {
        return false;
    }
    event->die_count = cJSON_GetArraySize(json_get(json, "dice").item);
    if (event->motion && event->path.count == 0) {
        return json_fail(json, err, "An event with a \"motion\" needs a \"path\".");
    }
    return event->type[0] || json_fail(json, err, "An event needs a \"type\".");
}
