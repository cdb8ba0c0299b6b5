/* A warrior's skills, mutations, spells, injuries and special rules. */
#include "base/text.h"
#include "import/mordheim/recruit.h"
#include "import/scribe.h"

static bool is_listed(const Recruit *recruit, const char *list, const char *key)
{
    SCRIBE_EACH (item, recruit->notes.owner, list) {
        if (text_equal(item->valuestring, key)) {
            return true;
        }
    }
    return false;
}

static bool is_born_with(const Recruit *recruit, const Ability *ability)
{
    const WarriorType *type = recruit->type;
    for (int i = 0; type && i < type->schooling.rule_count; i++) {
        if (type->schooling.rules[i] == ability) {
            return true;
        }
    }
    return type && ability->traits && ability->effects.count == 0 &&
           (type->makeup.traits & ability->traits) == ability->traits;
}

static bool read_ability(Recruit *recruit, const Ability *ability, const char *name)
{
    const char *list = ability->kind == ABILITY_SKILL ? "skills" : "mutations";
    if (is_born_with(recruit, ability) || is_listed(recruit, "skills", ability->key)) {
        return true;
    }
    if (ability->kind != ABILITY_RULE) {
        recruit_add(recruit, list, ability->key, name);
    }
    return ability->kind != ABILITY_RULE;
}

static bool read_trait(Recruit *recruit, const TraitTerm *term)
{
    const TraitSet bit = trait_bit(term->trait);
    recruit->makeup.traits |= term->is_part ? 0 : bit;
    return (recruit->makeup.traits & bit) != 0;
}

/* The roster's profile has lost the point already, and our rules take it from the unhurt one. */
static bool read_injury(Recruit *recruit, const InjuryInfo *injury, const char *name, int number)
{
    int *value = &recruit->makeup.profile.values[injury->characteristic];
    for (int i = 0; i < number; i++) {
        if (injury->lowers && *value == PROFILE_MOST) {
            return false;
        }
        if (!recruit_add(recruit, "injuries", injury->key, name)) {
            break;
        }
        *value += injury->lowers;
    }
    return true;
}

static void read_spell(Recruit *recruit, const Spell *spell, const char *name, int number)
{
    for (int i = 0; i < number && recruit_add(recruit, "spells", spell->key, name); i++) {
        recruit->lore = recruit->lore ? recruit->lore : codex_lore_of(recruit->codex, spell);
    }
}

bool recruit_read_talent(Recruit *recruit, const char *name, int number)
{
    const Phrase phrase = phrase_of_stem(name);
    if (phrase_is(&phrase, "leader|chef")) {
        recruit->leads = true;
        return true;
    }
    if (phrase_is(&phrase, "wizard|prayers|sorcier|prières")) {
        recruit->casts = true;
        return true;
    }
    const InjuryInfo *injury = glossary_injury(&phrase);
    if (injury) {
        return read_injury(recruit, injury, name, number);
    }
    const Ability *ability = glossary_ability(recruit->codex, &phrase);
    if (ability) {
        return read_ability(recruit, ability, name);
    }
    const Spell *spell = glossary_spell(recruit->codex, &phrase);
    if (spell) {
        read_spell(recruit, spell, name, number);
        return true;
    }
    const TraitTerm *term = glossary_trait(&phrase);
    return term && read_trait(recruit, term);
}
