/* The kinds of warband, and the warriors that each may hire (M-WB-3 to M-WB-9). */
#pragma once

#include "rules/mordheim/advance.h"

enum {
    CODEX_MAX_ITEMS = 192,
    WARBAND_MAX_WARRIORS = 30,
    WARBAND_MAX_TYPES = 12,
    WARBAND_MAX_ORIGINS = 4,
    TYPE_MAX_RULES = 4
};

typedef enum { MUTATIONS_NONE, MUTATIONS_MAY, MUTATIONS_MUST } Mutability;

/* What a type has, or what an origin adds to it. */
typedef struct {
    int rule_count;
    const Ability *rules[TYPE_MAX_RULES];
    TraitSet skill_lists; /* beside the codex's */
} Schooling;

struct WarriorType {
    char key[KEY_SIZE];
    char name[NAME_SIZE];
    char icon[KEY_SIZE]; /* empty if his weapons give him one */
    bool custom;         /* a force file defines it, and he may carry anything */
    Rank rank;
    Race race;
    int cost;
    int most;       /* in a warband */
    int group_most; /* in a group of henchmen */
    Makeup makeup;
    Schooling schooling;
    const Lore *lore;
    Mutability mutations;
    bool may_carry[CODEX_MAX_ITEMS]; /* beside the codex's items */
    bool pairs_holy_weapons;         /* M-WPN-11 */
};

typedef struct {
    char key[KEY_SIZE];
    char name[NAME_SIZE];
    int gold;
    Schooling schoolings[WARBAND_MAX_TYPES]; /* beside the warband's types */
} Origin;

typedef struct {
    char key[KEY_SIZE];
    char name[NAME_SIZE];
    char rule[RULE_ID_SIZE];
    int gold, most;
    int prices[CODEX_MAX_ITEMS]; /* beside the codex's items */
    int barred_count;
    const Ability *barred[TYPE_MAX_RULES]; /* skills that none of its heroes can learn */
    int type_count;
    WarriorType types[WARBAND_MAX_TYPES];
    int origin_count;
    Origin origins[WARBAND_MAX_ORIGINS];
} Warband;

/* Adds to the codex's warbands. */
bool warband_read_all(Codex *codex, const Json *entries, Error *err);

/* The "warband" of a force that has only types of its own. */
#define WARBAND_CUSTOM "custom"
void warband_make_custom(const Codex *codex, Warband *warband);
/* One of a force's own "types". `type` must be zeroed. */
bool warband_read_custom_type(const Codex *codex, const JsonWalk *at, WarriorType *type,
                              Error *err);
/* NULL if it has none. */
const WarriorType *warband_leader_type(const Warband *warband);
