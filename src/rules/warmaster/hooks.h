/* What a scenario gives Warmaster. */
#pragma once

#include "core/rules.h"

typedef struct {
    /* Whether a unit cut to one stand counts as half lost (W-END-2), and the rule that says. */
    bool remnants_count;
    const char *ending_rule;
    /* The rule that units are now being deployed by. */
    const char *(*deployment_rule)(State state);
    /* Optional: after the active side's Combat phase. It may push steps. */
    void (*turn_ended)(Play *play);
    /* Optional: ends the game at the turn limit, in place of a count of Victory Points. */
    void (*time_ran_out)(Play *play);
} WarHooks;

static inline const WarHooks *war_hooks(State state)
{
    return state.setup->scenario->hooks;
}
