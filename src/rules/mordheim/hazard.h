/* Hits that come from no warrior's weapon: falls, tramples, spells, spines. They go through the
 * same machine as blows do, and are never critical (M-DMG-2, M-MAG-4). */
#pragma once

#include "rules/mordheim/odds.h"

typedef struct {
    PieceId target;
    PieceId source; /* is credited with the result; may be NO_PIECE */
    int hits, strength;
    bool no_save;
    const char *rule;
    Harm harm;
    int needs;   /* if they are shots, to hit; otherwise AUTOMATIC */
    bool willed; /* the source's own re-rolls apply */
} Hazard;

/* Rolls it at once, and applies the result. */
void hazard_strike(Play *play, Hazard hazard);

/* The same two, where the number of hits is rolled first. */
Odds hazard_odds(State state, Hazard hazard, Quantity hits);
void hazard_strike_rolled(Play *play, Hazard hazard, Quantity hits);

/* M-WB-12: one hit on each who touches him, friend or enemy. */
void hazard_strike_around(Play *play, PieceId id, const PieceSet *touching, int strength);
/* The warriors in base contact with him, or fighting him across a wall. */
PieceSet hazard_touching(State state, PieceId id);
