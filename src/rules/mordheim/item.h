/* Weapons, armour and gear, as the rule data describes them. */
#pragma once

#include "core/ids.h"
#include "rules/mordheim/effect.h"

typedef enum {
    ITEM_NONE,
    ITEM_MELEE,
    ITEM_MISSILE,
    ITEM_ARMOUR,
    ITEM_SHIELD,
    ITEM_BUCKLER,
    ITEM_HELMET,
    ITEM_GEAR,
    ITEM_COATING, /* a poison: its traits and venom pass to a weapon */
    ITEM_KIND_COUNT
} ItemKind;

typedef enum {
    ITEM_BANE, /* wounds the unholy without fail, and nobody else */
    ITEM_BARE_HANDS,
    ITEM_BLACKPOWDER,
    ITEM_BLADE, /* an Expert Swordsman re-rolls it */
    ITEM_BOW,
    ITEM_CLAWS,
    ITEM_CLIMB_BONUS,
    ITEM_CLIMB_REROLL,
    ITEM_COATED,
    ITEM_CONCUSSION,
    ITEM_CROSSBOW,
    ITEM_CUMBERSOME, /* -1 M with a shield */
    ITEM_FIRST_FREE,
    ITEM_HOLY,
    ITEM_KNIVES,
    ITEM_LANTERN,
    ITEM_LOBBED, /* its range is twice the thrower's Strength */
    ITEM_LONG_GUN,
    ITEM_MOVE_OR_FIRE,
    ITEM_NO_BUCKLER,
    ITEM_NO_CRITICALS,
    ITEM_NO_OTHER_WEAPONS,
    ITEM_NO_SECOND_WEAPON,
    ITEM_ONE_ATTACK,
    ITEM_ONE_USE,
    ITEM_OPENING_SHOT,
    ITEM_PAIR,
    ITEM_PARRY,
    ITEM_PARRY_AGAIN,
    ITEM_PICKS_TARGET,
    ITEM_PISTOL,
    ITEM_POISON,
    ITEM_RELOAD,
    ITEM_SCATTER,
    ITEM_STEALTHY,
    ITEM_STRIKES_FIRST,
    ITEM_STRIKES_LAST,
    ITEM_SUNDRY, /* a missile that counts as gear, not as a weapon */
    ITEM_THROWN,
    ITEM_TIRING, /* its Strength bonus lasts one round */
    ITEM_TWICE,
    ITEM_TWICE_WHEN_CLOSE,
    ITEM_TWO_HANDED,
    ITEM_UNPARRIED,
    ITEM_WHIPCRACK,
    ITEM_TRAIT_COUNT
} ItemTrait;

typedef struct {
    char key[KEY_SIZE];
    char name[NAME_SIZE];
    char rule[RULE_ID_SIZE];
    char icon[KEY_SIZE];
    char text[NAME_SIZE]; /* what its effects do, for a card */
    ItemKind kind;
    int plain; /* the codex's index of it, or of the same weapon in common steel */
    int cost;
    int strength;        /* a missile's own; otherwise, and if thrown, added to the user's */
    int venom;           /* more Strength, against those whom poison can harm */
    bool fixed_strength; /* a melee weapon's Strength is its own, too */
    int piercing;        /* how much it worsens a save, beyond what Strength does */
    int accuracy;
    int initiative;
    int save;
    Length range;
    TraitSet traits;
    Effects effects; /* on whoever carries it */
} Item;

/* False for NULL, which is an empty hand. */
static inline bool item_has(const Item *item, ItemTrait trait)
{
    return item && ((item->traits >> trait) & 1U);
}

static inline bool item_shoots_twice(const Item *item)
{
    return item_has(item, ITEM_TWICE) || item_has(item, ITEM_TWICE_WHEN_CLOSE);
}

/* M-EQ-1: only heroes carry it. */
static inline bool item_is_sundry(const Item *item)
{
    return item->kind == ITEM_GEAR || item_has(item, ITEM_SUNDRY);
}

static inline bool item_has_one_shot(const Item *item)
{
    return item_has(item, ITEM_SCATTER) || item_has(item, ITEM_ONE_USE);
}

bool item_read(const Json *json, const char *key, Item *item, Error *err);
/* Adds the optional list `key` of `object`. */
bool item_read_traits(const Json *object, const char *key, TraitSet *traits, Error *err);

/* The Strength of a hit with it, bonus included. */
int item_strength(const Item *item, int user_strength);
/* In a player's words: `24", S3, move or fire`. */
void item_describe(const Item *item, char *text, size_t size);
