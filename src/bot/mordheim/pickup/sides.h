/* The two sides of The Pickup. */
#pragma once

#include "bot/mordheim/knowhow.h"

extern const Knowhow AMBUSHERS;
extern const Knowhow RELIC_BEARERS;

/* The wagon and the relic's bearer matter to both. */
double ambushers_bounty(State state, PieceId target);
