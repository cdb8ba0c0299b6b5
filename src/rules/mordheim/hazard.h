/* Hits that come from no warrior's weapon: falls, tramples, spells, spines. They go through the
 * same machine as blows do, need no roll to hit, and are never critical (M-DMG-2, M-MAG-4). */
#pragma once

#include "rules/mordheim/attack.h"

typedef struct {
    PieceId target;
    PieceId source; /* is credited with the result; may be NO_PIECE */
    int hits, strength;
    bool no_save;
    const char *rule;
} Hazard;

/* For the odds (odds.h). */
Attack hazard_attack(State state, Hazard hazard);
/* Rolls it at once, from the wound dice on, and applies the result. */
void hazard_strike(Play *play, Hazard hazard);
