/* Holds a finished army against the limits of its list (W-ARM-1), and words what it finds. */
#pragma once

#include "core/force.h"
#include "rules/warmaster/army.h"

/* Writes the side's Army.faults and SideInfo.summary. */
void army_audit(Setup *setup, Side side);
void army_reckon(const Setup *setup, Side side, Reckoning *reckoning);
/* Whether one more of the profile would pass its maximum. */
bool army_is_full_of(const Muster *muster, const Army *army, const Profile *profile);
