#include "rules/mordheim/roster.h"

#include "base/text.h"

/* M-WB-1 */
enum { FEWEST_WARRIORS = 3 };

typedef struct {
    const Codex *codex;
    Side side;
    const Fellowship *company;
    Reckoning *reckoning;
} Audit;

bool roster_may_carry(const Sheet *sheet, const Item *item)
{
    if (sheet->kind->custom) {
        return true;
    }
    if (item_is_sundry(item) || item->kind == ITEM_COATING) {
        return sheet->rank != RANK_HENCHMAN;
    }
    return item->cost == 0 || sheet->kind->may_carry[item->plain] ||
           (item->kind == ITEM_MELEE && sheet_has(sheet, TRAIT_ANY_MELEE_WEAPON)) ||
           (item->kind == ITEM_MISSILE && sheet_has(sheet, TRAIT_ANY_MISSILE_WEAPON));
}

static void check_gear(const Audit *audit, const Sheet *sheet)
{
    const bool may_poison = sheet->rank != RANK_HENCHMAN || sheet->kind->custom;
    int holy = 0;
    for (int i = 0; i < sheet->item_count; i++) {
        const Item *item = &sheet->items[i];
        holy += item_has(item, ITEM_HOLY);
        if (!roster_may_carry(sheet, item) || (item_has(item, ITEM_COATED) && !may_poison)) {
            reckoning_breach(audit->reckoning, "M-WB-11", "%s may not carry: %s.", sheet->group,
                             item->name);
        }
    }
    if (holy > 1 && !sheet->kind->pairs_holy_weapons) {
        reckoning_breach(audit->reckoning, "M-WPN-11", "%s may carry only one holy weapon.",
                         sheet->group);
    }
}

bool roster_may_learn(const Codex *codex, Side side, const Sheet *sheet, const Ability *skill)
{
    const Warband *warband = codex->banners[side].warband;
    for (int i = 0; i < warband->barred_count; i++) {
        if (warband->barred[i] == skill) {
            return false;
        }
    }
    const int list = text_find_name(skill->list, codex->skill_lists, codex->skill_list_count);
    return (!skill->leader_only || sheet->rank == RANK_LEADER) && list >= 0 &&
           (sheet->skill_lists & trait_bit((unsigned)list));
}

const Lore *roster_inherited_lore(const Codex *codex, Side side, const Sheet *sheet)
{
    const WarriorType *founder = warband_leader_type(codex->banners[side].warband);
    return founder && founder != sheet->kind && sheet->rank == RANK_LEADER ? founder->lore : NULL;
}

bool roster_may_know(const Codex *codex, Side side, const Sheet *sheet, const Lore *lore)
{
    bool open = lore == sheet->kind->lore || lore == roster_inherited_lore(codex, side, sheet);
    for (int i = 0; i < sheet->ability_count; i++) {
        open = open || lore == codex_find_lore(codex, sheet->abilities[i]->lore);
    }
    return open;
}

/* Each skill, point of profile and spell past the first takes an advance. */
static void check_learning(const Audit *audit, const Sheet *sheet)
{
    const Codex *codex = audit->codex;
    const Makeup *first = &sheet->kind->makeup;
    int taken = sheet_count_abilities(sheet, ABILITY_SKILL) - (sheet->spell_count > 0);
    for (int i = 0; i < sheet->ability_count; i++) {
        const Ability *ability = sheet->abilities[i];
        if (ability->kind == ABILITY_SKILL &&
            !roster_may_learn(codex, audit->side, sheet, ability)) {
            reckoning_breach(audit->reckoning, ability->rule, "%s cannot learn %s.", sheet->group,
                             ability->name);
        }
    }
    for (int i = 0; i < sheet->spell_count; i++) {
        const Spell *spell = sheet->spells[i].spell;
        taken += 1 + sheet->spells[i].eased;
        if (!roster_may_know(codex, audit->side, sheet, codex_lore_of(codex, spell))) {
            reckoning_breach(audit->reckoning, "M-MAG-1", "%s cannot learn %s.", sheet->group,
                             spell->name);
        }
    }
    for (int i = 0; i < CHARACTERISTIC_COUNT; i++) {
        taken += int_max(sheet->unhurt.values[i] - first->profile.values[i], 0);
    }
    const int earned = sheet_has(sheet, TRAIT_NO_EXPERIENCE)
                           ? 0
                           : advance_count(sheet->rank, first->experience, sheet->experience);
    if (taken > earned) {
        reckoning_breach(audit->reckoning, "M-CAMP-5", "%s has %d advance%s, but has earned %d.",
                         sheet->group, taken, text_plural(taken), earned);
    }
}

static void check_mutations(const Audit *audit, const Sheet *sheet)
{
    const bool has_some = sheet_count_abilities(sheet, ABILITY_MUTATION) > 0;
    if (has_some && sheet->kind->mutations == MUTATIONS_NONE) {
        reckoning_breach(audit->reckoning, "M-WB-12", "%s cannot have mutations.", sheet->group);
    } else if (!has_some && sheet->kind->mutations == MUTATIONS_MUST) {
        reckoning_breach(audit->reckoning, "M-WB-8", "%s must have a mutation.", sheet->group);
    }
}

int roster_count_type(const Fellowship *company, const WarriorType *type)
{
    int count = 0;
    for (int i = 0; i < company->count; i++) {
        count += company->entries[i].sheet.kind == type ? company->entries[i].size : 0;
    }
    return count;
}

int roster_count_heroes(const Fellowship *company)
{
    int count = 0;
    for (int i = 0; i < company->count; i++) {
        count +=
            company->entries[i].sheet.rank != RANK_HENCHMAN && !company->entries[i].sheet.hired;
    }
    return count;
}

static void check_types(const Audit *audit)
{
    for (int i = 0; codex_type_at(audit->codex, audit->side, i); i++) {
        const WarriorType *type = codex_type_at(audit->codex, audit->side, i);
        const int count = roster_count_type(audit->company, type);
        if (count > type->most) {
            reckoning_breach(audit->reckoning, audit->codex->banners[audit->side].warband->rule,
                             "%s: the list allows %d, and there are %d.", type->name, type->most,
                             count);
        }
    }
}

/* Whether it has fought before, here or at another table. */
static bool is_seasoned(const Fellowship *company)
{
    bool seasoned = company->has_record;
    for (int i = 0; i < company->count; i++) {
        const Sheet *sheet = &company->entries[i].sheet;
        seasoned = seasoned || sheet->experience > sheet->kind->makeup.experience ||
                   sheet->rank != sheet->kind->rank || sheet->misses > 0;
        for (int j = 0; j < LASTING_INJURY_COUNT; j++) {
            seasoned = seasoned || sheet->injuries[j] > 0;
        }
    }
    return seasoned;
}

void roster_reckon(const Setup *setup, Side side, Reckoning *reckoning)
{
    const Codex *codex = codex_of(setup);
    const Fellowship *company = &codex->companies[side];
    const Banner banner = codex->banners[side];
    const Audit audit = {codex, side, company, reckoning};
    int hired = 0;
    check_types(&audit);
    for (int i = 0; i < company->count; i++) {
        const Enrolment *entry = &company->entries[i];
        hired += entry->sheet.hired ? entry->size : 0;
        if (entry->size > entry->sheet.kind->group_most) {
            reckoning_breach(reckoning, "M-WB-1", "%s: a group is of %d at most.",
                             entry->sheet.group, entry->sheet.kind->group_most);
        }
        check_gear(&audit, &entry->sheet);
        check_learning(&audit, &entry->sheet);
        check_mutations(&audit, &entry->sheet);
    }
    const bool is_new = !is_seasoned(company);
    const int size = codex_size(setup, side);
    const int cost = codex_cost(setup, side);
    const int gold = banner.origin ? banner.origin->gold : banner.warband->gold;
    if (is_new && size - hired < FEWEST_WARRIORS) {
        reckoning_breach(reckoning, "M-WB-1", "A new warband has at least %d warriors.",
                         FEWEST_WARRIORS);
    }
    if (size - hired > banner.warband->most) {
        reckoning_breach(reckoning, "M-WB-1", "The list allows %d warriors, and there are %d.",
                         banner.warband->most, size - hired);
    }
    if (roster_count_heroes(company) > ROSTER_MOST_HEROES) {
        reckoning_breach(reckoning, "M-WB-1", "A warband has %d heroes at most, and this has %d.",
                         ROSTER_MOST_HEROES, roster_count_heroes(company));
    }
    if (is_new && cost > gold) {
        reckoning_breach(reckoning, "M-WB-1", "It costs %d gold crowns, and a new warband has %d.",
                         cost, gold);
    }
    reckoning_total(reckoning, (Total){"warriors", "Warriors", size, banner.warband->most + hired});
    reckoning_total(reckoning, (Total){"gold", "Gold crowns", cost, is_new ? gold : 0});
    reckoning_total(reckoning, (Total){"rating", "Rating", codex_rating(setup, side), 0});
}

int roster_founding_gold_left(const Setup *setup, Side side)
{
    Reckoning reckoning = {0};
    roster_reckon(setup, side, &reckoning);
    const Total *gold = reckoning.totals;
    while (!text_equal(gold->key, "gold")) {
        gold++;
    }
    return int_max(0, gold->limit - gold->value);
}

bool roster_check(const Setup *setup, Side side, Error *err)
{
    Reckoning reckoning = {0};
    roster_reckon(setup, side, &reckoning);
    const Error *first = &reckoning.breaches[0];
    return reckoning.breach_count == 0 || refuse(err, first->rule, "%s", first->message);
}
