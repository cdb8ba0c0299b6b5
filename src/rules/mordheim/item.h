/* Weapons and armour, as the rule data describes them. */
#pragma once

#include "base/json.h"
#include "core/ids.h"
#include "geometry/units.h"

typedef enum {
    ITEM_NONE,
    ITEM_MELEE,
    ITEM_MISSILE,
    ITEM_ARMOUR,
    ITEM_SHIELD,
    ITEM_BUCKLER,
    ITEM_HELMET,
    ITEM_GEAR,
    ITEM_KIND_COUNT
} ItemKind;

typedef enum {
    ITEM_BLADE, /* an Expert Swordsman re-rolls it */
    ITEM_CLIMB_BONUS,
    ITEM_CLIMB_REROLL,
    ITEM_CONCUSSION,
    ITEM_CUMBERSOME, /* -1 M with a shield */
    ITEM_FIRST_FREE,
    ITEM_HOLY,
    ITEM_LANTERN,
    ITEM_MOVE_OR_FIRE,
    ITEM_NO_BUCKLER,
    ITEM_NO_CRITICALS,
    ITEM_NO_OTHER_WEAPONS,
    ITEM_NO_SECOND_WEAPON,
    ITEM_ONE_ATTACK,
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
    ITEM_THROWN,
    ITEM_TIRING, /* its Strength bonus lasts one round */
    ITEM_TWICE,
    ITEM_TWICE_WHEN_CLOSE,
    ITEM_TWO_HANDED,
    ITEM_UNPARRIED,
    ITEM_WHIPCRACK,
    ITEM_TRAIT_COUNT
} ItemTrait;

/* A bit for each ItemTrait, or for each WarriorTrait. */
typedef uint64_t TraitSet;

typedef struct {
    char key[KEY_SIZE];
    char name[NAME_SIZE];
    char rule[RULE_ID_SIZE];
    char icon[KEY_SIZE];
    ItemKind kind;
    int cost;
    int strength; /* a missile's own; otherwise, and if thrown, added to the user's */
    int piercing; /* how much it worsens a save, beyond what Strength does */
    int accuracy;
    int initiative;
    int save;
    Length range;
    TraitSet traits;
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

bool item_read(const Json *json, const char *key, Item *item, Error *err);
/* Adds the optional "traits" list of `object`, each one of `names`. */
bool traits_read(const Json *object, const char *const *names, int count, TraitSet *traits,
                 Error *err);

/* The Strength of a hit with it, bonus included. */
int item_strength(const Item *item, int user_strength);
/* In a player's words: `24", S3, move or fire`. */
void item_describe(const Item *item, char *text, size_t size);
