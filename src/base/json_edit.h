/* Looking into and changing JSON that has been checked already. Keys match as people type them. */
#pragma once

#include "base/json.h"

/* NULL if it is absent or null. It is as changeable as `object` is. */
cJSON *json_member(const cJSON *object, const char *key);
/* The member's value, or `otherwise` if it is absent or of another type. */
const char *json_text_or(const cJSON *object, const char *key, const char *otherwise);
int json_int_or(const cJSON *object, const char *key, int otherwise);

/* Each takes over `value`. */

/* Sets a member; or with NULL, removes it. */
void json_put(cJSON *object, const char *key, cJSON *value);
/* Adds to the end of a member that is a list, which is made if it is absent. */
void json_append(cJSON *object, const char *key, cJSON *value);
/* Adds to a list, at `index` or else at its end. */
void json_insert(cJSON *list, int index, cJSON *value);
