/* What the pointer means, given what is in hand and which floors are in view. */
#pragma once

#include "input/control.h"

bool pointing_at_board(const Control *control);
Point pointing_spot(const Control *control);
/* The piece that a click is for. Of several, that is a marked target, or else the selected one, or
 * else the topmost. A click that would aim at a vehicle does so on its riders too. */
PieceId pointing_piece(const Control *control);
/* The next piece down from the selected one, on a lower level; or NO_PIECE. */
PieceId pointing_piece_below(const Control *control);
bool pointing_at_knob(const Control *control);
/* Of a move or a placing that waits for Confirm. */
bool pointing_at_ghost(const Control *control);
/* One end of the ruler. */
Sighting pointing_sighting(const Control *control);

/* Aims the hand's gesture at the pointer, or turns it that way if the knob is held. */
void pointing_aim(Control *control);
