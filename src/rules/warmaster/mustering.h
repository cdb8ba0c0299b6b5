/* Building an army: what to start from, and the editor's rows. */
#pragma once

#include "core/force.h"

extern const Mustering WAR_MUSTERING;

/* A force's "army" for one of the player's army-list files: the list itself, less its header. */
cJSON *mustering_carry_list(const cJSON *file);
