/* The two armies, as their force files give them. Each stand and character is a piece, and a unit
 * goes by the id of its first stand, even once that is gone.
 *
 * Red's third unit has the keys r3, r3b, r3c; its characters are rc1, rc2... */
#pragma once

#include "core/game.h"
#include "rules/warmaster/lists.h"

enum {
    ARMY_MAX_UNITS = 60,
    ARMY_MAX_CHARACTERS = 24,
    MOST_AGREED_POINTS = 20000,
    STAND_LONG = 4 * LENGTH_CM,
    STAND_SHORT = 2 * LENGTH_CM,
    CHARACTER_BASE = 25 * LENGTH_MM
};

typedef PieceId UnitId;

/* A unit or a character. */
typedef struct {
    const Profile *profile;
    const Profile *mount;       /* or NULL */
    const Profile *skirmishers; /* or NULL; they are its last stand */
    Charm charm;
    int stand_count; /* with consecutive ids; skirmishers included; 0 for a character */
    int points;      /* with all upgrades */
} Enlisted;

typedef struct {
    const ArmyList *list;
    PieceId first, last; /* its pieces have the ids between these */
    PieceId general;
    int unit_count, character_count;
    int points;
    int agreed; /* its size in points; 0 if its file gives none */
    /* The list's limits that it breaks (W-ARM-1), in words; empty if it is legal. */
    char faults[LINE_SIZE * 2];
} Army;

typedef struct {
    Lists lists;
    const char *list_texts[LISTS_MAX_ARMIES]; /* the JSON of each, for a force to copy and change */
    ArmyList own_lists[SIDE_SLOTS];           /* of a force that carries its list with it */
    Army armies[SIDE_SLOTS];
    UnitId units[MAX_PIECES + 1];      /* of each stand; NO_PIECE for a character */
    Enlisted enlisted[MAX_PIECES + 1]; /* by UnitId, or a character's id */
} Muster;

bool muster_compile(Setup *setup, const Json *rule_data, Error *err);
bool muster_add_force(Setup *setup, Side side, const Json *force, Error *err);

/* W-END-2. */
static inline int army_break_point(const Army *army)
{
    return (army->unit_count + 1) / 2;
}

static inline const Muster *muster_of(State state)
{
    return state.setup->system_data;
}

static inline const Army *army_of(State state, Side side)
{
    return &muster_of(state)->armies[side];
}

/* NO_PIECE for a character, and for no piece. */
static inline UnitId unit_of(State state, PieceId stand)
{
    return muster_of(state)->units[stand];
}

/* Of a character, or of the unit that a stand belongs to. */
static inline const Enlisted *enlisted_of(State state, PieceId id)
{
    return &muster_of(state)->enlisted[unit_of(state, id) ? unit_of(state, id) : id];
}

static inline const Profile *profile_of(State state, PieceId id)
{
    return enlisted_of(state, id)->profile;
}

static inline bool is_character(State state, PieceId id)
{
    return id && !unit_of(state, id);
}

static inline bool is_kind(State state, PieceId id, TroopKind kind)
{
    return profile_of(state, id)->kind == kind;
}

/* Its own, or its mount's. */
static inline bool has_quirk(State state, PieceId id, Quirk quirk)
{
    const Enlisted *one = enlisted_of(state, id);
    return one->profile->quirks[quirk] || (one->mount && one->mount->quirks[quirk]);
}
