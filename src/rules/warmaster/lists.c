#include "rules/warmaster/lists.h"

#include "base/text.h"
#include "core/force.h"
#include "rules/warmaster/lists_magic.h"

enum { USUAL_RANGE_CM = 30, FLYING_PACE_CM = 100 };

const char *const TROOP_KIND_NAMES[TROOP_KIND_COUNT] = {
    "infantry", "cavalry", "chariot", "monster",     "artillery",     "machine",
    "general",  "hero",    "wizard",  "skirmishers", "monster-mount", "chariot-mount"};

const char *const QUIRK_NAMES[QUIRK_COUNT] = {[QUIRK_FLIES] = "flies",
                                              [QUIRK_TERROR] = "terror",
                                              [QUIRK_ALL_ROUND] = "all-round",
                                              [QUIRK_PIERCING] = "piercing",
                                              [QUIRK_MARKSMEN] = "marksmen",
                                              [QUIRK_FANATIC] = "fanatic",
                                              [QUIRK_STEAM_DRIVEN] = "steam-driven",
                                              [QUIRK_STUPID] = "stupid",
                                              [QUIRK_REGENERATES] = "regenerates",
                                              [QUIRK_MAN_EATER] = "man-eater",
                                              [QUIRK_GOES_WILD] = "goes-wild",
                                              [QUIRK_HUMAN] = "human",
                                              [QUIRK_GREENSKIN] = "greenskin",
                                              [QUIRK_ADEPT] = "adept",
                                              [QUIRK_ALTAR] = "altar"};

const char *const ENGINE_NAMES[ENGINE_COUNT] = {"none", "cannon", "stone-thrower", "bolt-thrower",
                                                "volley-gun"};

/* W-MOV-1, W-CHR-1. A machine has no usual pace. */
static const int PACES_CM[TROOP_KIND_COUNT] = {
    [TROOP_INFANTRY] = 20,  [TROOP_CAVALRY] = 30, [TROOP_CHARIOT] = 30, [TROOP_MONSTER] = 20,
    [TROOP_ARTILLERY] = 10, [TROOP_GENERAL] = 60, [TROOP_HERO] = 60,    [TROOP_WIZARD] = 60};

static bool read_number(const Json *object, const char *key, int low, int high, int *out,
                        Error *err)
{
    const Json member = json_get(object, key);
    return json_int(&member, low, high, out, err);
}

static bool read_quirks(const Json *profile, bool quirks[QUIRK_COUNT], Error *err)
{
    const Json list = json_get(profile, "quirks");
    bool read = !list.item || json_array(&list, 0, QUIRK_COUNT, err);
    for (JsonWalk at = json_walk(&list); read && json_next(&at);) {
        int quirk = 0;
        read = json_name(&at.json, QUIRK_NAMES, QUIRK_COUNT, &quirk, err);
        quirks[quirk] = true;
    }
    return read;
}

static bool read_hurt(const Json *json, Profile *profile, Error *err)
{
    static const char *const KEYS[] = {"from_hits", "attacks", "shots", "hits"};
    const Json hurt = json_get(json, "hurt");
    return !hurt.item ||
           (json_object(&hurt, KEYS, COUNT_OF(KEYS), err) &&
            read_number(&hurt, "from_hits", 1, profile->hits - 1, &profile->hurt.from_hits, err) &&
            read_number(&hurt, "attacks", 0, MOST_ATTACKS, &profile->hurt.attacks, err) &&
            json_optional_int(&hurt, "shots", 0, MOST_ATTACKS, &profile->hurt.shots, err) &&
            read_number(&hurt, "hits", 1, profile->hits, &profile->hurt.hits, err));
}

/* The numbers that only its kind has. */
static bool read_body(const Json *json, Profile *profile, Error *err)
{
    if (troop_is_character(profile->kind)) {
        /* Some lists have a General who gives no orders, with Command 0. */
        return read_number(json, "command", 0, MOST_COMMAND_VALUE, &profile->command, err);
    }
    if (troop_is_mount(profile->kind)) {
        return true;
    }
    if (profile->kind == TROOP_SKIRMISHERS) {
        profile->stands = 1;
        return read_number(json, "hits", 1, MOST_HITS, &profile->hits, err);
    }
    return read_number(json, "hits", 1, MOST_HITS, &profile->hits, err) &&
           read_number(json, "stands", 1, UNIT_MAX_STANDS, &profile->stands, err) &&
           json_optional_int(json, "armour", 2, 6, &profile->armour, err) &&
           read_hurt(json, profile, err);
}

static bool read_lengths(const Json *json, Profile *profile, Error *err)
{
    const bool moves = troop_is_unit(profile->kind) || troop_is_character(profile->kind);
    int range = USUAL_RANGE_CM;
    int pace = moves && profile->quirks[QUIRK_FLIES] ? FLYING_PACE_CM : PACES_CM[profile->kind];
    const bool reads_pace = moves && (!pace || json_has(json, "pace"));
    const bool read = json_optional_int(json, "range", 1, LISTS_MOST_CM, &range, err) &&
                      (!reads_pace || read_number(json, "pace", 1, LISTS_MOST_CM, &pace, err));
    profile->range = range * LENGTH_CM;
    profile->pace = pace * LENGTH_CM;
    return read;
}

static bool read_terms(const Json *json, Profile *profile, Error *err)
{
    return read_number(json, "points", 0, LISTS_MOST_POINTS, &profile->points, err) &&
           json_optional_int(json, "least", 0, MOST_QUOTA, &profile->least, err) &&
           json_optional_int(json, "most", int_max(profile->least, 1), MOST_QUOTA, &profile->most,
                             err) &&
           json_optional_int(json, "most_in_army", 1, MOST_QUOTA, &profile->most_in_army, err) &&
           json_optional_text(json, "counts_as", profile->counts_as, sizeof profile->counts_as,
                              err);
}

static bool read_notes(const Json *json, Profile *profile, Error *err)
{
    const Json notes = json_get(json, "notes");
    const bool read = force_check_notes(json, err);
    for (JsonWalk at = json_walk(&notes); read && json_next(&at);) {
        TEXT_APPEND(profile->notes, "%s%s", at.index ? "; " : "", at.json.item->valuestring);
    }
    return read;
}

static bool read_takers(const Json *json, const char *const *names, int count, Profile *profile,
                        Error *err)
{
    const Json takers = json_get(json, "only_for");
    bool read = !takers.item || json_array(&takers, 0, LIST_MAX_PROFILES, err);
    for (JsonWalk at = json_walk(&takers); read && json_next(&at);) {
        int taker = 0;
        read = json_name(&at.json, names, count, &taker, err);
        profile->only_for |= 1U << (unsigned)taker;
    }
    return read;
}

static bool read_profile(const Json *json, Profile *profile, Error *err)
{
    static const char *const KEYS[] = {
        "name",   "kind",   "icon",  "attacks",  "shots",        "hits",      "armour", "command",
        "stands", "points", "least", "most",     "most_in_army", "counts_as", "range",  "pace",
        "engine", "quirks", "hurt",  "only_for", "number",       "notes"};
    int kind = 0, engine = ENGINE_NONE;
    const bool read =
        json_object(json, KEYS, COUNT_OF(KEYS), err) &&
        json_required_text(json, "name", profile->name, sizeof profile->name, err) &&
        json_required_text(json, "icon", profile->icon, sizeof profile->icon, err) &&
        json_required_name(json, "kind", TROOP_KIND_NAMES, TROOP_KIND_COUNT, &kind, err) &&
        json_optional_name(json, "engine", ENGINE_NAMES, ENGINE_COUNT, &engine, err) &&
        read_number(json, "attacks", 0, MOST_ATTACKS, &profile->attacks, err) &&
        json_optional_int(json, "shots", 0, MOST_ATTACKS, &profile->shots, err) &&
        read_quirks(json, profile->quirks, err);
    profile->kind = (TroopKind)kind;
    profile->engine = (Engine)engine;
    return read && read_body(json, profile, err) && read_lengths(json, profile, err) &&
           read_terms(json, profile, err) && read_notes(json, profile, err);
}

static bool read_profiles(const Json *json, ArmyList *list, Error *err)
{
    const char *names[LIST_MAX_PROFILES] = {0};
    bool has_general = false;
    int mounts = 0, others = 0;
    bool read = json_array(json, 1, LIST_MAX_PROFILES, err);
    for (JsonWalk at = json_walk(json); read && json_next(&at);) {
        Profile *profile = &list->profiles[list->profile_count++];
        read = read_profile(&at.json, profile, err) &&
               (text_find_name(profile->name, names, at.index) < 0 ||
                json_fail(&at.json, err, "The name \"%s\" is here twice.", profile->name));
        profile->number = troop_is_mount(profile->kind) ? mounts++ : others++;
        read = read && json_optional_int(&at.json, "number", 0, MOST_SELECTOR_NUMBER,
                                         &profile->number, err);
        names[at.index] = profile->name;
        has_general = has_general || profile->kind == TROOP_GENERAL;
    }
    /* Only now are all the names known. */
    for (JsonWalk at = json_walk(json); read && json_next(&at);) {
        int other = 0;
        read = json_optional_name(&at.json, "counts_as", names, list->profile_count, &other, err) &&
               read_takers(&at.json, names, list->profile_count, &list->profiles[at.index], err);
    }
    return read && (has_general || json_fail(json, err, "A list needs a general (W-ARM-1)."));
}

bool lists_read_army(const Json *json, ArmyList *list, Error *err)
{
    static const char *const KEYS[] = {"format",  "version", "system",   "name",
                                       "edition", "notes",   "profiles", "spells"};
    const Json profiles = json_get(json, "profiles");
    const Json spells = json_get(json, "spells");
    return json_object(json, KEYS, COUNT_OF(KEYS), err) &&
           json_required_text(json, "name", list->name, sizeof list->name, err) &&
           json_optional_text(json, "edition", list->edition, sizeof list->edition, err) &&
           force_check_notes(json, err) && read_profiles(&profiles, list, err) &&
           lists_read_spells(&spells, list, err);
}

bool lists_read(const Json *rule_data, Lists *lists, Error *err)
{
    static const char *const KEYS[] = {"format", "version", "system", "about", "armies", "items"};
    const Json armies = json_get(rule_data, "armies");
    const Json items = json_get(rule_data, "items");
    const char *names[LISTS_MAX_ARMIES] = {0};
    bool read = json_object(rule_data, KEYS, COUNT_OF(KEYS), err) &&
                json_array(&armies, 1, LISTS_MAX_ARMIES, err);
    for (JsonWalk at = json_walk(&armies); read && json_next(&at);) {
        ArmyList *list = &lists->armies[lists->army_count++];
        read = lists_read_army(&at.json, list, err) &&
               (text_find_name(list->name, names, at.index) < 0 ||
                json_fail(&at.json, err, "The army \"%s\" is here twice.", list->name));
        names[at.index] = list->name;
    }
    return read && lists_read_charms(&items, lists->charms, err);
}
