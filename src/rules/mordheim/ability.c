#include "rules/mordheim/ability.h"

#include "base/text.h"
#include "rules/mordheim/codex.h"

static bool read_weapon(const Codex *codex, const Json *json, const Item **weapon, Error *err)
{
    return codex_read_item(codex, json, weapon, err) &&
           ((*weapon)->kind == ITEM_MELEE ||
            json_fail(json, err, "\"%s\" is not a melee weapon.", (*weapon)->key));
}

static bool read_limb(const Codex *codex, const Json *json, Limb *limb, Error *err)
{
    static const char *const keys[] = {"weapon", "holds"};
    const Json weapon = json_get(json, "weapon");
    const Json holds = json_get(json, "holds");
    bool read = json_object(json, keys, COUNT_OF(keys), err) &&
                read_weapon(codex, &weapon, &limb->weapon, err) &&
                (!holds.item || json_array(&holds, 0, LIMB_MAX_HOLDS, err));
    for (JsonWalk at = json_walk(&holds); read && json_next(&at);) {
        read = codex_read_item(codex, &at.json, &limb->holds[limb->hold_count++], err);
    }
    return read;
}

static bool read_knack(const Json *json, Ability *ability, Error *err)
{
    static const char *const keys[] = {"move", "hits", "strength"};
    Knack *knack = &ability->knack;
    *knack = (Knack){.by_choice = true, .strength = 1};
    ability->lasts = LASTS_TURN;
    return json_object(json, keys, COUNT_OF(keys), err) &&
           quantity_read(json, "move", &knack->move, err) &&
           quantity_read(json, "hits", &knack->hits, err) &&
           json_optional_int(json, "strength", 1, 10, &knack->strength, err);
}

static bool add(Codex *codex, const Json *json, Ability *ability, Error *err)
{
    if (codex_find_ability(codex, ability->key)) {
        return json_fail(json, err, "Something else is called \"%s\" already.", ability->key);
    }
    if (!codex_check_room(json, codex->ability_count, CODEX_MAX_ABILITIES, err) ||
        !trait_read_list(json, "traits", &ability->traits, err) ||
        !effects_read(json, &ability->effects, err)) {
        return false;
    }
    codex->abilities[codex->ability_count++] = *ability;
    return true;
}

static bool read_ability(const Codex *codex, const Json *json, Ability *ability, Error *err)
{
    static const char *const keys[] = {"name",    "rule",   "text",        "list",
                                       "lore",    "cost",   "leader_only", "traits",
                                       "effects", "weapon", "limb",        "by_choice"};
    const Json weapon = json_get(json, "weapon");
    const Json limb = json_get(json, "limb");
    const Json knack = json_get(json, "by_choice");
    return json_object(json, keys, COUNT_OF(keys), err) &&
           json_required_text(json, "name", ability->name, sizeof ability->name, err) &&
           json_required_text(json, "rule", ability->rule, sizeof ability->rule, err) &&
           json_required_text(json, "text", ability->text, sizeof ability->text, err) &&
           json_optional_text(json, "list", ability->list, sizeof ability->list, err) &&
           json_optional_text(json, "lore", ability->lore, sizeof ability->lore, err) &&
           json_optional_int(json, "cost", 0, 1000, &ability->cost, err) &&
           json_optional_bool(json, "leader_only", &ability->leader_only, err) &&
           (!weapon.item || read_weapon(codex, &weapon, &ability->weapon, err)) &&
           (!limb.item || read_limb(codex, &limb, &ability->limb, err)) &&
           (!knack.item || read_knack(&knack, ability, err));
}

bool ability_read_all(Codex *codex, const Json *entries, AbilityKind kind, Error *err)
{
    bool read = !entries->item || json_object(entries, NULL, 0, err);
    for (JsonWalk at = json_walk(entries); read && json_next(&at);) {
        Ability ability = {.kind = kind};
        TEXT_COPY(ability.key, at.key);
        read = read_ability(codex, &at.json, &ability, err) && add(codex, &at.json, &ability, err);
    }
    return read;
}

bool ability_read_enchantment(Codex *codex, const Json *json, Ability heading, Error *err)
{
    static const char *const keys[] = {"text", "lasts", "traits", "effects"};
    static const char *const lastings[LASTS_COUNT] = {
        "battle",         "turn",         "until-next-turn", "until-next-shooting",
        "while-standing", "while-willed", "until-it-fades",  "until-resisted"};
    int lasts = LASTS_BATTLE;
    const bool read = json_object(json, keys, COUNT_OF(keys), err) &&
                      json_required_text(json, "text", heading.text, sizeof heading.text, err) &&
                      json_optional_name(json, "lasts", lastings, LASTS_COUNT, &lasts, err);
    heading.lasts = (Lasting)lasts;
    return read && add(codex, json, &heading, err);
}
