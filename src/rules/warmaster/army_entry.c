#include "rules/warmaster/army_entry.h"

#include "base/text.h"

enum { TOUGH_HITS = 4, LEAST_CHARACTER_BASE = 15 * LENGTH_MM };

/* The member `key` names one of the list's entries whose kind `fits`, each of which is a `noun`. */
static bool read_choice(const ArmyList *list, const Json *json, const char *key,
                        bool (*fits)(TroopKind), const char *noun, const Profile **choice,
                        Error *err)
{
    const char *names[LIST_MAX_PROFILES] = {0};
    char name[NAME_SIZE], what[LINE_SIZE];
    if (!json_required_text(json, key, name, sizeof name, err)) {
        return false;
    }
    for (int i = 0; i < list->profile_count; i++) {
        names[i] = fits(list->profiles[i].kind) ? list->profiles[i].name : NULL;
    }
    const int index = text_find_name(name, names, list->profile_count);
    if (index < 0) {
        const Json member = json_get(json, key);
        TEXT_FORMAT(what, "%s %s", list->name, noun);
        json_stranger(&member, what, name, names, list->profile_count, err);
        return false;
    }
    *choice = &list->profiles[index];
    return true;
}

bool army_may_bear(TroopKind kind, Bearer bearer)
{
    const bool ranks = kind == TROOP_INFANTRY || kind == TROOP_CAVALRY || kind == TROOP_CHARIOT;
    return bearer == BEARER_UNIT      ? ranks
           : bearer == BEARER_GENERAL ? kind == TROOP_GENERAL
           : bearer == BEARER_WIZARD  ? kind == TROOP_WIZARD
                                      : ranks || troop_is_character(kind);
}

int army_charm_price(const CharmInfo *charm, const Profile *bearer)
{
    if (charm->points_if_tough && bearer->hits >= TOUGH_HITS) {
        return charm->points_if_tough;
    }
    const int by_armour = charm->points_by_armour[bearer->armour];
    return by_armour ? by_armour : charm->points;
}

bool army_may_ride(const Profile *rider, const Profile *mount)
{
    return troop_is_character(rider->kind) &&
           (!mount->quirks[QUIRK_ALTAR] || rider->kind == TROOP_WIZARD);
}

/* The first that are meant for the unit, or else the first of all. */
static const Profile *find_skirmishers(const ArmyList *list, const Profile *unit)
{
    const Profile *found = NULL;
    for (const Profile *one = list->profiles; one < list->profiles + list->profile_count; one++) {
        if (one->kind == TROOP_SKIRMISHERS &&
            (!found || (!list_allows(list, unit, found) && list_allows(list, unit, one)))) {
            found = one;
        }
    }
    return found;
}

const Profile *army_skirmishers(const ArmyList *list, const Profile *unit)
{
    const bool has_room = unit->kind == TROOP_INFANTRY && !unit->quirks[QUIRK_FANATIC] &&
                          unit->stands < UNIT_MAX_STANDS;
    return has_room ? find_skirmishers(list, unit) : NULL;
}

/* Contact, support and passage are all measured in whole stands, so only characters may vary. */
BaseRange army_bases(const Profile *profile)
{
    if (troop_is_character(profile->kind)) {
        return (BaseRange){{CHARACTER_BASE, 0}, LEAST_CHARACTER_BASE, STAND_LONG};
    }
    return (BaseRange){.usual = profile->kind == TROOP_INFANTRY
                                    ? (Footprint){STAND_LONG, STAND_SHORT}
                                    : (Footprint){STAND_SHORT, STAND_LONG}};
}

static bool read_item(const Lists *lists, const Json *json, Enlisted *one, Error *err)
{
    static const char *const BEARERS[BEARER_COUNT] = {
        [BEARER_UNIT] = "infantry, cavalry or chariots",
        [BEARER_ANY] = "a character, infantry, cavalry or chariots",
        [BEARER_GENERAL] = "the General",
        [BEARER_WIZARD] = "a Wizard"};
    const Json item = json_get(json, "item");
    const char *names[CHARM_COUNT] = {0};
    int index = CHARM_NONE;
    if (!item.item) {
        return true;
    }
    for (Charm charm = CHARM_NONE + 1; charm < CHARM_COUNT; charm++) {
        names[charm] = lists->charms[charm].name;
    }
    if (!json_name(&item, names, CHARM_COUNT, &index, err)) {
        return false;
    }
    const CharmInfo *charm = &lists->charms[index];
    if (!army_may_bear(one->profile->kind, charm->bearer)) {
        return json_fail(&item, err, "Only %s may take the %s (W-MAG-3).", BEARERS[charm->bearer],
                         charm->name);
    }
    one->charm = (Charm)index;
    one->points += army_charm_price(charm, one->profile);
    return true;
}

static bool read_mount(const ArmyList *list, const Json *json, Enlisted *one, Error *err)
{
    const Json mount = json_get(json, "mount");
    if (!mount.item) {
        return true;
    }
    if (!read_choice(list, json, "mount", troop_is_mount, "mount", &one->mount, err)) {
        return false;
    }
    if (!army_may_ride(one->profile, one->mount)) {
        return json_fail(&mount, err, "Only a Wizard may ride the %s (W-ARM-1).", one->mount->name);
    }
    one->points += one->mount->points;
    return true;
}

static bool read_skirmishers(const ArmyList *list, const Json *json, Enlisted *one, Error *err)
{
    const Json member = json_get(json, "skirmishers");
    bool wanted = false;
    if (member.item && !json_bool(&member, &wanted, err)) {
        return false;
    }
    if (!wanted) {
        return true;
    }
    one->skirmishers = army_skirmishers(list, one->profile);
    if (!find_skirmishers(list, one->profile)) {
        return json_fail(&member, err, "The %s list has no skirmishers (W-ARM-4).", list->name);
    }
    if (!one->skirmishers) {
        return json_fail(&member, err, "%s cannot take skirmishers (W-ARM-4).", one->profile->name);
    }
    one->stand_count++;
    one->points += one->skirmishers->points;
    return true;
}

/* What characters and units share, once the type is known. */
static bool read_particulars(const Lists *lists, const Json *json, int most, ArmyEntry *entry,
                             Error *err)
{
    Enlisted *one = &entry->enlisted;
    one->points = one->profile->points;
    one->stand_count = one->profile->stands;
    TEXT_COPY(entry->name, one->profile->name);
    return (!json_has(json, "name") ||
            json_required_text(json, "name", entry->name, sizeof entry->name, err)) &&
           json_optional_int(json, "count", 1, most, &entry->count, err) &&
           read_item(lists, json, one, err);
}

bool army_read_character(const Lists *lists, const ArmyList *list, const Json *json,
                         ArmyEntry *entry, Error *err)
{
    static const char *const KEYS[] = {"type", "name", "count", "mount", "item", FORCE_ENTRY_KEYS};
    *entry = (ArmyEntry){.count = 1};
    return json_object(json, KEYS, COUNT_OF(KEYS), err) &&
           read_choice(list, json, "type", troop_is_character, "character",
                       &entry->enlisted.profile, err) &&
           read_particulars(lists, json, ARMY_MAX_CHARACTERS, entry, err) &&
           read_mount(list, json, &entry->enlisted, err);
}

bool army_read_unit(const Lists *lists, const ArmyList *list, const Json *json, ArmyEntry *entry,
                    Error *err)
{
    static const char *const KEYS[] = {"type", "name",        "count",
                                       "item", "skirmishers", FORCE_ENTRY_KEYS};
    *entry = (ArmyEntry){.count = 1};
    return json_object(json, KEYS, COUNT_OF(KEYS), err) &&
           read_choice(list, json, "type", troop_is_unit, "unit", &entry->enlisted.profile, err) &&
           read_particulars(lists, json, ARMY_MAX_UNITS, entry, err) &&
           read_skirmishers(list, json, &entry->enlisted, err);
}
