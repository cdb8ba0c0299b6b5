/* The umpire's rulings (UM-1). A scenario's own pieces can be moved by these, but no more. */
#pragma once

#include "core/umpire.h"

extern const Umpiring MORDHEIM_UMPIRING;

/* Refuses a ruling in the midst of a charge, a melee, a spell or a placing. */
bool umpiring_check_lull(State state, Error *err);
