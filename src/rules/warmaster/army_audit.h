/* Holds a finished army against the limits of its list (W-ARM-1), and words what it finds. */
#pragma once

#include "rules/warmaster/army.h"

/* Writes the side's Army.faults and SideInfo.summary. `agreed` is the size in points, or 0 if the
 * force file gives none. */
void army_audit(Setup *setup, Side side, int agreed);
