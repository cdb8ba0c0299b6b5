/* The Warmaster rule system. A scenario deploys the armies (deploy.h) and gives it hooks (hooks.h).
 */
#pragma once

#include "core/rules.h"

extern const RuleSystem WARMASTER;

/* Pushes the step that plays turn after turn, once those above it are done. */
void war_schedule_turns(Play *play, Side first, Edge first_home);
