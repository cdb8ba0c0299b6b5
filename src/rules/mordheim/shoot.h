/* The `shoot` action: its preview, and its dice. */
#pragma once

#include "rules/mordheim/shot.h"

extern const Verb SHOOT_VERB;

/* The action that fires `volley`, still without its target. */
Action shoot_stem(Volley volley);

/* M-MIS-13: all whom a weapon that scatters would hit, friends too. */
PieceSet shoot_scatter(State state, Volley volley, PieceId target);
