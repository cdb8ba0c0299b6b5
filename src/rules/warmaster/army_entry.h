/* One entry of a force file's "characters" or "units": what it may take, and what it costs. */
#pragma once

#include "core/force.h"
#include "rules/warmaster/army.h"

/* Leaves room for the number that tells namesakes apart. */
enum { ARMY_STEM_SIZE = NAME_SIZE - 3 };

typedef struct {
    Enlisted enlisted; /* each one of them */
    char name[ARMY_STEM_SIZE];
    int count;
    PieceInfo looks; /* its base, picture and notes */
} ArmyEntry;

/* W-MAG-3. */
bool army_may_bear(TroopKind kind, Bearer bearer);
int army_charm_price(const CharmInfo *charm, const Profile *bearer);
/* W-ARM-1. */
bool army_may_ride(const Profile *rider, const Profile *mount);
/* W-ARM-4: those that the unit would take, or NULL if it can take none. */
const Profile *army_skirmishers(const ArmyList *list, const Profile *unit);
BaseRange army_bases(const Profile *profile);

/* `entry` points into `list` afterwards. */
bool army_read_character(const Lists *lists, const ArmyList *list, const Json *json,
                         ArmyEntry *entry, Error *err);
bool army_read_unit(const Lists *lists, const ArmyList *list, const Json *json, ArmyEntry *entry,
                    Error *err);
