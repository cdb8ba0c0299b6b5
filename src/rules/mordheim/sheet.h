/* A warrior's roster sheet: all about him that a battle does not change. */
#pragma once

#include "rules/mordheim/injury.h"
#include "rules/mordheim/spell.h"

enum { PROFILE_MOST = 10, EXPERIENCE_MOST = 999, MISSES_MOST = 99, COST_MOST = 9999 };
enum { SHEET_MAX_INJURIES = 60 };
enum { SHEET_MAX_ITEMS = 18, SHEET_MAX_ABILITIES = 32, SHEET_MAX_LIMBS = 3, SHEET_MAX_SPELLS = 12 };

/* M-CORE-1 */
typedef union {
    struct {
        int move, weapon_skill, ballistic_skill, strength, toughness, wounds, initiative, attacks,
            leadership;
    };
    int values[CHARACTERISTIC_COUNT]; /* by EffectKind */
} Profile;

/* "M", "WS" and so on. */
extern const char *const PROFILE_LABELS[CHARACTERISTIC_COUNT];

typedef enum { RANK_HENCHMAN, RANK_HERO, RANK_LEADER, RANK_COUNT } Rank;
/* "henchman", "hero", "leader". */
extern const char *const RANK_NAMES[RANK_COUNT];

/* What a warrior's type sets, and a force may override. */
typedef struct {
    int experience;
    Profile profile;
    TraitSet traits;
} Makeup;

typedef struct {
    const Spell *spell;
    int eased; /* by learning it again (M-MAG-1) */
} KnownSpell;

typedef struct WarriorType WarriorType;

typedef struct {
    const WarriorType *kind;
    char type[NAME_SIZE];  /* "Marksman" */
    char group[NAME_SIZE]; /* the name of his entry in the force, which henchmen share */
    Rank rank;
    bool summoned; /* no member of the warband: a spell may bring him on (M-RAT-2) */
    bool hired;    /* a hired sword, whom the limits on numbers leave out */
    int misses;    /* games, from the next one on */
    int cost;      /* gear and mutations included */
    int list_cost; /* the same, before his force overrides it */
    int experience;
    Profile unhurt;                     /* as his force gives it */
    Profile profile;                    /* less his injuries, but before any Effect */
    int injuries[LASTING_INJURY_COUNT]; /* how often he has suffered each */
    TraitSet skill_lists;               /* beside the codex's */
    TraitSet traits;                    /* those of his abilities included */
    int item_count;
    /* A brace is the same pistol twice. There is always a melee weapon, if only a fist. */
    Item items[SHEET_MAX_ITEMS];
    int ability_count;
    const Ability *abilities[SHEET_MAX_ABILITIES];
    const Lore *lore; /* he rolls on it, if he knows no spell; may be NULL */
    int spell_count;
    KnownSpell spells[SHEET_MAX_SPELLS];
} Sheet;

static inline bool sheet_has(const Sheet *sheet, WarriorTrait trait)
{
    return (sheet->traits >> trait) & 1U;
}

static inline int profile_least(int characteristic)
{
    return characteristic == EFFECT_WEAPON_SKILL || characteristic == EFFECT_BALLISTIC_SKILL ? 0
                                                                                             : 1;
}

/* Each returns the first that matches, or NULL. */
const Item *sheet_item_of_kind(const Sheet *sheet, ItemKind kind);
const Item *sheet_item_with(const Sheet *sheet, ItemTrait trait);
const Item *sheet_item_named(const Sheet *sheet, const char *key);
int sheet_count_named(const Sheet *sheet, const char *key);
bool sheet_has_ability(const Sheet *sheet, const Ability *ability);
int sheet_count_abilities(const Sheet *sheet, AbilityKind kind);

/* M-WB-2 */
int sheet_rating(const Sheet *sheet);

/* Reads the optional "experience", "profile" and "traits". */
bool makeup_read(const Json *json, Makeup *makeup, Error *err);
