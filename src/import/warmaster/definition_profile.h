/* One of the "units" or "upgrades" of an army definition, as a profile. */
#pragma once

#include "rules/warmaster/lists.h"

/* False if the rules have no such kind of unit or upgrade. */
bool definition_kind(const Json *entry, bool is_upgrade, TroopKind *kind);
/* Adds its numbers to `profile`, and a note for each that the rules cannot follow. */
bool definition_numbers(const Json *entry, TroopKind kind, cJSON *profile, Error *err);
