/* The moment that a charge strikes home (D-MEL-1, 6 and 7). */
#pragma once

#include "rules/dux/band.h"

/* Whether a group that stood there would be in contact with the enemy. */
bool onset_touches(State state, Block member, PieceId enemy);
/* Where a unit that touches `enemy` at `touching` ends: squared to that face if there is room, or
 * else as it is. False if it can stand in neither place. */
bool onset_place(State state, const Band *band, Pose touching, PieceId enemy, Pose *contact,
                 PieceSet *struck);

typedef enum { ASPECT_FRONT, ASPECT_FLANK, ASPECT_REAR } Aspect;

/* Where the block is struck by a charger whose centre began at `from`. */
Aspect onset_aspect(Block block, Point from);
/* What a blow in the flank or rear does before any dice are rolled. */
void onset_outflank(Play *play, PieceId target, Aspect aspect);
/* Engages a unit that has been put in contact, having begun at `from`. It logs nothing, so a
 * preview can try it on a copy of the game. Returns the worst aspect of any target. */
Aspect onset_engage(Play *play, const Band *band, Pose from, const PieceSet *struck);
