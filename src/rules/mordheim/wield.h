/* Choosing weapons as a melee begins (M-CC-6), for a player who wants to be asked. */
#pragma once

#include "core/step.h"

extern const StepDef READY_WEAPONS_STEP;

/* Asks once about each of `members` on that side who has a choice. True if it has pushed a step. */
bool wield_offer_choice(Play *play, const PieceSet *members, Side side);
