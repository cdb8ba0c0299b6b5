/* The units and characters of a roster, one by one, while upgrades are shared out among them. */
#pragma once

#include "base/json_edit.h"
#include "rules/warmaster/army.h"

typedef struct {
    Enlisted enlisted;
    cJSON *entry; /* holds only its notes, until it is written */
} Recruit;

/* A zeroed one is empty. */
typedef struct {
    int count, units, characters;
    bool has_general;
    Recruit all[ARMY_MAX_UNITS + ARMY_MAX_CHARACTERS];
} Recruits;

/* Those from `first` up to, but not including, `end`. */
typedef struct {
    int first, end;
} Intake;

/* A mount, skirmishers or a unit that stands in for another; or else an item. */
typedef struct {
    const Profile *profile;
    Charm charm;
} Upgrade;

bool recruits_add(Recruits *recruits, const Profile *profile, Error *err);
/* Gives it to the first who can take it, and returns that one; or NULL. */
Recruit *recruits_upgrade(Recruits *recruits, Intake among, const Lists *lists,
                          const ArmyList *list, Upgrade upgrade);
int recruits_points(const Recruits *recruits, const Lists *lists);
/* Adds "characters" and "units" to `force`. Neighbours that are alike share an entry. */
void recruits_write(const Recruits *recruits, const Lists *lists, cJSON *force);
void recruits_free(Recruits *recruits);
