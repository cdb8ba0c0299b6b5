#include "rules/mordheim/codex.h"

#include <stdlib.h>

#include "base/text.h"

int codex_find_item(const Codex *codex, const char *key)
{
    for (int i = 0; i < codex->item_count; i++) {
        if (text_same_name(codex->items[i].key, key)) {
            return i;
        }
    }
    return -1;
}

bool codex_read_item(const Codex *codex, const Json *json, int *index, Error *err)
{
    const char *keys[CODEX_MAX_ITEMS];
    for (int i = 0; i < codex->item_count; i++) {
        keys[i] = codex->items[i].key;
    }
    return json_name(json, keys, codex->item_count, index, err);
}

static bool check_room(const Json *json, int count, int capacity, Error *err)
{
    return count < capacity ||
           json_fail(json, err, "There is room for only %d of these.", capacity);
}

static bool read_equipment(Codex *codex, const Json *equipment, Error *err)
{
    if (!json_object(equipment, NULL, 0, err)) {
        return false;
    }
    for (JsonWalk at = json_walk(equipment); json_next(&at);) {
        if (!check_room(&at.json, codex->item_count, CODEX_MAX_ITEMS, err) ||
            !item_read(&at.json, at.key, &codex->items[codex->item_count++], err)) {
            return false;
        }
    }
    static const char *const unarmed[] = {CODEX_FIST, CODEX_NATURAL_WEAPONS};
    for (int i = 0; i < COUNT_OF(unarmed); i++) {
        const int index = codex_find_item(codex, unarmed[i]);
        if (index < 0 || codex->items[index].kind != ITEM_MELEE) {
            return json_fail(equipment, err, "The melee weapon \"%s\" is missing.", unarmed[i]);
        }
    }
    return true;
}

/* M-WPN-15: adds a version in this metal of each plain melee weapon that can be bought. */
static bool read_metal(Codex *codex, int plain_count, const JsonWalk *metal, Error *err)
{
    static const char *const keys[] = {"name", "cost_times", "piercing", "initiative"};
    Item bonus = {.cost = 1};
    if (!json_object(&metal->json, keys, COUNT_OF(keys), err) ||
        !json_optional_text(&metal->json, "name", bonus.name, sizeof bonus.name, err) ||
        !json_optional_int(&metal->json, "cost_times", 1, 10, &bonus.cost, err) ||
        !json_optional_int(&metal->json, "piercing", 0, 3, &bonus.piercing, err) ||
        !json_optional_int(&metal->json, "initiative", 0, 3, &bonus.initiative, err)) {
        return false;
    }
    for (int i = 0; i < plain_count; i++) {
        const Item plain = codex->items[i];
        if (plain.kind != ITEM_MELEE || plain.cost == 0) {
            continue;
        }
        if (!check_room(&metal->json, codex->item_count, CODEX_MAX_ITEMS, err)) {
            return false;
        }
        Item *item = &codex->items[codex->item_count++];
        *item = plain;
        TEXT_FORMAT(item->key, "%s-%s", metal->key, plain.key);
        TEXT_FORMAT(item->name, "%s %s", bonus.name, plain.name);
        item->cost *= bonus.cost;
        item->piercing += bonus.piercing;
        item->initiative += bonus.initiative;
        item->traits &= ~((TraitSet)1 << ITEM_FIRST_FREE);
    }
    return true;
}

static bool read_type(const Json *json, Sheet *type, Error *err)
{
    static const char *const keys[] = {"name", "rank", "cost", "experience", "profile", "traits"};
    static const char *const ranks[] = {"henchman", "hero", "leader"};
    int rank = RANK_HENCHMAN;
    const bool read = json_object(json, keys, COUNT_OF(keys), err) &&
                      json_required_text(json, "name", type->type, sizeof type->type, err) &&
                      json_optional_name(json, "rank", ranks, COUNT_OF(ranks), &rank, err) &&
                      json_optional_int(json, "cost", 0, 1000, &type->cost, err) &&
                      sheet_read_abilities(json, type, err) &&
                      (json_has(json, "profile") || json_fail(json, err, "It has no \"profile\"."));
    type->rank = (Rank)rank;
    return read;
}

static bool read_warband(const Codex *codex, const Json *json, Warband *warband, Error *err)
{
    static const char *const keys[] = {"prices", "types"};
    const Json prices = json_get(json, "prices");
    const Json types = json_get(json, "types");
    if (!json_object(json, keys, COUNT_OF(keys), err) || !json_object(&types, NULL, 0, err)) {
        return false;
    }
    for (int i = 0; i < codex->item_count; i++) {
        warband->prices[i] = codex->items[i].cost;
        if (!json_optional_int(&prices, codex->items[i].key, 0, 1000, &warband->prices[i], err)) {
            return false;
        }
    }
    for (JsonWalk at = json_walk(&types); json_next(&at);) {
        if (!check_room(&at.json, warband->type_count, WARBAND_MAX_TYPES, err) ||
            !read_type(&at.json, &warband->types[warband->type_count], err)) {
            return false;
        }
        text_copy(warband->type_keys[warband->type_count++], KEY_SIZE, at.key);
    }
    return true;
}

bool codex_compile(Setup *setup, const Json *rule_data, Error *err)
{
    Codex *codex = calloc(1, sizeof *codex);
    setup->system_data = codex;
    if (!codex) {
        return fail(err, ERR_INTERNAL, "There is not enough memory for the rules.");
    }
    const Json equipment = json_get(rule_data, "equipment");
    const Json metals = json_get(rule_data, "metals");
    const Json warbands = json_get(rule_data, "warbands");
    if (!read_equipment(codex, &equipment, err) || !json_object(&metals, NULL, 0, err) ||
        !json_object(&warbands, NULL, 0, err)) {
        return false;
    }
    const int plain_count = codex->item_count;
    for (JsonWalk at = json_walk(&metals); json_next(&at);) {
        if (!read_metal(codex, plain_count, &at, err)) {
            return false;
        }
    }
    for (JsonWalk at = json_walk(&warbands); json_next(&at);) {
        if (!check_room(&at.json, codex->warband_count, CODEX_MAX_WARBANDS, err)) {
            return false;
        }
        Warband *warband = &codex->warbands[codex->warband_count++];
        TEXT_COPY(warband->key, at.key);
        if (!read_warband(codex, &at.json, warband, err)) {
            return false;
        }
    }
    return true;
}
