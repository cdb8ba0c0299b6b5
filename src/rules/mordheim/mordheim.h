/* Mordheim: skirmishes between warbands of single figures. A scenario's `begin` calls
 * mordheim_schedule_turns, and then pushes its set-up steps, the last one first. */
#pragma once

#include "core/rules.h"

extern const RuleSystem MORDHEIM;

void mordheim_schedule_turns(Play *play, Side first);
