/* Dux Britanniarum, as reconstructed from public descriptions. A scenario fills in hooks.h. */
#pragma once

#include "core/rules.h"

extern const RuleSystem DUX;

/* Call first in the scenario's `begin`; whatever is pushed afterwards comes before turn 1. */
void dux_schedule_turns(Play *play);
