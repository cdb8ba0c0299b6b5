/* A warrior's roster sheet: all about him that a battle does not change. */
#pragma once

#include "rules/mordheim/item.h"

enum { SHEET_MAX_ITEMS = 11 };

/* M-CORE-1 */
typedef struct {
    int move, weapon_skill, ballistic_skill, strength, toughness, wounds, initiative, attacks,
        leadership;
} Profile;

typedef enum { RANK_HENCHMAN, RANK_HERO, RANK_LEADER } Rank;

typedef enum {
    TRAIT_ACROBAT,
    TRAIT_ANIMAL,
    TRAIT_CANNOT_RUN,
    TRAIT_CAUSES_FEAR,
    TRAIT_EXPERT_SWORDSMAN,
    TRAIT_FRENZY,
    TRAIT_HATRED,
    TRAIT_INFILTRATION,
    TRAIT_LARGE,
    TRAIT_LEAP,
    TRAIT_LURED,
    TRAIT_NATURAL_WEAPONS,
    TRAIT_NO_EXPERIENCE,
    TRAIT_PASSES_LEADERSHIP,
    TRAIT_SCALE_SHEER_SURFACES,
    TRAIT_SPRINT,
    TRAIT_STUPIDITY,
    TRAIT_UNDEAD,
    TRAIT_WALL_RUNNER,
    TRAIT_COUNT
} WarriorTrait;

typedef struct {
    const char *key, *name, *meaning, *rule;
} TraitInfo;
extern const TraitInfo WARRIOR_TRAITS[TRAIT_COUNT];

typedef struct {
    char type[NAME_SIZE];  /* "Marksman" */
    char group[NAME_SIZE]; /* the name of his entry in the force, which henchmen share */
    Rank rank;
    bool summoned; /* no member of the warband: a spell may bring him on (M-RAT-2) */
    int cost;      /* gear included */
    int experience;
    Profile profile;
    TraitSet traits;
    int item_count;
    /* A brace is the same pistol twice. There is always a melee weapon, if only a fist. */
    Item items[SHEET_MAX_ITEMS];
} Sheet;

static inline bool sheet_has(const Sheet *sheet, WarriorTrait trait)
{
    return (sheet->traits >> trait) & 1U;
}

/* Each returns the first that matches, or NULL. */
const Item *sheet_item_of_kind(const Sheet *sheet, ItemKind kind);
const Item *sheet_item_with(const Sheet *sheet, ItemTrait trait);
const Item *sheet_item_named(const Sheet *sheet, const char *key);
int sheet_count_named(const Sheet *sheet, const char *key);

/* Reads the optional "experience", "profile" and "traits", which a warrior type sets and a force
 * may override. */
bool sheet_read_abilities(const Json *json, Sheet *sheet, Error *err);
