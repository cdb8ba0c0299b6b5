/* Which spell to cast, and at whom. It knows deeds, and no spell by name. */
#pragma once

#include "bot/mordheim/bid.h"

/* Bids each casting that is open to him. */
void wizardry_weigh(State state, PieceId id, Bid *best);
