/* Building an army: what to start from, and the editor's rows. */
#pragma once

#include "core/force.h"

extern const Mustering WAR_MUSTERING;

/* Gives `force` one of the player's army-list files for its "army". The list's notes become the
 * force's. */
void mustering_carry_list(cJSON *force, const cJSON *file);
