/* One change to a JSON document, such as a hand might make. */
#include "fuzz/readers/seeds.h"

#include <string.h>

#include "base/macros.h"

enum { LONGEST_TEXT = 900, MOST_COPIES = 64, MOST_COPIED_VALUES = 4000 };

/* A value, and an object or list that stands in a like place in the donor. */
typedef struct {
    cJSON *parent, *value;
    const cJSON *counterpart;
} Site;

static bool one_in(Random *random, int odds)
{
    return random_below(random, odds) == 0;
}

static cJSON *any_child(const cJSON *json, Random *random)
{
    return json && json->child
               ? cJSON_GetArrayItem(json, random_below(random, cJSON_GetArraySize(json)))
               : NULL;
}

static int count_values(const cJSON *json)
{
    int count = 1;
    for (const cJSON *child = json->child; child; child = child->next) {
        count += count_values(child);
    }
    return count;
}

/* Favours those that hold more, but not so much that a long list takes every change. */
static cJSON *weighty_child(const cJSON *json, Random *random)
{
    cJSON *chosen = NULL;
    int total = 0;
    for (cJSON *child = json->child; child; child = child->next) {
        const int weight = int_min(count_values(child), 16);
        total += weight;
        chosen = random_below(random, total) < weight ? child : chosen;
    }
    return chosen;
}

static Site any_site(cJSON *json, const cJSON *donor, Random *random)
{
    Site site = {json, weighty_child(json, random), donor};
    while (site.value && site.value->child && !one_in(random, 6)) {
        const cJSON *namesake =
            cJSON_GetObjectItemCaseSensitive(site.counterpart, site.value->string);
        const bool strays = !namesake || (site.parent != json && one_in(random, 8));
        site = (Site){site.value, weighty_child(site.value, random),
                      strays ? any_child(site.counterpart, random) : namesake};
    }
    return site;
}

/* A fair sample of the values of one type, or of only those that have `key`. */
typedef struct {
    int type;
    const char *key;
    int seen;
    const cJSON *chosen;
} Sample;

static void sample_values(const cJSON *json, Sample *sample, Random *random)
{
    for (const cJSON *child = json->child; child; child = child->next) {
        if (child->type == sample->type &&
            (!sample->key || (child->string && strcmp(child->string, sample->key) == 0)) &&
            one_in(random, ++sample->seen)) {
            sample->chosen = child;
        }
        sample_values(child, sample, random);
    }
}

static const cJSON *any_like(const cJSON *json, const cJSON *value, Random *random)
{
    Sample sample = {value->type, one_in(random, 3) ? NULL : value->string, 0, value};
    sample_values(json, &sample, random);
    return sample.chosen;
}

static double other_number(double number, Random *random)
{
    static const double EDGES[] = {0,   1,    -1,    0.01, 0.001, 0.5,        10,   12,
                                   20,  24,   30,    31,   32,    48,         60,   99,
                                   100, 180,  196,   255,  360,   500,        999,  1e3,
                                   1e4, 9999, 99999, 1e5,  -1e3,  2147483647, 1e18, 1e308};
    switch (random_below(random, 5)) {
    case 0:
        return number + random_below(random, 5) - 2;
    case 1:
        return number * random_between(random, 0, 2);
    case 2:
        return random_below(random, 11);
    default:
        return EDGES[random_below(random, COUNT_OF(EDGES))];
    }
}

static cJSON *odd_text(Random *random)
{
    static const char *const PARTS[] = {"x", "é", "用", " ", "%s", "-", "9", "\n", "{"};
    static const int LENGTHS[] = {0, 1, 15, 30, 31, 32, 60, 63, 64, 199, 200, 799, 800};
    const char *part = PARTS[random_below(random, COUNT_OF(PARTS))];
    const size_t length = (size_t)LENGTHS[random_below(random, COUNT_OF(LENGTHS))];
    char text[LONGEST_TEXT] = "";
    for (size_t used = 0; used < length; used += strlen(part)) {
        memcpy(text + used, part, strlen(part) + 1);
    }
    return cJSON_CreateString(text);
}

static cJSON *other_value(const cJSON *json, const cJSON *donor, const cJSON *value, Random *random)
{
    static const char *const STRANGERS[] = {"null", "true", "0", "\"a1\"", "[]", "{}", "[[]]"};
    if (one_in(random, 20)) {
        return cJSON_Parse(STRANGERS[random_below(random, COUNT_OF(STRANGERS))]);
    }
    if (cJSON_IsBool(value)) {
        return cJSON_CreateBool(cJSON_IsFalse(value));
    }
    if (cJSON_IsNumber(value) && !one_in(random, 5)) {
        return cJSON_CreateNumber(other_number(value->valuedouble, random));
    }
    if (cJSON_IsString(value) && one_in(random, 8)) {
        return odd_text(random);
    }
    /* Pieces are named by keys as well as by values. */
    const cJSON *keyed = any_like(json, &(cJSON){.type = cJSON_Object}, random);
    if (cJSON_IsString(value) && keyed->string && one_in(random, 3)) {
        return cJSON_CreateString(keyed->string);
    }
    return cJSON_Duplicate(any_like(one_in(random, 2) ? json : donor, value, random), true);
}

/* Takes over `value`. In a list it goes anywhere, and in an object in place of any namesake. */
static void put(cJSON *parent, const char *key, cJSON *value, Random *random)
{
    if (cJSON_IsArray(parent)) {
        const int moved = random_below(random, cJSON_GetArraySize(parent) + 1);
        const int first = cJSON_GetArraySize(parent) - moved;
        cJSON_AddItemToArray(parent, value);
        for (int i = 0; i < moved; i++) {
            cJSON_AddItemToArray(parent, cJSON_DetachItemFromArray(parent, first));
        }
        return;
    }
    cJSON *old = cJSON_GetObjectItemCaseSensitive(parent, key);
    cJSON_AddItemToObject(parent, key ? key : "", value);
    cJSON_Delete(cJSON_DetachItemViaPointer(parent, old));
}

static void replace(Site site, cJSON *value)
{
    if (cJSON_IsArray(site.parent)) {
        cJSON_ReplaceItemViaPointer(site.parent, site.value, value);
    } else {
        cJSON_ReplaceItemInObjectCaseSensitive(site.parent, site.value->string, value);
    }
}

/* A list grows, now and then past any limit. In an object, one member gets another's value. */
static void repeat(Site site, Random *random)
{
    const int most = int_clamp(MOST_COPIED_VALUES / count_values(site.value), 1, MOST_COPIES);
    const bool floods = cJSON_IsArray(site.parent) && one_in(random, 3);
    for (int left = floods ? 1 + random_below(random, most) : 1; left > 0; left--) {
        put(site.parent, any_child(site.parent, random)->string, cJSON_Duplicate(site.value, true),
            random);
    }
}

void mutate_json(cJSON *json, const cJSON *donor, Random *random)
{
    const Site site = any_site(json, donor, random);
    const int lot = random_below(random, 10);
    /* A file leaves out what is usual, so only a donor can show what else it might hold. */
    const cJSON *graft = any_child(site.counterpart, random);
    if (graft && (lot < 3 || !site.value)) {
        put(site.parent, graft->string, cJSON_Duplicate(graft, true), random);
    } else if (site.value && lot == 3) {
        repeat(site, random);
    } else if (site.value && lot <= 5) {
        cJSON_Delete(cJSON_DetachItemViaPointer(site.parent, site.value));
    } else if (site.value) {
        replace(site, other_value(json, donor, site.value, random));
    }
}
