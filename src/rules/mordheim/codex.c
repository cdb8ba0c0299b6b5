#include "rules/mordheim/codex.h"

#include <stdlib.h>

#include "base/text.h"

const Item *codex_find_item(const Codex *codex, const char *key)
{
    for (int i = 0; i < codex->item_count; i++) {
        if (text_same_name(codex->items[i].key, key)) {
            return &codex->items[i];
        }
    }
    return NULL;
}

const Ability *codex_find_ability(const Codex *codex, const char *key)
{
    for (int i = 0; i < codex->ability_count; i++) {
        if (text_equal(codex->abilities[i].key, key)) {
            return &codex->abilities[i];
        }
    }
    return NULL;
}

const Lore *codex_find_lore(const Codex *codex, const char *key)
{
    for (int i = 0; i < codex->lore_count; i++) {
        if (text_same_name(codex->lores[i].key, key)) {
            return &codex->lores[i];
        }
    }
    return NULL;
}

const Lore *codex_lore_of(const Codex *codex, const Spell *spell)
{
    for (int i = 0; i < codex->lore_count * LORE_SPELLS; i++) {
        if (&codex->lores[i / LORE_SPELLS].spells[i % LORE_SPELLS] == spell) {
            return &codex->lores[i / LORE_SPELLS];
        }
    }
    return NULL;
}

bool codex_read_item(const Codex *codex, const Json *json, const Item **item, Error *err)
{
    const char *keys[CODEX_MAX_ITEMS];
    for (int i = 0; i < codex->item_count; i++) {
        keys[i] = codex->items[i].key;
    }
    int index = 0;
    const bool read = json_name(json, keys, codex->item_count, &index, err);
    *item = &codex->items[index];
    return read;
}

bool codex_read_ability(const Codex *codex, const Json *json, AbilityKind kind,
                        const Ability **ability, Error *err)
{
    const char *keys[CODEX_MAX_ABILITIES];
    const Ability *found[CODEX_MAX_ABILITIES] = {0};
    int count = 0;
    for (int i = 0; i < codex->ability_count; i++) {
        if (codex->abilities[i].kind == kind) {
            found[count] = &codex->abilities[i];
            keys[count++] = codex->abilities[i].key;
        }
    }
    int index = 0;
    const bool read = json_name(json, keys, count, &index, err);
    *ability = found[index];
    return read;
}

bool codex_read_spell(const Codex *codex, const Json *json, const Spell **spell, Error *err)
{
    const char *keys[CODEX_MAX_LORES * LORE_SPELLS];
    for (int i = 0; i < codex->lore_count * LORE_SPELLS; i++) {
        keys[i] = codex->lores[i / LORE_SPELLS].spells[i % LORE_SPELLS].key;
    }
    int index = 0;
    const bool read = json_name(json, keys, codex->lore_count * LORE_SPELLS, &index, err);
    *spell = &codex->lores[index / LORE_SPELLS].spells[index % LORE_SPELLS];
    return read;
}

bool codex_read_skill_lists(const Codex *codex, const Json *object, const char *key,
                            TraitSet *lists, Error *err)
{
    return trait_read_set(object, key, codex->skill_lists, codex->skill_list_count, lists, err);
}

bool codex_check_room(const Json *json, int count, int capacity, Error *err)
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
        if (!codex_check_room(&at.json, codex->item_count, CODEX_MAX_ITEMS, err) ||
            !item_read(&at.json, at.key, &codex->items[codex->item_count], err)) {
            return false;
        }
        codex->items[codex->item_count].plain = codex->item_count;
        codex->item_count++;
    }
    static const char *const unarmed[] = {CODEX_FIST, CODEX_NATURAL_WEAPONS};
    for (int i = 0; i < COUNT_OF(unarmed); i++) {
        const Item *item = codex_find_item(codex, unarmed[i]);
        if (!item || item->kind != ITEM_MELEE) {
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
        if (!codex_check_room(&metal->json, codex->item_count, CODEX_MAX_ITEMS, err)) {
            return false;
        }
        Item *item = &codex->items[codex->item_count++];
        *item = plain;
        TEXT_FORMAT(item->key, "%s-%s", metal->key, plain.key);
        TEXT_FORMAT(item->name, "%s %s", bonus.name, plain.name);
        item->cost *= bonus.cost;
        item->piercing += bonus.piercing;
        item->initiative += bonus.initiative;
        item->traits &= ~trait_bit(ITEM_FIRST_FREE);
    }
    return true;
}

static bool gather_skill_lists(Codex *codex, const Json *skills, Error *err)
{
    for (int i = 0; i < codex->ability_count; i++) {
        const char *list = codex->abilities[i].list;
        if (!list[0] || text_find_name(list, codex->skill_lists, codex->skill_list_count) >= 0) {
            continue;
        }
        if (codex->skill_list_count == CODEX_MAX_SKILL_LISTS) {
            return json_fail(skills, err, "There is room for only %d lists of skills.",
                             CODEX_MAX_SKILL_LISTS);
        }
        codex->skill_lists[codex->skill_list_count++] = list;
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
    if (!read_equipment(codex, &equipment, err) || !json_object(&metals, NULL, 0, err)) {
        return false;
    }
    const int plain_count = codex->item_count;
    for (JsonWalk at = json_walk(&metals); json_next(&at);) {
        if (!read_metal(codex, plain_count, &at, err)) {
            return false;
        }
    }
    const Json rules = json_get(rule_data, "special_rules");
    const Json skills = json_get(rule_data, "skills");
    const Json mutations = json_get(rule_data, "mutations");
    const Json lores = json_get(rule_data, "lores");
    const Json warbands = json_get(rule_data, "warbands");
    return ability_read_all(codex, &rules, ABILITY_RULE, err) &&
           ability_read_all(codex, &skills, ABILITY_SKILL, err) &&
           gather_skill_lists(codex, &skills, err) &&
           ability_read_all(codex, &mutations, ABILITY_MUTATION, err) &&
           spell_read_lores(codex, &lores, err) && warband_read_all(codex, &warbands, err);
}
