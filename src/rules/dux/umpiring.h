/* The umpire's rulings on groups and nobles (UM-1). */
#pragma once

#include "core/umpire.h"
#include "rules/dux/band.h"

extern const Umpiring DUX_UMPIRING;

/* Where a ruling would put the middle of a group's unit: as asked, or else at the nearest spot
 * within an inch that has room. */
bool umpiring_place(State state, const Ruling *ruling, Pose *middle, Error *err);
