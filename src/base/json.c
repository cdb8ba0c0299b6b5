#include "base/json.h"

#include <ctype.h>
#include <math.h>
#include <string.h>

#include "base/json_edit.h"
#include "base/text.h"

/* Finding a repeated key compares every pair, so objects are kept small. */
enum { MOST_MEMBERS = 1000, NAME_TEXT_SIZE = 80 };

Json json_root(const cJSON *item, const char *name)
{
    Json json = {.item = cJSON_IsNull(item) ? NULL : item};
    TEXT_COPY(json.place, name);
    return json;
}

static Json member_at(const Json *object, const char *key, const cJSON *item)
{
    Json member = json_root(item, object->place);
    size_t used = strlen(member.place);
    if (used > 0 && used + 1 < sizeof member.place) {
        member.place[used++] = '.';
    }
    text_copy(member.place + used, sizeof member.place - used, key);
    return member;
}

Json json_get(const Json *object, const char *key)
{
    return member_at(object, key, json_member(object->item, key));
}

bool json_has(const Json *object, const char *key)
{
    return json_member(object->item, key) != NULL;
}

JsonWalk json_walk(const Json *parent)
{
    return (JsonWalk){
        .parent = parent, .next = parent->item ? parent->item->child : NULL, .index = -1};
}

bool json_next(JsonWalk *walk)
{
    const cJSON *item = walk->next;
    if (!item) {
        return false;
    }
    walk->next = item->next;
    walk->index++;
    if (cJSON_IsObject(walk->parent->item)) {
        walk->key = item->string;
        walk->json = member_at(walk->parent, item->string, item);
    } else {
        walk->json = json_root(item, walk->parent->place);
        TEXT_APPEND(walk->json.place, "[%d]", walk->index);
    }
    return true;
}

void json_name_place(const Json *json, Error *err)
{
    if (json->place[0]) {
        error_prefix(err, "%s", json->place);
    }
}

static const char *kind_of(const cJSON *item)
{
    return cJSON_IsObject(item)   ? "an object"
           : cJSON_IsArray(item)  ? "a list"
           : cJSON_IsString(item) ? "text in quotes"
           : cJSON_IsNumber(item) ? "a number"
                                  : "true or false";
}

static bool wrong_type(const Json *json, const char *wanted, Error *err)
{
    if (!json->item) {
        return json_fail(json, err, "This is missing. It must be %s.", wanted);
    }
    return json_fail(json, err, "This must be %s, not %s.", wanted, kind_of(json->item));
}

static bool within_limit(const Json *json, int most, Error *err)
{
    const int count = cJSON_GetArraySize(json->item);
    if (count > most) {
        error_set(err, ERR_LIMIT, "", "This has %d entries, and the limit is %d.", count, most);
        json_name_place(json, err);
    }
    return count <= most;
}

bool json_stranger(const Json *json, const char *what, const char *name, const char *const *names,
                   int count, Error *err)
{
    char shown[NAME_TEXT_SIZE];
    char message[ERROR_MESSAGE_SIZE];
    TEXT_COPY(shown, name);
    TEXT_FORMAT(message, "There is no %s \"%s\".", what, shown);
    text_suggest(message, sizeof message, shown, names, count);
    return json_fail(json, err, "%s", message);
}

bool json_check_spelling(const Json *object, const char *key, Error *err)
{
    const bool is_absent = cJSON_IsObject(object->item) && !json_has(object, key);
    for (JsonWalk at = json_walk(object); is_absent && json_next(&at);) {
        if (!text_same_name(at.key, key) && text_nearest_name(at.key, &key, 1)) {
            return json_stranger(object, "key", at.key, &key, 1, err);
        }
    }
    return true;
}

/* The same for keys that are the same name, since it takes in only their digits and letters. */
static uint32_t key_hash(const char *key)
{
    uint32_t hash = 0;
    for (const unsigned char *at = (const unsigned char *)key; *at; at++) {
        hash = *at < 0x80 && isalnum(*at) ? hash * 131 + (uint32_t)tolower(*at) : hash;
    }
    return hash;
}

bool json_object(const Json *json, const char *const *keys, int count, Error *err)
{
    if (!json->item || !cJSON_IsObject(json->item)) {
        return wrong_type(json, "an object, in { }", err);
    }
    if (!within_limit(json, MOST_MEMBERS, err)) {
        return false;
    }
    const char *met[MOST_MEMBERS];
    uint32_t hashes[MOST_MEMBERS];
    int index = 0;
    for (const cJSON *member = json->item->child; member; member = member->next, index++) {
        if (strnlen(member->string, NAME_TEXT_SIZE) == NAME_TEXT_SIZE ||
            (keys && text_find_name(member->string, keys, count) < 0)) {
            return json_stranger(json, "key", member->string, keys, keys ? count : 0, err);
        }
        met[index] = member->string;
        hashes[index] = key_hash(member->string);
        for (int i = 0; i < index; i++) {
            if (hashes[i] == hashes[index] && text_same_name(met[i], member->string)) {
                return json_fail(json, err, "The key \"%s\" is here twice.", member->string);
            }
        }
    }
    return true;
}

bool json_array(const Json *json, int fewest, int most, Error *err)
{
    if (!cJSON_IsArray(json->item)) {
        return wrong_type(json, "a list, in [ ]", err);
    }
    const int count = cJSON_GetArraySize(json->item);
    if (count < fewest) {
        return json_fail(json, err, "This needs %s%d %s, and has %d.",
                         fewest < most ? "at least " : "", fewest,
                         fewest == 1 ? "entry" : "entries", count);
    }
    return within_limit(json, most, err);
}

bool json_bool(const Json *json, bool *out, Error *err)
{
    if (!cJSON_IsBool(json->item)) {
        return wrong_type(json, "true or false", err);
    }
    *out = cJSON_IsTrue(json->item);
    return true;
}

bool json_number(const Json *json, double low, double high, double *out, Error *err)
{
    if (!json->item || !cJSON_IsNumber(json->item)) {
        return wrong_type(json, "a number", err);
    }
    const double value = json->item->valuedouble;
    if (!(value >= low && value <= high)) {
        return json_fail(json, err, "This must be from %.10g to %.10g, not %.10g.", low, high,
                         value);
    }
    *out = value;
    return true;
}

bool json_int(const Json *json, int low, int high, int *out, Error *err)
{
    double value = 0;
    if (!json_number(json, low, high, &value, err)) {
        return false;
    }
    if (value != floor(value)) {
        return json_fail(json, err, "This must be a whole number, not %.10g.", value);
    }
    *out = (int)value;
    return true;
}

bool json_string(const Json *json, const char **out, Error *err)
{
    const char *text = cJSON_GetStringValue(json->item);
    if (!text) {
        return wrong_type(json, "text in quotes", err);
    }
    for (const char *at = text; *at; at++) {
        if ((unsigned char)*at < ' ' && !isspace((unsigned char)*at)) {
            return json_fail(json, err, "This text holds the control character \\u%04x.",
                             (unsigned)*at);
        }
    }
    *out = text;
    return true;
}

bool json_text(const Json *json, char *out, size_t size, Error *err)
{
    const char *text = "";
    if (!json_string(json, &text, err)) {
        return false;
    }
    while (isspace((unsigned char)*text)) {
        text++;
    }
    size_t length = strlen(text);
    while (length > 0 && isspace((unsigned char)text[length - 1])) {
        length--;
    }
    if (length >= size) {
        return json_fail(json, err, "This text takes %zu bytes, and the limit is %zu.", length,
                         size - 1);
    }
    memcpy(out, text, length);
    out[length] = '\0';
    return true;
}

bool json_name(const Json *json, const char *const *names, int count, int *out, Error *err)
{
    char name[NAME_TEXT_SIZE];
    if (!json_text(json, name, sizeof name, err)) {
        return false;
    }
    const int index = text_find_name(name, names, count);
    if (index < 0) {
        return json_stranger(json, "choice", name, names, count, err);
    }
    *out = index;
    return true;
}

bool json_optional_bool(const Json *object, const char *key, bool *out, Error *err)
{
    const Json member = json_get(object, key);
    return !member.item || json_bool(&member, out, err);
}

bool json_optional_int(const Json *object, const char *key, int low, int high, int *out, Error *err)
{
    const Json member = json_get(object, key);
    return !member.item || json_int(&member, low, high, out, err);
}

bool json_optional_number(const Json *object, const char *key, double low, double high, double *out,
                          Error *err)
{
    const Json member = json_get(object, key);
    return !member.item || json_number(&member, low, high, out, err);
}

bool json_optional_text(const Json *object, const char *key, char *out, size_t size, Error *err)
{
    const Json member = json_get(object, key);
    return !member.item || json_text(&member, out, size, err);
}

bool json_optional_name(const Json *object, const char *key, const char *const *names, int count,
                        int *out, Error *err)
{
    const Json member = json_get(object, key);
    return !member.item || json_name(&member, names, count, out, err);
}

bool json_required_text(const Json *object, const char *key, char *out, size_t size, Error *err)
{
    const Json member = json_get(object, key);
    return json_text(&member, out, size, err) &&
           (out[0] || json_fail(&member, err, "This cannot be empty."));
}

bool json_required_name(const Json *object, const char *key, const char *const *names, int count,
                        int *out, Error *err)
{
    const Json member = json_get(object, key);
    return json_name(&member, names, count, out, err);
}
