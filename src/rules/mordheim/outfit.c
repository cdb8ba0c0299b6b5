#include "rules/mordheim/outfit.h"

#include "base/text.h"

/* M-EQ-1 */
static bool check_load(const Sheet *sheet, const Item *item, const Json *json, Error *err)
{
    if (item->kind == ITEM_MELEE && item->cost == 0) {
        return json_fail(
            json, err,
            "\"%s\" is not equipment. Leave it out: a warrior with no melee weapon fights unarmed.",
            item->key);
    }
    int carried = 0;
    for (int i = 0; i < sheet->item_count; i++) {
        const Item *other = &sheet->items[i];
        const bool is_repeat = sheet_item_named(sheet, other->key) != other;
        const bool is_free = item_has(other, is_repeat ? ITEM_PISTOL : ITEM_FIRST_FREE) ||
                             item_has(other, ITEM_SUNDRY);
        carried += other->kind == item->kind && !is_free;
    }
    const int same = sheet_count_named(sheet, item->key);
    if ((same == 0 && (item_has(item, ITEM_FIRST_FREE) || item_is_sundry(item))) ||
        (same == 1 && item_has(item, ITEM_PISTOL))) {
        return true;
    }
    const bool is_weapon = item->kind == ITEM_MELEE || item->kind == ITEM_MISSILE;
    if (carried >= (is_weapon ? 2 : 1) || (same > 0 && item->kind == ITEM_MISSILE)) {
        return json_fail(
            json, err,
            "\"%s\" is more than a warrior can carry: a dagger, two more melee weapons, "
            "two different missile weapons and one of each piece of armour or gear (M-EQ-1).",
            item->key);
    }
    return true;
}

bool outfit_can_coat(const Item *weapon)
{
    return (weapon->kind == ITEM_MELEE || weapon->kind == ITEM_MISSILE) &&
           !item_has(weapon, ITEM_BLACKPOWDER) && !item_is_sundry(weapon) &&
           !item_has(weapon, ITEM_COATED);
}

/* M-GEAR-2: a poison goes on the weapon that is listed before it. */
static bool coat(Sheet *sheet, const Item *poison, const Json *json, Error *err)
{
    Item *weapon = &sheet->items[int_max(sheet->item_count - 1, 0)];
    if (!outfit_can_coat(weapon)) {
        return json_fail(json, err,
                         "List \"%s\" straight after the weapon that it coats, which cannot be a "
                         "gun (M-GEAR-2).",
                         poison->key);
    }
    weapon->traits |= poison->traits | trait_bit(ITEM_COATED);
    weapon->venom = poison->venom;
    TEXT_APPEND(weapon->name, " with %s", poison->name);
    return true;
}

static bool add_item(Sheet *sheet, const Item *item, const Json *json, Error *err)
{
    if (!codex_check_room(json, sheet->item_count, SHEET_MAX_ITEMS, err)) {
        return false;
    }
    sheet->items[sheet->item_count++] = *item;
    return true;
}

static bool read_gear(const Codex *codex, const Warband *warband, const Json *entry, Sheet *sheet,
                      Error *err)
{
    const Json list = json_get(entry, "equipment");
    bool read = !list.item || json_array(&list, 0, 2 * SHEET_MAX_ITEMS, err);
    for (JsonWalk at = json_walk(&list); read && json_next(&at);) {
        const Item *item = NULL;
        if (!codex_read_item(codex, &at.json, &item, err)) {
            return false;
        }
        const bool is_free = item_has(item, ITEM_FIRST_FREE) && !sheet_item_named(sheet, item->key);
        sheet->cost += is_free ? 0 : warband->prices[item - codex->items];
        read = item->kind == ITEM_COATING
                   ? coat(sheet, item, &at.json, err)
                   : check_load(sheet, item, &at.json, err) && add_item(sheet, item, &at.json, err);
    }
    return read;
}

static bool add_ability(Sheet *sheet, const Ability *ability, const Json *json, Error *err)
{
    int limbs = ability->limb.weapon != NULL;
    for (int i = 0; i < sheet->ability_count; i++) {
        limbs += sheet->abilities[i]->limb.weapon != NULL;
        if (sheet->abilities[i] == ability) {
            return json_fail(json, err, "\"%s\" can be had only once.", ability->key);
        }
    }
    if (limbs > SHEET_MAX_LIMBS) {
        return json_fail(json, err, "A warrior has at most %d extra limbs.", SHEET_MAX_LIMBS);
    }
    if (!codex_check_room(json, sheet->ability_count, SHEET_MAX_ABILITIES, err)) {
        return false;
    }
    sheet->abilities[sheet->ability_count++] = ability;
    sheet->traits |= ability->knack.by_choice ? 0 : ability->traits;
    return !ability->weapon || add_item(sheet, ability->weapon, json, err);
}

static bool add_rules(Sheet *sheet, const Schooling *schooling, const Json *json, Error *err)
{
    bool added = true;
    for (int i = 0; added && schooling && i < schooling->rule_count; i++) {
        added = add_ability(sheet, schooling->rules[i], json, err);
    }
    return added;
}

static bool read_abilities(const Codex *codex, const Json *entry, const char *key, AbilityKind kind,
                           Sheet *sheet, Error *err)
{
    const Json list = json_get(entry, key);
    if (list.item && !json_array(&list, 0, SHEET_MAX_ABILITIES, err)) {
        return false;
    }
    for (JsonWalk at = json_walk(&list); json_next(&at);) {
        const Ability *ability = NULL;
        if (!codex_read_ability(codex, &at.json, kind, &ability, err) ||
            !add_ability(sheet, ability, &at.json, err)) {
            return false;
        }
        sheet->cost += ability_price(ability, at.index);
        sheet->lore = sheet->lore ? sheet->lore : codex_find_lore(codex, ability->lore);
    }
    return true;
}

static bool read_spells(const Codex *codex, const Json *entry, Sheet *sheet, Error *err)
{
    const Json list = json_get(entry, "spells");
    if (list.item && !json_array(&list, 0, SHEET_MAX_SPELLS, err)) {
        return false;
    }
    bool is_wizard = sheet->lore && !sheet->lore->spells[0].prayer;
    for (JsonWalk at = json_walk(&list); json_next(&at);) {
        const Spell *spell = NULL;
        if (!codex_read_spell(codex, &at.json, &spell, err)) {
            return false;
        }
        int index = 0;
        while (index < sheet->spell_count && sheet->spells[index].spell != spell) {
            index++;
        }
        if (index < sheet->spell_count) {
            sheet->spells[index].eased++;
        } else {
            sheet->spells[sheet->spell_count++].spell = spell;
        }
        is_wizard = is_wizard || !spell->prayer;
    }
    sheet->traits |= is_wizard ? trait_bit(TRAIT_WIZARD) : 0;
    return true;
}

static void injure(Sheet *sheet, LastingInjury injury)
{
    const InjuryInfo *info = &LASTING_INJURIES[injury];
    int *value = &sheet->profile.values[info->characteristic];
    *value = int_max(*value - info->lowers, profile_least((int)info->characteristic));
    sheet->traits |= info->traits;
    sheet->injuries[injury]++;
}

/* What a campaign has made of him. It comes last, as a "cost" stands for everything. */
static bool read_career(const Codex *codex, const Json *entry, Sheet *sheet, Error *err)
{
    const Json injuries = json_get(entry, "injuries");
    int rank = (int)sheet->rank;
    sheet->list_cost = sheet->cost;
    bool read = json_optional_name(entry, "rank", RANK_NAMES, RANK_COUNT, &rank, err) &&
                json_optional_int(entry, "cost", 0, COST_MOST, &sheet->cost, err) &&
                json_optional_int(entry, "misses", 0, MISSES_MOST, &sheet->misses, err) &&
                json_optional_bool(entry, "hired", &sheet->hired, err) &&
                codex_read_skill_lists(codex, entry, "skill_lists", &sheet->skill_lists, err) &&
                (!injuries.item || json_array(&injuries, 0, SHEET_MAX_INJURIES, err));
    sheet->rank = (Rank)rank;
    for (JsonWalk at = json_walk(&injuries); read && json_next(&at);) {
        LastingInjury injury = INJURY_LEG_WOUND;
        read = injury_read(&at.json, &injury, err);
        injure(sheet, injury);
    }
    return read;
}

/* What his origin adds to his type, or NULL. */
static const Schooling *origin_schooling(Banner banner, const WarriorType *type)
{
    for (int i = 0; banner.origin && i < banner.warband->type_count; i++) {
        if (type == &banner.warband->types[i]) {
            return &banner.origin->schoolings[i];
        }
    }
    return NULL;
}

bool outfit_sheet(const Codex *codex, Banner banner, const WarriorType *type, const Json *entry,
                  Sheet *sheet, Error *err)
{
    Makeup makeup = type->makeup;
    if (!makeup_read(entry, &makeup, err)) {
        return false;
    }
    const Schooling *origin = origin_schooling(banner, type);
    *sheet =
        (Sheet){.kind = type,
                .rank = type->rank,
                .cost = type->cost,
                .experience = makeup.experience,
                .unhurt = makeup.profile,
                .profile = makeup.profile,
                .skill_lists = type->schooling.skill_lists | (origin ? origin->skill_lists : 0),
                .traits = makeup.traits,
                .lore = type->lore};
    TEXT_COPY(sheet->type, type->name);
    if (!read_gear(codex, banner.warband, entry, sheet, err) ||
        !add_rules(sheet, &type->schooling, entry, err) || !add_rules(sheet, origin, entry, err) ||
        !read_abilities(codex, entry, "skills", ABILITY_SKILL, sheet, err) ||
        !read_abilities(codex, entry, "mutations", ABILITY_MUTATION, sheet, err) ||
        !read_spells(codex, entry, sheet, err) || !read_career(codex, entry, sheet, err)) {
        return false;
    }
    const char *unarmed =
        sheet_has(sheet, TRAIT_NATURAL_WEAPONS) ? CODEX_NATURAL_WEAPONS : CODEX_FIST;
    return sheet_item_of_kind(sheet, ITEM_MELEE) ||
           add_item(sheet, codex_find_item(codex, unarmed), entry, err);
}

BaseRange outfit_bases(const Sheet *sheet)
{
    return (BaseRange){.usual.width = (sheet_has(sheet, TRAIT_LARGE) ? 40 : 25) * LENGTH_MM,
                       .least = 20 * LENGTH_MM,
                       .most = 60 * LENGTH_MM};
}
