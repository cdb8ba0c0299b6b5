#include "rules/mordheim/spell.h"

#include "base/text.h"
#include "rules/mordheim/codex.h"

static const char *const AIMS[AIMED_COUNT] = {"nobody", "enemy",  "closest-enemy", "first-in-path",
                                              "friend", "anyone", "spot",          "fallen-friend"};
static const char *const SCOPES[SCOPE_COUNT] = {"target", "caster", "around-target",
                                                "around-caster"};
static const char *const WHOMS[WHOM_COUNT] = {"all", "enemies", "friends", "standing", "fearful"};
static const char *const UNLESSES[UNLESS_COUNT] = {"nothing", "leadership", "strength", "contest"};
static const char *const TIMES[CAST_TIME_COUNT] = {"shooting", "before-game", "after-game"};
static const char *const DEEDS[DEED_COUNT] = {
    "hit",     "shoot", "wound", "injure", "strain", "stun", "flee",  "haunt", "drain",
    "enchant", "heal",  "rouse", "favour", "fly",    "urge", "raise", "summon"};

const SpellPart *spell_part_that(const Spell *spell, Deed deed)
{
    for (int i = 0; i < spell->part_count; i++) {
        if (part_does(&spell->parts[i], deed)) {
            return &spell->parts[i];
        }
    }
    return NULL;
}

static bool read_part(const Json *json, SpellPart *part, Error *err)
{
    static const char *const keys[] = {"on", "within", "whom",     "only",    "spares", "unless",
                                       "do", "count",  "strength", "no_save", "type"};
    int scope = ON_TARGET;
    int within = 0;
    int whom = WHOM_ALL;
    int unless = UNLESS_NOTHING;
    *part = (SpellPart){.count.plus = 1, .strength = 1};
    const bool read = json_object(json, keys, COUNT_OF(keys), err) &&
                      json_optional_name(json, "on", SCOPES, SCOPE_COUNT, &scope, err) &&
                      json_optional_int(json, "within", 0, 100, &within, err) &&
                      json_optional_name(json, "whom", WHOMS, WHOM_COUNT, &whom, err) &&
                      trait_read_list(json, "only", &part->only, err) &&
                      trait_read_list(json, "spares", &part->spares, err) &&
                      json_optional_name(json, "unless", UNLESSES, UNLESS_COUNT, &unless, err) &&
                      trait_read_set(json, "do", DEEDS, DEED_COUNT, &part->deeds, err) &&
                      quantity_read(json, "count", &part->count, err) &&
                      json_optional_int(json, "strength", 1, 10, &part->strength, err) &&
                      json_optional_bool(json, "no_save", &part->no_save, err) &&
                      json_optional_text(json, "type", part->type, sizeof part->type, err);
    part->scope = (Scope)scope;
    part->within = inches(within);
    part->whom = (Whom)whom;
    part->unless = (Unless)unless;
    return read;
}

/* These push a step for each victim, and the stack has room for only so many. */
static int count_lengthy_deeds(const SpellPart *part)
{
    return part_does(part, DEED_FLEE) + part_does(part, DEED_FAVOUR) + part_does(part, DEED_URGE);
}

/* What is wrong with a part of this spell, or NULL. */
static const char *misfit(const Spell *spell, const SpellPart *part)
{
    const bool raises = part->deeds == trait_bit(DEED_RAISE) && part->scope == ON_TARGET;
    if ((part_does(part, DEED_ENCHANT) || part_does(part, DEED_DRAIN) ||
         part_does(part, DEED_FAVOUR)) &&
        !spell->enchantment) {
        return "To leave anything lasting, the spell needs an \"enchantment\".";
    }
    if (spell->aimed == AIMED_AT_FALLEN ? !raises : part_does(part, DEED_RAISE)) {
        return "A spell aimed at a fallen friend raises him, and no other can.";
    }
    if (part_does(part, DEED_FLY) &&
        (part->scope != ON_CASTER ||
         (spell->aimed != AIMED_AT_SPOT && spell->aimed != AIMED_AT_ENEMY))) {
        return "Only the caster can fly, and only to a spot or an enemy.";
    }
    if (part_does(part, DEED_SUMMON) != (spell->time == CAST_BEFORE_GAME)) {
        return "A spell cast before the game summons, and no other can.";
    }
    int lengthy = 0;
    for (const SpellPart *earlier = spell->parts; earlier <= part; earlier++) {
        lengthy += count_lengthy_deeds(earlier);
    }
    if (lengthy > 1 || (count_lengthy_deeds(part) && part->within > 0)) {
        return "A spell does only one of flee, favour and urge, and in an area only to those in "
               "base contact.";
    }
    return NULL;
}

static bool read_parts(const Json *json, Spell *spell, Error *err)
{
    const Json parts = json_get(json, "parts");
    bool read = json_array(&parts, 0, SPELL_MAX_PARTS, err);
    for (JsonWalk at = json_walk(&parts); read && json_next(&at);) {
        SpellPart *part = &spell->parts[spell->part_count++];
        read = read_part(&at.json, part, err) &&
               (!misfit(spell, part) || json_fail(&at.json, err, "%s", misfit(spell, part)));
    }
    return read;
}

static bool read_enchantment(Codex *codex, const Json *json, Spell *spell, Error *err)
{
    Ability heading = {.kind = ABILITY_SPELL};
    TEXT_COPY(heading.key, spell->key);
    TEXT_COPY(heading.name, spell->name);
    TEXT_COPY(heading.rule, spell->rule);
    spell->enchantment = &codex->abilities[codex->ability_count];
    return ability_read_enchantment(codex, json, heading, err);
}

static bool read_spell(Codex *codex, const Json *json, Spell *spell, Error *err)
{
    static const char *const keys[] = {"name",  "rule",  "text",         "difficulty",
                                       "time",  "once",  "not_in_melee", "aimed_at",
                                       "range", "parts", "enchantment"};
    const Json enchantment = json_get(json, "enchantment");
    int time = CAST_IN_SHOOTING;
    int aimed = AIMED_AT_NOBODY;
    int range = 0;
    const bool read = json_object(json, keys, COUNT_OF(keys), err) &&
                      json_required_text(json, "name", spell->name, sizeof spell->name, err) &&
                      json_required_text(json, "rule", spell->rule, sizeof spell->rule, err) &&
                      json_required_text(json, "text", spell->text, sizeof spell->text, err) &&
                      json_optional_int(json, "difficulty", 2, 12, &spell->difficulty, err) &&
                      json_optional_name(json, "time", TIMES, CAST_TIME_COUNT, &time, err) &&
                      json_optional_bool(json, "once", &spell->once, err) &&
                      json_optional_bool(json, "not_in_melee", &spell->not_in_melee, err) &&
                      json_optional_name(json, "aimed_at", AIMS, AIMED_COUNT, &aimed, err) &&
                      json_optional_int(json, "range", 1, 100, &range, err) &&
                      (!enchantment.item || read_enchantment(codex, &enchantment, spell, err));
    spell->time = (CastTime)time;
    spell->aimed = (Aimed)aimed;
    spell->range = inches(range);
    return read && read_parts(json, spell, err);
}

static bool read_lore(Codex *codex, const Json *json, Lore *lore, Error *err)
{
    static const char *const keys[] = {"name", "prayers", "spells"};
    const Json spells = json_get(json, "spells");
    bool prayers = false;
    bool read =
        json_object(json, keys, COUNT_OF(keys), err) &&
        json_required_text(json, "name", lore->name, sizeof lore->name, err) &&
        json_optional_bool(json, "prayers", &prayers, err) && json_object(&spells, NULL, 0, err) &&
        (cJSON_GetArraySize(spells.item) == LORE_SPELLS ||
         json_fail(&spells, err, "A list has %d spells, one for each face of a die.", LORE_SPELLS));
    for (JsonWalk at = json_walk(&spells); read && json_next(&at);) {
        Spell *spell = &lore->spells[at.index];
        TEXT_COPY(spell->key, at.key);
        spell->prayer = prayers;
        read = read_spell(codex, &at.json, spell, err);
    }
    return read;
}

bool spell_read_lores(Codex *codex, const Json *entries, Error *err)
{
    bool read = !entries->item || json_object(entries, NULL, 0, err);
    for (JsonWalk at = json_walk(entries); read && json_next(&at);) {
        if (!codex_check_room(&at.json, codex->lore_count, CODEX_MAX_LORES, err)) {
            return false;
        }
        Lore *lore = &codex->lores[codex->lore_count++];
        TEXT_COPY(lore->key, at.key);
        read = read_lore(codex, &at.json, lore, err);
    }
    return read;
}
