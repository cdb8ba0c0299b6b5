/* One round of one melee: everyone in it strikes, in order (M-CC-1, M-CC-2). */
#pragma once

#include "rules/mordheim/blows.h"

extern const StepDef MELEE_STEP;

/* Everyone linked to him by engagements, himself included. */
PieceSet melee_around(State state, PieceId id);
/* The first of those on `side` who are due to strike, or else a Strike with no attacker. */
Strike melee_next_strike(State state, const PieceSet *members, Side side);
void melee_begin(Play *play, const PieceSet *members);
