#include "import/warmaster/definition_profile.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

#include "base/json_edit.h"
#include "base/text.h"
#include "rules/warmaster/profile_form.h"

/* A definition gives no machine's pace, except in prose. */
enum { MACHINE_PACE_CM = 20 };

bool definition_kind(const Json *entry, bool is_upgrade, TroopKind *kind)
{
    static const char *const MOUNTS[] = {"Monstrous Mount", "Special Mount", "Chariot Mount"};
    const char *type = json_text_or(entry->item, "type", "");
    if (is_upgrade) {
        *kind = text_same_name(type, "Chariot Mount") ? TROOP_CHARIOT_MOUNT : TROOP_MONSTER_MOUNT;
        return text_find_name(type, MOUNTS, COUNT_OF(MOUNTS)) >= 0;
    }
    const int index = text_find_name(type, TROOP_KIND_NAMES, TROOP_WIZARD + 1);
    if (json_text_or(entry->item, "size", "")[0] == '+') {
        *kind = TROOP_SKIRMISHERS;
        return index == TROOP_INFANTRY;
    }
    *kind = (TroopKind)int_max(index, 0);
    return index >= 0;
}

/* A member as text, whether it is written as text or as a number. */
static Word written(const Json *json)
{
    Word word = {""};
    if (cJSON_IsNumber(json->item)) {
        TEXT_FORMAT(word.text, "%g", json->item->valuedouble);
    } else if (json->item) {
        TEXT_COPY(word.text, cJSON_IsString(json->item) ? json->item->valuestring : "?");
    }
    return word;
}

static void note(cJSON *profile, const char *what, const char *value)
{
    char text[LINE_SIZE];
    TEXT_FORMAT(text, "%s %s", what, value);
    json_append(profile, "notes", cJSON_CreateString(text));
}

typedef struct {
    const char *theirs, *ours;
    int low, high;
    int otherwise;    /* if it is absent or no number; NONE leaves it out, NEEDED fails */
    const char *unit; /* what may follow the number */
} Number;

enum { NONE = -1, NEEDED = -2 };

/* Anything more than a number, such as "2D6" or "8-4-2", is kept as a note. */
static bool put_number(const Json *json, const char *text, Number number, cJSON *profile,
                       Error *err)
{
    const char *digits = text + strspn(text, "+ ");
    char *rest = NULL;
    const long value =
        isdigit((unsigned char)*digits) ? strtol(digits, &rest, 10) : number.otherwise;
    const bool blank = text_same_name(text, "") ||
                       (rest && value == 0 && number.otherwise == NONE && number.low > 0);
    if (value == NEEDED) {
        return json_fail(json, err, "This needs a number.");
    }
    const int kept = value < number.low    ? number.low
                     : value > number.high ? number.high
                                           : (int)value;
    if (!blank && (!rest || kept != value || (*rest && !text_same_name(rest, number.unit)))) {
        note(profile, number.theirs, text);
    }
    if (value != NONE && !(blank && number.otherwise == NONE)) {
        cJSON_AddNumberToObject(profile, number.ours, kept);
    }
    return true;
}

static bool put_numbers(const Json *entry, const Number *numbers, int count, cJSON *profile,
                        Error *err)
{
    bool read = true;
    for (int i = 0; read && i < count; i++) {
        const Json json = json_get(entry, numbers[i].theirs);
        read = put_number(&json, written(&json).text, numbers[i], profile, err);
    }
    return read;
}

/* "3/1" */
static bool put_attacks(const Json *entry, cJSON *profile, Error *err)
{
    const Json json = json_get(entry, "attack");
    Word attacks = written(&json);
    char *slash = strchr(attacks.text, '/');
    if (slash) {
        *slash = 0;
    }
    return put_number(&json, attacks.text, (Number){"attacks", "attacks", 0, MOST_ATTACKS, 0, ""},
                      profile, err) &&
           put_number(&json, slash ? slash + 1 : "",
                      (Number){"shots", "shots", 1, MOST_ATTACKS, NONE, ""}, profile, err);
}

bool definition_numbers(const Json *entry, TroopKind kind, cJSON *profile, Error *err)
{
    static const Number ANY[] = {{"points", "points", 0, LISTS_MOST_POINTS, NEEDED, ""},
                                 {"range", "range", 1, LISTS_MOST_CM, NONE, "cm"},
                                 {"min", "least", 1, MOST_QUOTA, NONE, ""},
                                 {"max", "most", 1, MOST_QUOTA, NONE, ""},
                                 {"armyMax", "most_in_army", 1, MOST_QUOTA, NONE, ""},
                                 {"order", "number", 0, MOST_SELECTOR_NUMBER, NONE, ""}};
    /* Skirmishers have only the first. */
    static const Number UNIT[] = {{"hits", "hits", 1, MOST_HITS, 1, ""},
                                  {"armour", "armour", 2, 6, NONE, "+"},
                                  {"size", "stands", 1, UNIT_MAX_STANDS, 1, ""}};
    static const Number COMMAND = {"command", "command", 0, MOST_COMMAND_VALUE, 0, ""};
    const int of_unit = troop_is_unit(kind) ? COUNT_OF(UNIT) : kind == TROOP_SKIRMISHERS;
    const Json least = json_get(entry, "armyMin");
    cJSON_AddStringToObject(profile, "kind", TROOP_KIND_NAMES[kind]);
    const bool read = put_attacks(entry, profile, err) &&
                      put_numbers(entry, UNIT, of_unit, profile, err) &&
                      put_numbers(entry, &COMMAND, troop_is_character(kind), profile, err) &&
                      put_numbers(entry, ANY, COUNT_OF(ANY), profile, err);
    cJSON_AddStringToObject(profile, "icon",
                            profile_usual_icon(kind, json_member(profile, "shots") != NULL));
    if (kind == TROOP_MACHINE) {
        cJSON_AddNumberToObject(profile, "pace", MACHINE_PACE_CM);
        note(profile, "its own", "pace");
    }
    if (least.item && kind != TROOP_GENERAL) {
        note(profile, "least in an army:", written(&least).text);
    }
    if (cJSON_IsTrue(json_member(entry->item, "noCount")) && troop_is_unit(kind)) {
        note(profile, "no part of", "the break point");
    }
    return read;
}
