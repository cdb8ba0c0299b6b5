#include "rules/mordheim/roster.h"

#include "base/text.h"
#include "rules/mordheim/advance.h"
#include "rules/mordheim/outfit.h"

/* M-WB-1 */
enum { FEWEST_WARRIORS = 3, MOST_HEROES = 6 };

typedef struct {
    const Codex *codex;
    Banner banner;
    const Sheet *sheet;
    const char *name;
} Member;

static bool may_carry(const Member *member, const Item *item)
{
    const Sheet *sheet = member->sheet;
    if (item_is_sundry(item)) {
        return sheet->rank != RANK_HENCHMAN;
    }
    return item->cost == 0 || sheet->kind->may_carry[item->plain] ||
           (item->kind == ITEM_MELEE && sheet_has(sheet, TRAIT_ANY_MELEE_WEAPON)) ||
           (item->kind == ITEM_MISSILE && sheet_has(sheet, TRAIT_ANY_MISSILE_WEAPON));
}

static bool check_gear(const Member *member, Error *err)
{
    const Sheet *sheet = member->sheet;
    int holy = 0;
    for (int i = 0; i < sheet->item_count; i++) {
        const Item *item = &sheet->items[i];
        holy += item_has(item, ITEM_HOLY);
        if (!may_carry(member, item) ||
            (item_has(item, ITEM_COATED) && sheet->rank == RANK_HENCHMAN)) {
            return refuse(err, "M-WB-11", "%s may not carry: %s.", member->name, item->name);
        }
    }
    return holy < 2 || sheet->kind->pairs_holy_weapons ||
           refuse(err, "M-WPN-11", "%s may carry only one holy weapon.", member->name);
}

static bool teaches(const Schooling *schooling, const Ability *skill)
{
    for (int i = 0; schooling && i < schooling->skill_list_count; i++) {
        if (text_same_name(schooling->skill_lists[i], skill->list)) {
            return true;
        }
    }
    return false;
}

static bool may_learn(const Member *member, const Ability *skill)
{
    const Warband *warband = member->banner.warband;
    const WarriorType *type = member->sheet->kind;
    for (int i = 0; i < warband->barred_count; i++) {
        if (warband->barred[i] == skill) {
            return false;
        }
    }
    return (!skill->leader_only || type->rank == RANK_LEADER) &&
           (teaches(&type->schooling, skill) ||
            teaches(outfit_origin_schooling(member->banner, type), skill));
}

static bool is_in(const Lore *lore, const Spell *spell)
{
    for (int i = 0; lore && i < LORE_SPELLS; i++) {
        if (&lore->spells[i] == spell) {
            return true;
        }
    }
    return false;
}

static bool may_know(const Member *member, const Spell *spell)
{
    const Sheet *sheet = member->sheet;
    bool open = is_in(sheet->kind->lore, spell);
    for (int i = 0; i < sheet->ability_count; i++) {
        open = open || is_in(codex_find_lore(member->codex, sheet->abilities[i]->lore), spell);
    }
    return open;
}

/* Each skill, point of profile and spell past the first takes an advance. */
static bool check_learning(const Member *member, Error *err)
{
    const Sheet *sheet = member->sheet;
    const Makeup *first = &sheet->kind->makeup;
    int taken = sheet_count_abilities(sheet, ABILITY_SKILL) - (sheet->spell_count > 0);
    for (int i = 0; i < sheet->ability_count; i++) {
        const Ability *ability = sheet->abilities[i];
        if (ability->kind == ABILITY_SKILL && !may_learn(member, ability)) {
            return refuse(err, ability->rule, "%s cannot learn %s.", member->name, ability->name);
        }
    }
    for (int i = 0; i < sheet->spell_count; i++) {
        taken += 1 + sheet->spells[i].eased;
        if (!may_know(member, sheet->spells[i].spell)) {
            return refuse(err, "M-MAG-1", "%s cannot learn %s.", member->name,
                          sheet->spells[i].spell->name);
        }
    }
    for (int i = 0; i < CHARACTERISTIC_COUNT; i++) {
        taken += int_max(sheet->profile.values[i] - first->profile.values[i], 0);
    }
    const int earned = sheet_has(sheet, TRAIT_NO_EXPERIENCE)
                           ? 0
                           : advance_count(sheet->rank, first->experience, sheet->experience);
    return taken <= earned || refuse(err, "M-CAMP-5", "%s has %d advance%s, but has earned %d.",
                                     member->name, taken, text_plural(taken), earned);
}

static bool check_mutations(const Member *member, Error *err)
{
    const Mutability mutability = member->sheet->kind->mutations;
    if (sheet_count_abilities(member->sheet, ABILITY_MUTATION) > 0) {
        return mutability != MUTATIONS_NONE ||
               refuse(err, "M-WB-12", "%s cannot have mutations.", member->name);
    }
    return mutability != MUTATIONS_MUST ||
           refuse(err, "M-WB-8", "%s must have a mutation.", member->name);
}

static bool is_member(const Setup *setup, Side side, PieceId id)
{
    return setup->pieces[id].side == side && !codex_of(setup)->sheets[id].summoned;
}

static bool check_numbers(const Setup *setup, PieceId id, Error *err)
{
    const Codex *codex = codex_of(setup);
    const PieceInfo *info = &setup->pieces[id];
    const Sheet *sheet = &codex->sheets[id];
    int of_type = 0;
    int in_group = 0;
    for (PieceId other = 1; other <= codex->warrior_count; other++) {
        if (is_member(setup, info->side, other)) {
            of_type += codex->sheets[other].kind == sheet->kind;
            in_group += setup->pieces[other].unit == info->unit;
        }
    }
    if (of_type > sheet->kind->most) {
        return refuse(err, codex->banners[info->side].warband->rule,
                      "%s: the list allows %d, and there are %d.", sheet->type, sheet->kind->most,
                      of_type);
    }
    return in_group <= sheet->kind->group_most ||
           refuse(err, "M-WB-1", "%s: a group is of %d at most.", sheet->group,
                  sheet->kind->group_most);
}

int roster_gold(const Setup *setup, Side side)
{
    const Banner banner = codex_of(setup)->banners[side];
    return banner.origin ? banner.origin->gold : banner.warband->gold;
}

bool roster_check(const Setup *setup, Side side, Error *err)
{
    const Codex *codex = codex_of(setup);
    const Banner banner = codex->banners[side];
    int size = 0;
    int heroes = 0;
    for (PieceId id = 1; id <= codex->warrior_count; id++) {
        const Member member = {codex, banner, &codex->sheets[id], setup->pieces[id].name};
        if (!is_member(setup, side, id)) {
            continue;
        }
        size++;
        heroes += member.sheet->rank != RANK_HENCHMAN;
        if (!check_numbers(setup, id, err) || !check_gear(&member, err) ||
            !check_learning(&member, err) || !check_mutations(&member, err)) {
            return false;
        }
    }
    if (size < FEWEST_WARRIORS || size > banner.warband->most || heroes > MOST_HEROES) {
        return refuse(err, "M-WB-1",
                      "This warband has from %d to %d warriors, and %d heroes at most.",
                      FEWEST_WARRIORS, banner.warband->most, MOST_HEROES);
    }
    return codex_cost(setup, side) <= roster_gold(setup, side) ||
           refuse(err, "M-WB-1", "It costs %d gold crowns, and a new warband has %d.",
                  codex_cost(setup, side), roster_gold(setup, side));
}
