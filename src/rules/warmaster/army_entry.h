/* One entry of a force file's "characters" or "units": what it may take, and what it costs. */
#pragma once

#include "rules/warmaster/army.h"

/* Leaves room for the number that tells namesakes apart. */
enum { ARMY_STEM_SIZE = NAME_SIZE - 3 };

typedef struct {
    Enlisted enlisted; /* each one of them */
    char name[ARMY_STEM_SIZE];
    int count;
} ArmyEntry;

/* `entry` points into `list` afterwards. */
bool army_read_character(const Lists *lists, const ArmyList *list, const Json *json,
                         ArmyEntry *entry, Error *err);
bool army_read_unit(const Lists *lists, const ArmyList *list, const Json *json, ArmyEntry *entry,
                    Error *err);
