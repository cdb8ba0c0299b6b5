/* One round of one melee: everyone in it strikes, in order (M-CC-1, M-CC-2). */
#pragma once

#include "rules/mordheim/blows.h"

extern const StepDef MELEE_STEP;

/* Everyone linked to him by engagements, himself included. */
PieceSet melee_around(State state, PieceId id);

/* Who is due to strike. A Strike that is not there has no attacker. */
typedef struct {
    Strike first; /* none once the round is over */
    Strike rival; /* the other side's, if it ties with the active side's and they must roll off */
} Exchange;

Exchange melee_next_exchange(State state, const PieceSet *members);
void melee_begin(Play *play, const PieceSet *members);
