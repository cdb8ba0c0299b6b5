/* Infantry that follow a charge or a pursuit into support (W-CHG-9, W-COM-13). */
#pragma once

#include "rules/warmaster/passage.h"

typedef struct {
    Length leeway;
    Layout layout;
    Way ways[UNIT_MAX_STANDS];
} Support;

/* `charger` has been placed. */
bool support_plan_charge(State state, UnitId unit, UnitId charger, Support *support, Error *err);
/* Straight ahead. */
bool support_plan_pursuit(State state, UnitId unit, Support *support);
void support_make(Play *play, const Support *support, const char *rule);
