#include "import/warmaster/recruits.h"

#include "base/json_same.h"
#include "base/text.h"
#include "rules/warmaster/army_entry.h"

bool recruits_add(Recruits *recruits, const Profile *profile, Error *err)
{
    const bool is_unit = troop_is_unit(profile->kind);
    const int most = is_unit ? ARMY_MAX_UNITS : ARMY_MAX_CHARACTERS;
    int *count = is_unit ? &recruits->units : &recruits->characters;
    if (*count == most) {
        return fail(err, ERR_LIMIT, "An army holds at most %d %s.", most,
                    is_unit ? "units" : "characters");
    }
    if (profile->kind == TROOP_GENERAL && recruits->has_general) {
        return fail(err, ERR_BAD_INPUT, "An army has only one General (W-ARM-1).");
    }
    ++*count;
    recruits->has_general = recruits->has_general || profile->kind == TROOP_GENERAL;
    recruits->all[recruits->count++] = (Recruit){{.profile = profile}, cJSON_CreateObject()};
    return true;
}

static bool take(Enlisted *one, const Lists *lists, const ArmyList *list, Upgrade upgrade)
{
    const Profile *profile = upgrade.profile;
    if (!profile) {
        const bool may =
            !one->charm && army_may_bear(one->profile->kind, lists->charms[upgrade.charm].bearer);
        one->charm = may ? upgrade.charm : one->charm;
        return may;
    }
    const Profile **place = &one->profile;
    bool may = text_same_name(profile->counts_as, one->profile->name);
    if (troop_is_mount(profile->kind)) {
        place = &one->mount;
        may = !one->mount && army_may_ride(one->profile, profile);
    } else if (profile->kind == TROOP_SKIRMISHERS) {
        place = &one->skirmishers;
        may = !one->skirmishers && army_skirmishers(list, one->profile) == profile;
    } else {
        may = may && profile->kind == one->profile->kind;
    }
    *place = may ? profile : *place;
    return may;
}

Recruit *recruits_upgrade(Recruits *recruits, Intake among, const Lists *lists,
                          const ArmyList *list, Upgrade upgrade)
{
    for (int i = 0; upgrade.charm && i < recruits->count; i++) {
        if (recruits->all[i].enlisted.charm == upgrade.charm) {
            return NULL;
        }
    }
    /* First among those that the list means it for. */
    for (int anyone = 0; anyone < 2; anyone++) {
        for (Recruit *one = recruits->all + among.first; one < recruits->all + among.end; one++) {
            const bool meant =
                !upgrade.profile || list_allows(list, one->enlisted.profile, upgrade.profile);
            if ((anyone || meant) && take(&one->enlisted, lists, list, upgrade)) {
                return one;
            }
        }
    }
    return NULL;
}

int recruits_points(const Recruits *recruits, const Lists *lists)
{
    int points = 0;
    for (int i = 0; i < recruits->count; i++) {
        const Enlisted *one = &recruits->all[i].enlisted;
        points += one->profile->points + (one->mount ? one->mount->points : 0) +
                  (one->skirmishers ? one->skirmishers->points : 0) +
                  (one->charm ? army_charm_price(&lists->charms[one->charm], one->profile) : 0);
    }
    return points;
}

static bool are_alike(const Recruit *a, const Recruit *b)
{
    return a->enlisted.profile == b->enlisted.profile && a->enlisted.mount == b->enlisted.mount &&
           a->enlisted.skirmishers == b->enlisted.skirmishers &&
           a->enlisted.charm == b->enlisted.charm && json_same(a->entry, b->entry);
}

static cJSON *write_entry(const Recruit *recruit, int count, const Lists *lists)
{
    const Enlisted *one = &recruit->enlisted;
    cJSON *entry = cJSON_CreateObject();
    cJSON_AddStringToObject(entry, "type", one->profile->name);
    json_put(entry, "count", count > 1 ? cJSON_CreateNumber(count) : NULL);
    json_put(entry, "mount", one->mount ? cJSON_CreateString(one->mount->name) : NULL);
    json_put(entry, "skirmishers", one->skirmishers ? cJSON_CreateTrue() : NULL);
    json_put(entry, "item", one->charm ? cJSON_CreateString(lists->charms[one->charm].name) : NULL);
    json_put(entry, "notes", cJSON_Duplicate(json_member(recruit->entry, "notes"), true));
    return entry;
}

void recruits_write(const Recruits *recruits, const Lists *lists, cJSON *force)
{
    cJSON *characters = cJSON_AddArrayToObject(force, "characters");
    cJSON *units = cJSON_AddArrayToObject(force, "units");
    for (int first = 0, end = 0; first < recruits->count; first = end) {
        const Recruit *recruit = &recruits->all[first];
        while (end < recruits->count && are_alike(recruit, &recruits->all[end])) {
            end++;
        }
        cJSON_AddItemToArray(troop_is_unit(recruit->enlisted.profile->kind) ? units : characters,
                             write_entry(recruit, end - first, lists));
    }
}

void recruits_free(Recruits *recruits)
{
    while (recruits->count) {
        cJSON_Delete(recruits->all[--recruits->count].entry);
    }
}
