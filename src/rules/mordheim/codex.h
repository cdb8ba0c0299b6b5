/* The system's block of a Setup: the rule data, and the sheets of the warriors in this battle. */
#pragma once

#include "core/setup.h"
#include "rules/mordheim/sheet.h"

enum {
    WARBAND_MAX_WARRIORS = 30,
    MAX_WARRIORS = 2 * WARBAND_MAX_WARRIORS,
    CODEX_MAX_ITEMS = 192,
    CODEX_MAX_WARBANDS = 12,
    WARBAND_MAX_TYPES = 12
};

/* What a warrior with no melee weapon fights with. The rule data must have both. */
#define CODEX_FIST "fist"
#define CODEX_NATURAL_WEAPONS "natural-weapons"

typedef struct {
    char key[KEY_SIZE];
    int prices[CODEX_MAX_ITEMS]; /* beside the codex's items */
    int type_count;
    char type_keys[WARBAND_MAX_TYPES][KEY_SIZE];
    Sheet types[WARBAND_MAX_TYPES];
} Warband;

typedef struct {
    int item_count;
    Item items[CODEX_MAX_ITEMS]; /* each melee weapon also in each rare metal */
    int warband_count;
    Warband warbands[CODEX_MAX_WARBANDS];

    int warrior_count;              /* warriors are the pieces from 1 to this */
    Sheet sheets[MAX_WARRIORS + 1]; /* by PieceId */
} Codex;

static inline const Codex *codex_of(const Setup *setup)
{
    return setup->system_data;
}

/* Reads the rule data into a new `setup->system_data`. */
bool codex_compile(Setup *setup, const Json *rule_data, Error *err);
/* The index of the item that `json` names. */
bool codex_read_item(const Codex *codex, const Json *json, int *index, Error *err);
/* The index of the item, or -1. */
int codex_find_item(const Codex *codex, const char *key);

/* Adds a force file's warriors to the set-up. */
bool codex_add_force(Setup *setup, Side side, const Json *force, Error *err);
/* M-WB-2 */
int codex_rating(const Setup *setup, Side side);
