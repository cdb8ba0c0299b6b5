/* Who may pursue or advance, and where its stands then go (W-COM-12, 13 and 17, W-GEO-8). */
#pragma once

#include "rules/warmaster/assault.h"

typedef struct {
    Layout layout;
    Way ways[UNIT_MAX_STANDS];
    Length leeway;
    bool supports; /* it reaches no enemy */
} Pursuit;

/* `quarry` are the units that have retreated. */
bool pursuit_plan(State state, UnitId unit, const PieceSet *quarry, Pursuit *pursuit, Error *err);
bool pursuit_plan_advance(State state, UnitId unit, Assault *assault, Error *err);

/* For pursuit_ranks.c: the stands that can meet the quarry by going straight ahead, and the rest
 * formed on them. False if none can, or one of the rest has no place. */
bool pursuit_draw_up(State state, UnitId unit, const PieceSet *quarry, Pursuit *pursuit);
