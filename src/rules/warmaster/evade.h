/* Evading, by initiative (W-INI-4 and 5). */
#pragma once

#include "rules/warmaster/layout.h"

typedef struct {
    UnitId unit;
    Vec direction;
    double distance;
    PieceSet passed; /* friends */
} Evasion;

/* Straight away from `threat`, by the legal whole number of centimetres that is nearest to
 * `wanted`. */
bool evade_plan(State state, UnitId unit, UnitId threat, double wanted, Evasion *evasion,
                Error *err);
void evade_describe(State state, const Evasion *evasion, Preview *preview);
void evade_make(Play *play, const Evasion *evasion);
