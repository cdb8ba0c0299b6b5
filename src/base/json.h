/* Checked reading of parsed JSON. A `Json` knows where in its document it stands, so every failure
 * names the place: `warriors[2].equipment[1]: ...`. Keys and names match as people type them
 * (text_same_name). Failures have the code ERR_BAD_INPUT, or ERR_LIMIT for too many entries. */
#pragma once

#include <cJSON.h>
#include <stdbool.h>
#include <stddef.h>

#include "base/error.h"

typedef struct {
    const cJSON *item; /* NULL if the document has nothing there */
    char place[120];
} Json;

/* `name` opens every place below it, and may be empty. */
Json json_root(const cJSON *item, const char *name);
/* The member, which is absent if `object` lacks it, holds null there or is no object. */
Json json_get(const Json *object, const char *key);
bool json_has(const Json *object, const char *key);

/* Walks an array's elements or an object's members; nothing if `parent` is absent.
 *     for (JsonWalk at = json_walk(&list); json_next(&at);) { use(&at.json); } */
typedef struct {
    const Json *parent;
    const cJSON *next;
    Json json;
    const char *key; /* a member's key; NULL in an array */
    int index;
} JsonWalk;
JsonWalk json_walk(const Json *parent);
bool json_next(JsonWalk *walk);

/* Fails with "PLACE: sentence". */
#define json_fail(json, err, ...) \
    (error_set(err, ERR_BAD_INPUT, "", __VA_ARGS__), json_name_place(json, err), error_false())
void json_name_place(const Json *json, Error *err);
/* Fails with `There is no WHAT "NAME".` and the nearest of `names`. */
bool json_stranger(const Json *json, const char *what, const char *name, const char *const *names,
                   int count, Error *err);
/* For a key that is read before json_object has seen its object: fails if it is absent, and another
 * key looks like a misspelling of it. */
bool json_check_spelling(const Json *object, const char *key, Error *err);

/* Each of these fails if the value is absent, of another type or out of range, and then leaves
 * `out` as it was. */

/* An object with no key twice and none but `keys`; a stranger is reported with the nearest key.
 * With `keys` NULL any key will do. */
bool json_object(const Json *json, const char *const *keys, int count, Error *err);
bool json_array(const Json *json, int fewest, int most, Error *err);
bool json_bool(const Json *json, bool *out, Error *err);
bool json_int(const Json *json, int low, int high, int *out, Error *err);
bool json_number(const Json *json, double low, double high, double *out, Error *err);
/* Text of any length, which stays the document's. */
bool json_string(const Json *json, const char **out, Error *err);
/* A copy that fits `size`, with surrounding spaces dropped. */
bool json_text(const Json *json, char *out, size_t size, Error *err);
/* One of `names`, whose index goes in `out`; a stranger is reported with the nearest name. */
bool json_name(const Json *json, const char *const *names, int count, int *out, Error *err);

/* The same for a member that may be left out, in which case `out` keeps its default. */
bool json_optional_bool(const Json *object, const char *key, bool *out, Error *err);
bool json_optional_int(const Json *object, const char *key, int low, int high, int *out,
                       Error *err);
bool json_optional_number(const Json *object, const char *key, double low, double high, double *out,
                          Error *err);
bool json_optional_text(const Json *object, const char *key, char *out, size_t size, Error *err);
bool json_optional_name(const Json *object, const char *key, const char *const *names, int count,
                        int *out, Error *err);

/* The same for a member that must be there. The text must not be empty. */
bool json_required_text(const Json *object, const char *key, char *out, size_t size, Error *err);
bool json_required_name(const Json *object, const char *key, const char *const *names, int count,
                        int *out, Error *err);
