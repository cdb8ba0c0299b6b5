/* The system's block of a Setup: the rule data, and the sheets of the warriors in this battle. */
#pragma once

#include "core/setup.h"
#include "rules/mordheim/warband.h"

enum {
    MAX_WARRIORS = 2 * WARBAND_MAX_WARRIORS,
    CODEX_MAX_ABILITIES = 128,
    CODEX_MAX_LORES = 8,
    CODEX_MAX_SKILL_LISTS = 32,
    COMPANY_MAX_TYPES = 30,
    COMPANY_MAX_STASH = 400,
    COMPANY_MOST_GOLD = 99999,
    CODEX_MAX_WARBANDS = 12
};

/* What a warrior with no melee weapon fights with. The rule data must have both. */
#define CODEX_FIST "fist"
#define CODEX_NATURAL_WEAPONS "natural-weapons"

/* What a force file says of its warband as a whole. */
typedef struct {
    const Warband *warband;
    const Origin *origin; /* may be NULL */
} Banner;

typedef struct {
    char text[LINE_SIZE];
} BannerName;

/* "Mercenaries of Reikland" */
BannerName banner_name(Banner banner);

/* A hero or a group, as the force file lists them. */
typedef struct {
    Sheet sheet;
    int size;
    PieceId piece; /* of the first; NO_PIECE if they miss this game */
} Enrolment;

/* One side's whole warband, whether or not all of it takes the field. */
typedef struct {
    Warband custom; /* its banner's, if the rule data has none for it */
    int type_count;
    WarriorType types[COMPANY_MAX_TYPES]; /* its own */
    bool has_record;
    int count;
    Enrolment entries[WARBAND_MAX_WARRIORS];
} Fellowship;

/* Its parts point to each other, so it is never copied. */
struct Codex {
    int item_count;
    Item items[CODEX_MAX_ITEMS]; /* each melee weapon also in each rare metal */
    int ability_count;
    Ability abilities[CODEX_MAX_ABILITIES];
    int skill_list_count;
    const char *skill_lists[CODEX_MAX_SKILL_LISTS]; /* "combat" */
    int lore_count;
    Lore lores[CODEX_MAX_LORES];
    int warband_count;
    Warband warbands[CODEX_MAX_WARBANDS];

    Banner banners[SIDE_SLOTS];
    Fellowship companies[SIDE_SLOTS];
    int warrior_count;              /* warriors are the pieces from 1 to this */
    Sheet sheets[MAX_WARRIORS + 1]; /* by PieceId */
};

static inline const Codex *codex_of(const Setup *setup)
{
    return setup->system_data;
}

/* Reads the rule data into a new `setup->system_data`. */
bool codex_compile(Setup *setup, const Json *rule_data, Error *err);

/* Each returns NULL for a stranger. */
const Item *codex_find_item(const Codex *codex, const char *key);
const Ability *codex_find_ability(const Codex *codex, const char *key);
const Lore *codex_find_lore(const Codex *codex, const char *key);
const Lore *codex_lore_of(const Codex *codex, const Spell *spell);

/* Each finds what `json` names, and suggests the nearest name for a stranger. */
bool codex_read_item(const Codex *codex, const Json *json, const Item **item, Error *err);
bool codex_read_ability(const Codex *codex, const Json *json, AbilityKind kind,
                        const Ability **ability, Error *err);
bool codex_read_spell(const Codex *codex, const Json *json, const Spell **spell, Error *err);

/* Adds the optional list `key` of `object`. */
bool codex_read_skill_lists(const Codex *codex, const Json *object, const char *key,
                            TraitSet *lists, Error *err);

/* For the readers of its parts. */
bool codex_check_room(const Json *json, int count, int capacity, Error *err);

/* Adds a force file's warriors to the set-up, and then those whom its spells might summon. */
bool codex_add_force(Setup *setup, Side side, const Json *force, Error *err);
/* The types that a side may hire, by position from 0: its list's, its own, and then NULL. */
const WarriorType *codex_type_at(const Codex *codex, Side side, int index);

/* These three count those who miss the game too. */
int codex_size(const Setup *setup, Side side);
/* M-WB-2 */
int codex_rating(const Setup *setup, Side side);
/* In gold crowns, gear and mutations included. */
int codex_cost(const Setup *setup, Side side);
