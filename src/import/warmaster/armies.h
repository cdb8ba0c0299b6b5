/* The army lists that a roster may be drawn from, and what a name means in one of them. */
#pragma once

#include "rules/warmaster/army.h"
#include "store/library.h"

enum { ARMIES_MAX = 128 };

typedef struct {
    const ArmyList *list;
    const cJSON *file; /* of one that the player imported; NULL for a ready one */
} KnownArmy;

/* The ready ones come first. A zeroed one is empty. */
typedef struct {
    Document rule_data;
    Setup *setup;
    const Lists *ready;
    cJSON *files;
    ArmyList *imported;
    int count;
    KnownArmy known[ARMIES_MAX];
} Armies;

/* To be freed even on failure. */
bool armies_load(const Library *library, Armies *armies, Error *err);
void armies_free(Armies *armies);
/* NULL for a stranger. `edition` may be empty; it chooses between lists of one army. */
const KnownArmy *armies_find(const Armies *armies, const char *name, const char *edition);
/* Fails, saying which armies there are and how to add one. */
bool armies_stranger(const Armies *armies, const char *name, Error *err);

typedef struct {
    const Profile *profile; /* NULL if the name is none of them */
    const Profile *rival;   /* another that it could as well be */
    bool exact;
} Meaning;

/* Among units, characters and skirmishers. Besides its name, a profile goes by the start or end of
 * that ("Bolt Thrower"), by its army's and its own ("Empire Knights"), or as a "General" or the
 * like. */
Meaning armies_entry(const ArmyList *list, const char *name);
/* Among mounts and skirmishers. */
Meaning armies_upgrade(const ArmyList *list, const char *name);
Charm armies_charm(const Armies *armies, const char *name);
/* The name that `name` is most likely a misspelling of, or NULL. */
const char *armies_nearest(const Armies *armies, const ArmyList *list, const char *name);
