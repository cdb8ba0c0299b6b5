/* Whom a unit may charge or evade without an order (W-INI-1 and 2). */
#pragma once

#include "rules/warmaster/war.h"

/* The nearest enemy that it sees, those as near, and the next if those may be overlooked. */
Neighbours initiative_threats(State state, UnitId unit, bool evading);
