#include "rules/mordheim/recruit.h"

#include "base/text.h"

static bool entry_has_name(const cJSON *entry, const char *name)
{
    bool found = text_equal(json_text_or(entry, "name", ""), name);
    const cJSON *member = NULL;
    cJSON_ArrayForEach (member, json_member(entry, "members")) {
        found = found || text_equal(member->valuestring, name);
    }
    return found;
}

static bool force_has_name(const cJSON *force, const char *name)
{
    bool found = false;
    const cJSON *entry = NULL;
    cJSON_ArrayForEach (entry, json_member(force, "warriors")) {
        found = found || entry_has_name(entry, name);
    }
    return found;
}

typedef enum { NAME_HERO, NAME_GROUP, NAME_MEMBER } NameKind;

/* "Champion 2", "Warrior group" or "Warrior 1". `entry` need not be in `force` yet. */
static cJSON *fresh_name(const WarriorType *type, NameKind kind, const cJSON *entry,
                         const cJSON *force)
{
    char stem[NAME_SIZE - sizeof " group 99"];
    char name[NAME_SIZE];
    TEXT_COPY(stem, type->name);
    int number = 0;
    do {
        TEXT_FORMAT(name, "%s%s", stem, kind == NAME_GROUP ? " group" : "");
        if (++number > 1 || kind == NAME_MEMBER) {
            TEXT_APPEND(name, " %d", number);
        }
    } while (force_has_name(force, name) || entry_has_name(entry, name));
    return cJSON_CreateString(name);
}

void recruit_resize(cJSON *entry, const WarriorType *type, const cJSON *force, int size)
{
    while (cJSON_GetArraySize(json_member(entry, "members")) < size) {
        json_append(entry, "members", fresh_name(type, NAME_MEMBER, entry, force));
    }
    while (cJSON_GetArraySize(json_member(entry, "members")) > size) {
        cJSON_DeleteItemFromArray(json_member(entry, "members"), size);
    }
}

cJSON *recruit_new(const Codex *codex, const WarriorType *type, const cJSON *force)
{
    const bool is_group = type->rank == RANK_HENCHMAN;
    cJSON *entry = cJSON_CreateObject();
    json_put(entry, "name", fresh_name(type, is_group ? NAME_GROUP : NAME_HERO, entry, force));
    json_put(entry, "type", cJSON_CreateString(type->key));
    recruit_resize(entry, type, force, is_group);
    const bool is_armed = !(type->makeup.traits & trait_bit(TRAIT_NATURAL_WEAPONS));
    for (int i = 0; is_armed && i < codex->item_count; i++) {
        if (item_has(&codex->items[i], ITEM_FIRST_FREE) && (type->custom || type->may_carry[i])) {
            json_append(entry, "equipment", cJSON_CreateString(codex->items[i].key));
        }
    }
    return entry;
}

cJSON *recruit_copy(const cJSON *entry, const WarriorType *type, const cJSON *force)
{
    const int size = cJSON_GetArraySize(json_member(entry, "members"));
    cJSON *copy = cJSON_Duplicate(entry, true);
    json_put(copy, "name", fresh_name(type, size ? NAME_GROUP : NAME_HERO, copy, force));
    recruit_resize(copy, type, force, 0);
    recruit_resize(copy, type, force, size);
    return copy;
}

void recruit_set_rank(cJSON *entry, const WarriorType *type, Rank rank)
{
    const cJSON *members = json_member(entry, "members");
    if (members && rank != RANK_HENCHMAN) {
        json_put(entry, "name", cJSON_Duplicate(members->child, false));
        json_put(entry, "members", NULL);
    }
    json_put(entry, "rank", rank == type->rank ? NULL : cJSON_CreateString(RANK_NAMES[rank]));
}

cJSON *recruit_profile(const Profile *profile)
{
    return cJSON_CreateIntArray(profile->values, CHARACTERISTIC_COUNT);
}

cJSON *recruit_custom_type(const char *name, Rank rank)
{
    static const Profile human = {.values = {4, 3, 3, 3, 3, 1, 3, 1, 7}};
    static const int costs[RANK_COUNT] = {
        [RANK_HENCHMAN] = 25, [RANK_HERO] = 35, [RANK_LEADER] = 60};
    cJSON *type = cJSON_CreateObject();
    cJSON_AddStringToObject(type, "name", name);
    cJSON_AddStringToObject(type, "rank", RANK_NAMES[rank]);
    cJSON_AddNumberToObject(type, "cost", costs[rank]);
    cJSON_AddItemToObject(type, "profile", recruit_profile(&human));
    return type;
}

static cJSON *add_starter(cJSON *starters, const Codex *codex, Banner banner,
                          const WarriorType *leader)
{
    cJSON *force = cJSON_CreateObject();
    cJSON_AddItemToArray(starters, force);
    cJSON_AddStringToObject(force, "name", banner_name(banner).text);
    cJSON_AddStringToObject(force, "warband", banner.warband->key);
    if (banner.origin) {
        cJSON_AddStringToObject(force, "origin", banner.origin->key);
    }
    json_append(force, "warriors", recruit_new(codex, leader, force));
    return force;
}

cJSON *recruit_starters(const Setup *setup, const cJSON *own_lists)
{
    (void)own_lists; /* a warband keeps its own types in its file */
    const Codex *codex = codex_of(setup);
    cJSON *starters = cJSON_CreateArray();
    for (int i = 0; i < codex->warband_count; i++) {
        const Warband *warband = &codex->warbands[i];
        const WarriorType *leader = warband_leader_type(warband);
        for (int j = 0; leader && j < int_max(warband->origin_count, 1); j++) {
            add_starter(starters, codex,
                        (Banner){warband, warband->origin_count ? &warband->origins[j] : NULL},
                        leader);
        }
    }
    Warband custom = {0};
    warband_make_custom(codex, &custom);
    const WarriorType leader = {
        .key = "leader", .name = "Leader", .custom = true, .rank = RANK_LEADER};
    cJSON *force = add_starter(starters, codex, (Banner){&custom, NULL}, &leader);
    json_put(cJSON_AddObjectToObject(force, "types"), leader.key,
             recruit_custom_type(leader.name, leader.rank));
    return starters;
}
