/* Which way a unit leaves a combat, and falling back (W-COM-9 and 16). */
#pragma once

#include "rules/warmaster/layout.h"

/* Notes each unit's `backward`, before any of them moves. */
void recoil_note_ways(Play *play, const PieceSet *units, const PieceSet *engagement);
/* Of those on the table, the one farthest along its own way, so that it blocks none of the others;
 * or NO_PIECE. */
UnitId recoil_rearmost(State state, const PieceSet *units);
void recoil_fall_back(Play *play, UnitId unit);
/* Once all have moved: those that have fallen back, and are not clear of the enemy, are confused.
 */
void recoil_confuse_crowded(Play *play);
