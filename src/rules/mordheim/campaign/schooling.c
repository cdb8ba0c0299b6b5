#include "rules/mordheim/campaign/schooling.h"

#include "rules/mordheim/roster.h"

enum { LISTS_PICKED = 2 };

/* Those that the warband's heroes use; or if there are none, all. */
static TraitSet lists_on_offer(const Camp *camp)
{
    const Banner banner = camp->codex->banners[camp->side];
    TraitSet lists = 0;
    for (int i = 0; codex_type_at(camp->codex, camp->side, i); i++) {
        lists |= codex_type_at(camp->codex, camp->side, i)->schooling.skill_lists;
        lists |= banner.origin && i < banner.warband->type_count
                     ? banner.origin->schoolings[i].skill_lists
                     : 0;
    }
    return lists ? lists : ~lists;
}

static void offer_list(const Camp *camp, const char *list)
{
    char skills[LINE_SIZE] = "";
    for (int i = 0; i < camp->codex->ability_count; i++) {
        if (text_same_name(camp->codex->abilities[i].list, list)) {
            TEXT_LIST(skills, "%s", camp->codex->abilities[i].name);
        }
    }
    guide_option(camp->guide, text_capitalised(list).text, skills);
}

bool schooling_pick_lists(Camp *camp, Veteran *hero)
{
    const int wanted = hero->sheet.skill_lists ? 0 : LISTS_PICKED;
    for (int picked = 0; picked < wanted; picked++) {
        const TraitSet open = lists_on_offer(camp) & ~hero->sheet.skill_lists;
        const char *lists[CODEX_MAX_SKILL_LISTS] = {0};
        int count = 0;
        guide_ask(camp->guide, hero->piece, "%s learns from two lists of skills. Which is the %s?",
                  hero->sheet.group, picked ? "second" : "first");
        for (int i = 0; i < camp->codex->skill_list_count; i++) {
            if (open & trait_bit((unsigned)i)) {
                lists[count] = camp->codex->skill_lists[i];
                offer_list(camp, lists[count++]);
            }
        }
        int choice = 0;
        if (count == 0) {
            break;
        }
        if (!guide_answer(camp->guide, &choice)) {
            return false;
        }
        veteran_add(camp, hero, "skill_lists", lists[choice]);
        guide_tell(camp->guide, hero->piece, TONE_PLAIN, "%s may learn %s skills (M-CAMP-7).",
                   hero->sheet.group, text_capitalised(lists[choice]).text);
    }
    return true;
}

static int count_known(const Sheet *sheet, const Spell *first, int count)
{
    int known = 0;
    for (int i = 0; i < sheet->spell_count * count; i++) {
        known += sheet->spells[i / count].spell == &first[i % count];
    }
    return known;
}

bool schooling_roll_spell(Camp *camp, Veteran *hero, const Lore *lore)
{
    Guide *guide = camp->guide;
    const Sheet *sheet = &hero->sheet;
    for (;;) {
        const Spell *spell = &lore->spells[guide_roll(guide) - 1];
        if (!count_known(sheet, spell, 1)) {
            veteran_add(camp, hero, "spells", spell->key);
            guide_tell(guide, hero->piece, TONE_GOOD, "%s learns %s: %s (%s).", sheet->group,
                       spell->name, spell->text, spell->rule);
            return true;
        }
        guide_tell(guide, hero->piece, TONE_DIM, "%s knows %s already.", sheet->group, spell->name);
        guide_ask(guide, hero->piece, "%s has rolled %s again. What now?", sheet->group,
                  spell->name);
        guide_option(guide, "Make it easier", "Its difficulty falls by 1.");
        if (count_known(sheet, lore->spells, LORE_SPELLS) < LORE_SPELLS) {
            guide_option(guide, "Roll again", "");
        }
        int choice = 0;
        if (!guide_answer(guide, &choice)) {
            return false;
        }
        if (choice == 0) {
            veteran_add(camp, hero, "spells", spell->key);
            guide_tell(guide, hero->piece, TONE_GOOD, "%s finds %s easier by 1 (M-MAG-1).",
                       sheet->group, spell->name);
            return true;
        }
    }
}

/* NULL if he knows no spell, or has no room for another. */
static const Lore *lore_to_study(const Camp *camp, const Veteran *hero)
{
    const Sheet *sheet = &hero->sheet;
    if (sheet->spell_count == 0 ||
        !veteran_could_add(camp, hero, "spells", sheet->spells[0].spell->key)) {
        return NULL;
    }
    return sheet->lore ? sheet->lore : codex_lore_of(camp->codex, sheet->spells[0].spell);
}

bool schooling_learn(Camp *camp, Veteran *hero, bool *learned)
{
    if (!schooling_pick_lists(camp, hero)) {
        return false;
    }
    Guide *guide = camp->guide;
    const Lore *lore = lore_to_study(camp, hero);
    const Ability *skills[GUIDE_MAX_OPTIONS - 1] = {0};
    int count = 0;
    guide_ask(guide, hero->piece, "What does %s learn?", hero->sheet.group);
    for (int i = 0; i < camp->codex->ability_count && count < COUNT_OF(skills); i++) {
        const Ability *skill = &camp->codex->abilities[i];
        if (skill->kind == ABILITY_SKILL &&
            roster_may_learn(camp->codex, camp->side, &hero->sheet, skill) &&
            veteran_could_add(camp, hero, "skills", skill->key)) {
            skills[count++] = skill;
            guide_option(guide, skill->name, skill->text);
        }
    }
    if (lore) {
        guide_option(guide, lore->spells[0].prayer ? "A new prayer" : "A new spell", lore->name);
    }
    *learned = count > 0 || lore;
    int choice = 0;
    if (!*learned || !guide_answer(guide, &choice)) {
        return !*learned;
    }
    if (lore && choice == count) {
        return schooling_roll_spell(camp, hero, lore);
    }
    const Ability *skill = skills[choice];
    veteran_add(camp, hero, "skills", skill->key);
    guide_tell(guide, hero->piece, TONE_GOOD, "%s learns %s: %s (%s).", hero->sheet.group,
               skill->name, skill->text, skill->rule);
    return true;
}
