#include "rules/mordheim/item.h"

#include "base/text.h"

static const char *const KIND_NAMES[ITEM_KIND_COUNT] = {
    [ITEM_MELEE] = "melee",   [ITEM_MISSILE] = "missile", [ITEM_ARMOUR] = "armour",
    [ITEM_SHIELD] = "shield", [ITEM_BUCKLER] = "buckler", [ITEM_HELMET] = "helmet",
    [ITEM_GEAR] = "gear",     [ITEM_COATING] = "poison",
};

static const struct {
    const char *key;
    const char *meaning; /* NULL if a card need not say it */
} TRAITS[ITEM_TRAIT_COUNT] = {
    [ITEM_BANE] = {"bane", "a hit wounds the unholy, with no save"},
    [ITEM_BARE_HANDS] = {"bare-hands", NULL},
    [ITEM_BLACKPOWDER] = {"blackpowder", NULL},
    [ITEM_BLADE] = {"blade", NULL},
    [ITEM_BOW] = {"bow", NULL},
    [ITEM_CLAWS] = {"claws", NULL},
    [ITEM_CLIMB_BONUS] = {"climb-bonus", "+1 I to climb"},
    [ITEM_CLIMB_REROLL] = {"climb-reroll", "re-rolls a failed climb"},
    [ITEM_COATED] = {"coated", NULL},
    [ITEM_CONCUSSION] = {"concussion", "stuns on 2-4"},
    [ITEM_CROSSBOW] = {"crossbow", NULL},
    [ITEM_CUMBERSOME] = {"cumbersome", "-1 M with a shield"},
    [ITEM_FIRST_FREE] = {"first-free", NULL},
    [ITEM_HOLY] = {"holy", "+1 to wound the unholy"},
    [ITEM_KNIVES] = {"knives", NULL},
    [ITEM_LANTERN] = {"lantern", "spots the hidden 4\" farther"},
    [ITEM_LOBBED] = {"lobbed", "reaches twice S"},
    [ITEM_LONG_GUN] = {"long-gun", NULL},
    [ITEM_MOVE_OR_FIRE] = {"move-or-fire", "move or fire"},
    [ITEM_NO_BUCKLER] = {"no-buckler", NULL},
    [ITEM_NO_CRITICALS] = {"no-criticals", "no criticals"},
    [ITEM_NO_OTHER_WEAPONS] = {"no-other-weapons", NULL},
    [ITEM_NO_SECOND_WEAPON] = {"no-second-weapon", "no second weapon"},
    [ITEM_ONE_ATTACK] = {"one-attack", "one attack"},
    [ITEM_ONE_USE] = {"one-use", "once"},
    [ITEM_OPENING_SHOT] = {"opening-shot", "a shot as a melee opens"},
    [ITEM_PAIR] = {"pair", "+1 attack"},
    [ITEM_PARRY] = {"parry", "parry"},
    [ITEM_PARRY_AGAIN] = {"parry-again", "re-rolls the parry"},
    [ITEM_PICKS_TARGET] = {"picks-target", "any target"},
    [ITEM_PISTOL] = {"pistol", "also in a melee's first round"},
    [ITEM_POISON] = {"poison", "a 6 to hit wounds"},
    [ITEM_RELOAD] = {"reload", "every other turn"},
    [ITEM_SCATTER] = {"scatter", "once; hits all in a line"},
    [ITEM_STEALTHY] = {"stealthy", "may stay hidden"},
    [ITEM_STRIKES_FIRST] = {"strikes-first", "strikes first in the first round"},
    [ITEM_STRIKES_LAST] = {"strikes-last", "strikes last"},
    [ITEM_SUNDRY] = {"sundry", NULL},
    [ITEM_THROWN] = {"thrown", "no range or move penalty"},
    [ITEM_TIRING] = {"tiring", "bonus in the first round only"},
    [ITEM_TWICE] = {"twice", "may shoot twice at -1"},
    [ITEM_TWICE_WHEN_CLOSE] = {"twice-when-close", "twice at -1 if still and close"},
    [ITEM_TWO_HANDED] = {"two-handed", "two-handed"},
    [ITEM_UNPARRIED] = {"unparried", "cannot be parried"},
    [ITEM_WHIPCRACK] = {"whipcrack", "+1 attack charging or charged"},
};

bool item_read_traits(const Json *object, const char *key, TraitSet *traits, Error *err)
{
    const char *names[ITEM_TRAIT_COUNT];
    for (int i = 0; i < ITEM_TRAIT_COUNT; i++) {
        names[i] = TRAITS[i].key;
    }
    return trait_read_set(object, key, names, ITEM_TRAIT_COUNT, traits, err);
}

bool item_read(const Json *json, const char *key, Item *item, Error *err)
{
    static const char *const keys[] = {"name",     "kind",     "rule",         "icon",   "text",
                                       "cost",     "strength", "own_strength", "venom",  "piercing",
                                       "accuracy", "range",    "save",         "traits", "effects"};
    const Json kind = json_get(json, "kind");
    int kind_index = 0;
    int range = 0;
    *item = (Item){0};
    TEXT_COPY(item->key, key);
    const bool read =
        json_object(json, keys, COUNT_OF(keys), err) &&
        json_required_text(json, "name", item->name, sizeof item->name, err) &&
        json_name(&kind, &KIND_NAMES[ITEM_MELEE], ITEM_KIND_COUNT - 1, &kind_index, err) &&
        json_optional_text(json, "rule", item->rule, sizeof item->rule, err) &&
        json_optional_text(json, "icon", item->icon, sizeof item->icon, err) &&
        json_optional_int(json, "cost", 0, 1000, &item->cost, err) &&
        json_optional_int(json, "strength", -5, 10, &item->strength, err) &&
        json_optional_int(json, "piercing", -5, 5, &item->piercing, err) &&
        json_optional_int(json, "accuracy", -2, 2, &item->accuracy, err) &&
        json_optional_int(json, "range", 1, 100, &range, err) &&
        json_optional_int(json, "save", 2, 6, &item->save, err) &&
        json_optional_int(json, "own_strength", 1, 10, &item->strength, err) &&
        json_optional_int(json, "venom", 0, 5, &item->venom, err) &&
        json_optional_text(json, "text", item->text, sizeof item->text, err) &&
        item_read_traits(json, "traits", &item->traits, err) &&
        effects_read(json, &item->effects, err);
    item->fixed_strength = json_has(json, "own_strength");
    item->kind = (ItemKind)(ITEM_MELEE + kind_index);
    item->range = inches(range);
    return read;
}

static bool has_own_strength(const Item *item)
{
    return item->fixed_strength || (item->kind == ITEM_MISSILE && !item_has(item, ITEM_THROWN));
}

int item_strength(const Item *item, int user_strength)
{
    return int_clamp(item->strength + (has_own_strength(item) ? 0 : user_strength), 1, 10);
}

void item_describe(const Item *item, char *text, size_t size)
{
    static const char *const plain[ITEM_KIND_COUNT] = {[ITEM_SHIELD] = "+1 to the save",
                                                       [ITEM_BUCKLER] = "parry",
                                                       [ITEM_HELMET] = "4+ against stuns"};
    text_copy(text, size, plain[item->kind] ? plain[item->kind] : item->text);
    if (item->range) {
        text_list(text, size, "%d\"", item->range / LENGTH_INCH);
    }
    if (item->strength) {
        text_list(text, size, has_own_strength(item) ? "S%d" : "%+d S", item->strength);
    }
    if (item->save) {
        text_list(text, size, "saves on %d+", item->save);
    }
    const int by_strength = has_own_strength(item) ? int_max(item->strength - 3, 0) : 0;
    const struct {
        int value;
        const char *what;
    } bonuses[] = {{-item->piercing - by_strength, "enemy save"},
                   {item->venom, "S from venom"},
                   {item->accuracy, "to hit"},
                   {item->initiative, "I"}};
    for (int i = 0; i < COUNT_OF(bonuses); i++) {
        if (bonuses[i].value) {
            text_list(text, size, "%+d %s", bonuses[i].value, bonuses[i].what);
        }
    }
    for (ItemTrait trait = 0; trait < ITEM_TRAIT_COUNT; trait++) {
        if (item_has(item, trait) && TRAITS[trait].meaning) {
            text_list(text, size, "%s", TRAITS[trait].meaning);
        }
    }
}
