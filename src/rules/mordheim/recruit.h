/* New entries for a force file, and the changes to one that the editor and the aftermath share. */
#pragma once

#include "base/json_edit.h"
#include "rules/mordheim/codex.h"

/* A hero, or a group of one, with the free dagger if he may have it. No other in `force` has his
 * name. */
cJSON *recruit_new(const Codex *codex, const WarriorType *type, const cJSON *force);
/* A copy of `entry` under new names. */
cJSON *recruit_copy(const cJSON *entry, const WarriorType *type, const cJSON *force);
/* Names or drops members at the end, until the group has `size`. */
void recruit_resize(cJSON *entry, const WarriorType *type, const cJSON *force, int size);
/* For an entry of one warrior. A henchman who becomes a hero goes by his own name. */
void recruit_set_rank(cJSON *entry, const WarriorType *type, Rank rank);
cJSON *recruit_profile(const Profile *profile);

/* A plain human, for a force's "types". */
cJSON *recruit_custom_type(const char *name, Rank rank);
/* Mustering.starters */
cJSON *recruit_starters(const Setup *setup, const cJSON *own_lists);
