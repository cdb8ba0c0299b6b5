/* Warriors whom a spell brings on. They arrive ready placed, to adjust or accept. */
#pragma once

#include "rules/mordheim/casting.h"

extern const StepDef SUMMON_STEP;

/* M-NEC-2 */
void summon_raise(Play *play, const Casting *casting);
/* M-RAT-2: for each caster who is on the table and has yet to. Each pack takes a step, so with very
 * many this returns false, to be called again after those. */
bool summon_packs(Play *play);
