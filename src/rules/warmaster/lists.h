/* The army lists, spells and magic items of assets/rules/warmaster.json. */
#pragma once

#include "base/json.h"
#include "core/ids.h"
#include "geometry/units.h"

enum {
    LISTS_MAX_ARMIES = 16,
    LIST_MAX_PROFILES = 32,
    LIST_MAX_SPELLS = 6,
    UNIT_MAX_STANDS = 4, /* skirmishers included */
    MOST_ATTACKS = 12,
    MOST_HITS = 12,
    MOST_COMMAND_VALUE = 10,
    MOST_QUOTA = 100,
    MOST_SELECTOR_NUMBER = 999,
    LISTS_MOST_CM = 200,     /* of a range or a pace */
    LISTS_MOST_POINTS = 1000 /* for one entry or item */
};

typedef enum {
    TROOP_INFANTRY,
    TROOP_CAVALRY,
    TROOP_CHARIOT,
    TROOP_MONSTER,
    TROOP_ARTILLERY,
    TROOP_MACHINE,
    TROOP_GENERAL,
    TROOP_HERO,
    TROOP_WIZARD,
    TROOP_SKIRMISHERS, /* a further stand for an infantry unit (W-ARM-4) */
    TROOP_MONSTER_MOUNT,
    TROOP_CHARIOT_MOUNT,
    TROOP_KIND_COUNT
} TroopKind;

static inline bool troop_is_unit(TroopKind kind)
{
    return kind <= TROOP_MACHINE;
}

static inline bool troop_is_character(TroopKind kind)
{
    return kind >= TROOP_GENERAL && kind <= TROOP_WIZARD;
}

static inline bool troop_is_mount(TroopKind kind)
{
    return kind == TROOP_MONSTER_MOUNT || kind == TROOP_CHARIOT_MOUNT;
}

/* What it shoots with, where that has rules of its own. */
typedef enum {
    ENGINE_NONE,
    ENGINE_CANNON,        /* W-ART-3 */
    ENGINE_STONE_THROWER, /* W-ART-4 */
    ENGINE_BOLT_THROWER,  /* W-ART-5 */
    ENGINE_VOLLEY_GUN, /* W-ARM-5: `shots` within a third of its range, then half, then a quarter */
    ENGINE_COUNT
} Engine;

typedef enum {
    QUIRK_FLIES,
    QUIRK_TERROR,
    QUIRK_ALL_ROUND,    /* 360 degrees (W-BAS-4) */
    QUIRK_PIERCING,     /* its shots worsen Armour by 1 */
    QUIRK_MARKSMEN,     /* +1 to hit when shooting */
    QUIRK_FANATIC,      /* W-ARM-3 */
    QUIRK_STEAM_DRIVEN, /* W-ARM-6 */
    QUIRK_STUPID,       /* W-ARM-7: distance penalties double */
    QUIRK_REGENERATES,  /* W-ARM-7 */
    QUIRK_MAN_EATER,    /* must charge humans by initiative */
    QUIRK_GOES_WILD,    /* W-MON-2 */
    QUIRK_HUMAN,
    QUIRK_GREENSKIN, /* whom W-SPL-8 may rouse */
    QUIRK_ADEPT,     /* re-rolls a failed spell, except a 1 */
    QUIRK_ALTAR,     /* a mount for a Wizard only: once, +1 to cast */
    QUIRK_COUNT
} Quirk;

/* What a monster is reduced to (W-MON-1). */
typedef struct {
    int from_hits; /* 0 if it is never badly hurt */
    int attacks, shots, hits;
} Hurt;

/* One line of an army list. A character's or mount's `attacks` are added to a stand's. */
typedef struct {
    char name[NAME_SIZE];
    char icon[KEY_SIZE];
    TroopKind kind;
    int attacks, shots, hits;
    int armour; /* the least roll that saves; 0 for none */
    int command;
    int stands;
    int points;
    int least, most;  /* for each 1,000 points; `most` is 0 for no limit */
    int most_in_army; /* whatever its size; 0 for no limit */
    /* W-ARM-2: one for each 1,000 points counts toward this entry's minimum. Empty for most. */
    char counts_as[NAME_SIZE];
    Length range;
    Length pace; /* in full (W-MOV-1, W-CHR-1): set for all but mounts and skirmishers */
    Engine engine;
    bool quirks[QUIRK_COUNT];
    Hurt hurt;
    /* Of a mount or skirmishers: a bit for each of the list's profiles that may take it; 0 for any.
     */
    uint32_t only_for;
    int number;            /* in the army selector's links, which count mounts apart */
    char notes[LINE_SIZE]; /* what the list says of it that the rules do not enforce */
} Profile;

typedef enum {
    SORCERY_LINE,        /* shots on every unit under a line */
    SORCERY_COMMAND,     /* a friend moves as if ordered */
    SORCERY_BEWILDER,    /* W-SPL-3 */
    SORCERY_TELEPORT,    /* W-SPL-4 */
    SORCERY_STRIKE,      /* shots on one unengaged enemy */
    SORCERY_REPEL,       /* W-SPL-7 */
    SORCERY_ROUSE,       /* W-SPL-8 */
    SORCERY_STORM,       /* shots on every enemy in range */
    SORCERY_INSPIRE,     /* W-SPL-10 */
    SORCERY_SECOND_SHOT, /* W-SPL-11 */
    SORCERY_COUNT
} SorceryKind;

typedef struct {
    char key[KEY_SIZE]; /* its word in actions: "ball-of-flame" */
    char name[NAME_SIZE];
    char rule[RULE_ID_SIZE];
    char summary[LINE_SIZE];
    SorceryKind kind;
    int roll;
    Length range;
    int shots;
    bool needs_sight, no_saves, no_drive_back;
} Sorcery;

/* Magic items (W-MAG-3). */
typedef enum {
    CHARM_NONE,
    CHARM_BATTLE_BANNER,
    CHARM_FORTITUDE,
    CHARM_SHIELDING,
    CHARM_STEADFASTNESS,
    CHARM_FORTUNE,
    CHARM_MIGHT,
    CHARM_FATE,
    CHARM_CLEAVING,
    CHARM_DESTRUCTION,
    CHARM_CROWN,
    CHARM_HELM,
    CHARM_ORB,
    CHARM_SCEPTRE,
    CHARM_RING,
    CHARM_WAND,
    CHARM_ROD,
    CHARM_SCROLL,
    CHARM_STAFF,
    CHARM_COUNT
} Charm;

typedef enum { BEARER_UNIT, BEARER_ANY, BEARER_GENERAL, BEARER_WIZARD, BEARER_COUNT } Bearer;

typedef struct {
    char name[NAME_SIZE];
    char summary[LINE_SIZE];
    Bearer bearer;
    int points;
    int points_by_armour[7]; /* where not 0, its cost for a unit with that Armour */
    int points_if_tough;     /* where not 0, its cost for a unit with Hits 4 or more */
} CharmInfo;

typedef struct {
    char name[NAME_SIZE];
    char edition[NAME_SIZE]; /* of one that was imported */
    int profile_count;
    Profile profiles[LIST_MAX_PROFILES];
    int spell_count;
    Sorcery spells[LIST_MAX_SPELLS];
} ArmyList;

typedef struct {
    int army_count;
    ArmyList armies[LISTS_MAX_ARMIES];
    CharmInfo charms[CHARM_COUNT];
} Lists;

/* As files spell them. */
extern const char *const TROOP_KIND_NAMES[TROOP_KIND_COUNT];
extern const char *const QUIRK_NAMES[QUIRK_COUNT];
extern const char *const ENGINE_NAMES[ENGINE_COUNT];

/* `lists` must be zeroed. */
bool lists_read(const Json *rule_data, Lists *lists, Error *err);
/* One of its "armies", a force's own list, or an army-list file. `list` must be zeroed. */
bool lists_read_army(const Json *json, ArmyList *list, Error *err);

/* Whether the list lets `taker` have that mount or those skirmishers. */
static inline bool list_allows(const ArmyList *list, const Profile *taker, const Profile *upgrade)
{
    return !upgrade->only_for || (upgrade->only_for >> (unsigned)(taker - list->profiles) & 1U);
}
