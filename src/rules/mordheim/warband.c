#include "rules/mordheim/warband.h"

#include "base/text.h"
#include "rules/mordheim/codex.h"

/* M-WB-1 */
enum { USUAL_GOLD = 500, USUAL_GROUP = 5 };

static bool read_abilities(const Codex *codex, const Json *list, AbilityKind kind,
                           const Ability *abilities[TYPE_MAX_RULES], int *count, Error *err)
{
    bool read = !list->item || json_array(list, 0, TYPE_MAX_RULES, err);
    for (JsonWalk at = json_walk(list); read && json_next(&at);) {
        read = codex_read_ability(codex, &at.json, kind, &abilities[(*count)++], err);
    }
    return read;
}

static bool read_schooling(const Codex *codex, const Json *json, Schooling *schooling, Error *err)
{
    const Json rules = json_get(json, "rules");
    return read_abilities(codex, &rules, ABILITY_RULE, schooling->rules, &schooling->rule_count,
                          err) &&
           codex_read_skill_lists(codex, json, "skills", &schooling->skill_lists, err);
}

/* M-WB-11: the type names one of its warband's "lists", or else carries nothing. */
static bool read_list(const Codex *codex, const Json *band, const Json *json, WarriorType *type,
                      Error *err)
{
    char name[KEY_SIZE] = "";
    if (!json_optional_text(json, "list", name, sizeof name, err)) {
        return false;
    }
    const Json lists = json_get(band, "lists");
    const Json list = json_get(&lists, name);
    bool read = !name[0] || json_array(&list, 0, CODEX_MAX_ITEMS, err);
    for (JsonWalk at = json_walk(&list); read && json_next(&at);) {
        const Item *item = NULL;
        read = codex_read_item(codex, &at.json, &item, err);
        if (read) {
            type->may_carry[item->plain] = true;
        }
    }
    return read;
}

static bool read_lore(const Codex *codex, const Json *json, WarriorType *type, Error *err)
{
    char key[KEY_SIZE] = "";
    if (!json_optional_text(json, "lore", key, sizeof key, err)) {
        return false;
    }
    type->lore = codex_find_lore(codex, key);
    return type->lore || !key[0] || json_fail(json, err, "There is no lore \"%s\".", key);
}

/* What the types of the rule data and those of a force have in common. `band` may be absent. */
static bool read_nature(const Codex *codex, const Json *band, const Json *json, WarriorType *type,
                        Error *err)
{
    int rank = RANK_HENCHMAN;
    int race = RACE_HUMAN;
    type->most = WARBAND_MAX_WARRIORS;
    type->group_most = USUAL_GROUP;
    const bool read =
        json_required_text(json, "name", type->name, sizeof type->name, err) &&
        json_optional_text(json, "icon", type->icon, sizeof type->icon, err) &&
        json_optional_name(json, "rank", RANK_NAMES, RANK_COUNT, &rank, err) &&
        json_optional_name(band, "race", RACE_NAMES, RACE_COUNT, &race, err) &&
        json_optional_name(json, "race", RACE_NAMES, RACE_COUNT, &race, err) &&
        json_optional_int(json, "cost", 0, COST_MOST, &type->cost, err) &&
        json_optional_int(json, "most", 1, WARBAND_MAX_WARRIORS, &type->most, err) &&
        trait_read_list(band, "traits", &type->makeup.traits, err) &&
        makeup_read(json, &type->makeup, err) &&
        (json_has(json, "profile") || json_fail(json, err, "It has no \"profile\".")) &&
        read_schooling(codex, json, &type->schooling, err) && read_lore(codex, json, type, err);
    type->rank = (Rank)rank;
    type->race = (Race)race;
    return read;
}

static bool read_type(const Codex *codex, const Json *band, const Json *json, WarriorType *type,
                      Error *err)
{
    static const char *const keys[] = {
        "name",   "icon",  "rank", "cost",   "most", "group",     "experience",         "profile",
        "traits", "rules", "list", "skills", "lore", "mutations", "pairs_holy_weapons", "race"};
    static const char *const mutabilities[] = {"none", "may", "must"};
    int mutations = MUTATIONS_NONE;
    const bool read =
        json_object(json, keys, COUNT_OF(keys), err) && read_nature(codex, band, json, type, err) &&
        json_optional_int(json, "group", 1, WARBAND_MAX_WARRIORS, &type->group_most, err) &&
        json_optional_name(json, "mutations", mutabilities, COUNT_OF(mutabilities), &mutations,
                           err) &&
        json_optional_bool(json, "pairs_holy_weapons", &type->pairs_holy_weapons, err) &&
        read_list(codex, band, json, type, err);
    type->mutations = (Mutability)mutations;
    return read;
}

bool warband_read_custom_type(const Codex *codex, const JsonWalk *at, WarriorType *type, Error *err)
{
    static const char *const keys[] = {"name",   "rank", "cost", "profile", "experience", "traits",
                                       "skills", "most", "race", "icon",    "lore"};
    const Json no_band = json_root(NULL, "");
    TEXT_COPY(type->key, at->key);
    type->custom = type->pairs_holy_weapons = true;
    type->mutations = MUTATIONS_MAY;
    if (!type->key[0] || !text_equal(type->key, at->key)) {
        return json_fail(&at->json, err, "A type's key is from 1 to %d bytes long.", KEY_SIZE - 1);
    }
    return json_object(&at->json, keys, COUNT_OF(keys), err) &&
           read_nature(codex, &no_band, &at->json, type, err);
}

void warband_make_custom(const Codex *codex, Warband *warband)
{
    TEXT_COPY(warband->key, WARBAND_CUSTOM);
    TEXT_COPY(warband->name, "Custom warband");
    TEXT_COPY(warband->rule, "M-WB-1");
    warband->gold = USUAL_GOLD;
    warband->most = WARBAND_MAX_WARRIORS;
    for (int i = 0; i < codex->item_count; i++) {
        warband->prices[i] = codex->items[i].cost;
    }
}

const WarriorType *warband_leader_type(const Warband *warband)
{
    for (int i = 0; i < warband->type_count; i++) {
        if (warband->types[i].rank == RANK_LEADER) {
            return &warband->types[i];
        }
    }
    return NULL;
}

static bool read_origin(const Codex *codex, const Warband *warband, const Json *json,
                        Origin *origin, Error *err)
{
    static const char *const keys[] = {"name", "gold", "types"};
    static const char *const type_keys[] = {"rules", "skills"};
    const char *names[WARBAND_MAX_TYPES];
    for (int i = 0; i < warband->type_count; i++) {
        names[i] = warband->types[i].key;
    }
    const Json types = json_get(json, "types");
    origin->gold = warband->gold;
    bool read = json_object(json, keys, COUNT_OF(keys), err) &&
                json_required_text(json, "name", origin->name, sizeof origin->name, err) &&
                json_optional_int(json, "gold", 1, 10000, &origin->gold, err) &&
                json_object(&types, names, warband->type_count, err);
    for (int i = 0; read && i < warband->type_count; i++) {
        const Json type = json_get(&types, names[i]);
        read = !type.item || (json_object(&type, type_keys, COUNT_OF(type_keys), err) &&
                              read_schooling(codex, &type, &origin->schoolings[i], err));
    }
    return read;
}

static bool read_members(const Codex *codex, const Json *json, Warband *warband, Error *err)
{
    const Json types = json_get(json, "types");
    const Json origins = json_get(json, "origins");
    bool read =
        json_object(&types, NULL, 0, err) && (!origins.item || json_object(&origins, NULL, 0, err));
    for (JsonWalk at = json_walk(&types); read && json_next(&at);) {
        if (!codex_check_room(&at.json, warband->type_count, WARBAND_MAX_TYPES, err)) {
            return false;
        }
        WarriorType *type = &warband->types[warband->type_count++];
        TEXT_COPY(type->key, at.key);
        read = read_type(codex, json, &at.json, type, err);
    }
    for (JsonWalk at = json_walk(&origins); read && json_next(&at);) {
        if (!codex_check_room(&at.json, warband->origin_count, WARBAND_MAX_ORIGINS, err)) {
            return false;
        }
        Origin *origin = &warband->origins[warband->origin_count++];
        TEXT_COPY(origin->key, at.key);
        read = read_origin(codex, warband, &at.json, origin, err);
    }
    return read;
}

static bool read_warband(const Codex *codex, const Json *json, Warband *warband, Error *err)
{
    static const char *const keys[] = {"name",  "rule",  "most",    "traits",        "prices",
                                       "lists", "types", "origins", "barred_skills", "race"};
    const Json prices = json_get(json, "prices");
    const Json barred = json_get(json, "barred_skills");
    warband->gold = USUAL_GOLD;
    warband->most = WARBAND_MAX_WARRIORS;
    bool read =
        json_object(json, keys, COUNT_OF(keys), err) &&
        json_optional_text(json, "name", warband->name, sizeof warband->name, err) &&
        json_optional_text(json, "rule", warband->rule, sizeof warband->rule, err) &&
        json_optional_int(json, "most", 1, WARBAND_MAX_WARRIORS, &warband->most, err) &&
        read_abilities(codex, &barred, ABILITY_SKILL, warband->barred, &warband->barred_count, err);
    for (int i = 0; read && i < codex->item_count; i++) {
        warband->prices[i] = codex->items[i].cost;
        read = json_optional_int(&prices, codex->items[i].key, 0, 1000, &warband->prices[i], err);
    }
    return read && read_members(codex, json, warband, err);
}

bool warband_read_all(Codex *codex, const Json *entries, Error *err)
{
    bool read = json_object(entries, NULL, 0, err);
    for (JsonWalk at = json_walk(entries); read && json_next(&at);) {
        if (!codex_check_room(&at.json, codex->warband_count, CODEX_MAX_WARBANDS, err)) {
            return false;
        }
        Warband *warband = &codex->warbands[codex->warband_count++];
        TEXT_COPY(warband->key, at.key);
        TEXT_COPY(warband->name, at.key);
        read = read_warband(codex, &at.json, warband, err);
    }
    return read;
}
