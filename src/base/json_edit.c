#include "base/json_edit.h"

#include "base/text.h"

/* Null or not. */
static cJSON *find(const cJSON *object, const char *key)
{
    cJSON *member = cJSON_IsObject(object) ? object->child : NULL;
    while (member && !text_same_name(member->string, key)) {
        member = member->next;
    }
    return member;
}

cJSON *json_member(const cJSON *object, const char *key)
{
    cJSON *member = find(object, key);
    return cJSON_IsNull(member) ? NULL : member;
}

const char *json_text_or(const cJSON *object, const char *key, const char *otherwise)
{
    const char *text = cJSON_GetStringValue(find(object, key));
    return text ? text : otherwise;
}

int json_int_or(const cJSON *object, const char *key, int otherwise)
{
    const cJSON *member = find(object, key);
    return member && cJSON_IsNumber(member) ? member->valueint : otherwise;
}

void json_put(cJSON *object, const char *key, cJSON *value)
{
    cJSON *old = find(object, key);
    if (old && value) {
        cJSON_ReplaceItemInObjectCaseSensitive(object, old->string, value);
    } else if (old) {
        cJSON_Delete(cJSON_DetachItemViaPointer(object, old));
    } else if (value) {
        cJSON_AddItemToObject(object, key, value);
    }
}

void json_append(cJSON *object, const char *key, cJSON *value)
{
    if (!json_member(object, key)) {
        json_put(object, key, cJSON_CreateArray());
    }
    cJSON_AddItemToArray(json_member(object, key), value);
}

/* Debian 12's cJSON_InsertItemInArray refuses any place but the ends. */
void json_insert(cJSON *list, int index, cJSON *value)
{
    const int count = cJSON_GetArraySize(list);
    cJSON_AddItemToArray(list, value);
    for (int i = index; i < count; i++) {
        cJSON_AddItemToArray(list, cJSON_DetachItemFromArray(list, index));
    }
}
