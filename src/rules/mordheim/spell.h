/* Spells and prayers, as the rule data describes them. A spell is aimed, and then each of its parts
 * does some deeds to those whom it catches. */
#pragma once

#include "rules/mordheim/ability.h"

enum { LORE_SPELLS = 6, SPELL_MAX_PARTS = 2 };

typedef enum {
    AIMED_AT_NOBODY,
    AIMED_AT_ENEMY,
    AIMED_AT_CLOSEST, /* enemy; one who touches him, if he is in a melee */
    AIMED_ALONG_PATH, /* at an enemy, but the first model in the way is the target */
    AIMED_AT_FRIEND,  /* or at himself */
    AIMED_AT_ANYONE,
    AIMED_AT_SPOT,   /* or at an enemy, to end touching him */
    AIMED_AT_FALLEN, /* a friend who was put out of action lately */
    AIMED_COUNT
} Aimed;

typedef enum { ON_TARGET, ON_CASTER, AROUND_TARGET, AROUND_CASTER, SCOPE_COUNT } Scope;

typedef enum { WHOM_ALL, WHOM_ENEMIES, WHOM_FRIENDS, WHOM_STANDING, WHOM_FEARFUL, WHOM_COUNT } Whom;

/* How a victim may shrug it off. */
typedef enum {
    UNLESS_NOTHING,
    UNLESS_LEADERSHIP,
    UNLESS_STRENGTH,
    UNLESS_CONTEST,
    UNLESS_COUNT
} Unless;

/* A part does its deeds in this order. Those up to DEED_FLEE do harm. */
typedef enum {
    DEED_HIT,    /* `count` hits of `strength` */
    DEED_SHOOT,  /* the same, each rolled to hit on the caster's BS */
    DEED_WOUND,  /* `count` wounds */
    DEED_INJURE, /* an injury roll */
    DEED_STRAIN, /* one in which out of action counts as stunned */
    DEED_STUN,
    DEED_FLEE,
    DEED_HAUNT, /* he flees until he passes a test, whoever is near */
    DEED_DRAIN, /* the caster gains a Wound */
    DEED_ENCHANT,
    DEED_HEAL,
    DEED_ROUSE,
    DEED_FAVOUR, /* M-CHA-2's chart */
    DEED_FLY,    /* to the spot or the enemy that was aimed at */
    DEED_URGE,   /* an extra move */
    DEED_RAISE,  /* back on the table, within the spell's range */
    DEED_SUMMON, /* `count` warriors of `type`, within the spell's range */
    DEED_COUNT
} Deed;

typedef struct {
    Scope scope;
    Length within; /* for an area; 0 is base contact */
    Whom whom;
    TraitSet only, spares;
    Unless unless;
    TraitSet deeds;
    Quantity count;
    int strength;
    bool no_save;
    char type[KEY_SIZE];
} SpellPart;

typedef enum { CAST_IN_SHOOTING, CAST_BEFORE_GAME, CAST_AFTER_GAME, CAST_TIME_COUNT } CastTime;

typedef struct {
    char key[KEY_SIZE];
    char name[NAME_SIZE];
    char rule[RULE_ID_SIZE];
    char text[LINE_SIZE];
    bool prayer;
    int difficulty;
    CastTime time;
    bool once;         /* one success a battle */
    bool not_in_melee; /* neither the caster nor the target */
    Aimed aimed;
    Length range;
    int part_count;
    SpellPart parts[SPELL_MAX_PARTS];
    const Ability *enchantment; /* what enchanting, draining or favouring leaves */
} Spell;

typedef struct {
    char key[KEY_SIZE];
    char name[NAME_SIZE];
    Spell spells[LORE_SPELLS]; /* in the order of the die that picks one (M-MAG-1) */
} Lore;

static inline bool part_does(const SpellPart *part, Deed deed)
{
    return (part->deeds & trait_bit(deed)) != 0;
}

static inline bool part_does_damage(const SpellPart *part)
{
    return (part->deeds & (trait_bit(DEED_STUN + 1) - 1)) != 0;
}

/* The first part that does it, or NULL. */
const SpellPart *spell_part_that(const Spell *spell, Deed deed);

/* Adds to the codex's lores and abilities. */
bool spell_read_lores(Codex *codex, const Json *entries, Error *err);
