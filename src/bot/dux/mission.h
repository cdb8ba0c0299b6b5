/* The missions that serve in any scenario. */
#pragma once

#include "bot/dux/outlook.h"

/* To the best side of the best enemy to attack, or for archers to within range of him. A unit that
 * is too shaken to fight stays to be rallied. `among` has the first members of those to choose
 * from, or is NULL for all. */
Mission mission_attack(Outlook *outlook, const Band *band, const PieceSet *among);
/* Rises from nothing once `patience` turns have gone by, and later if men have been falling, since
 * then the game is not standing still. */
double mission_impatience(State state, int patience);
