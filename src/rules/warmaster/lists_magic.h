/* The spells and magic items of the rule data, for lists.c. */
#pragma once

#include "rules/warmaster/lists.h"

/* Fills the list's spells from an array, which may be absent. */
bool lists_read_spells(const Json *spells, ArmyList *list, Error *err);
/* Every item must be there. */
bool lists_read_charms(const Json *items, CharmInfo charms[CHARM_COUNT], Error *err);
