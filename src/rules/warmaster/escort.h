/* How characters keep their places as units move about them (W-CHR-2, 3, 5 and 6). */
#pragma once

#include "rules/warmaster/passage.h"

/* The unit that a character has joined, or NO_PIECE. */
static inline UnitId escort_of(State state, PieceId character)
{
    return status_of(state, character)->linked;
}

/* Whether it could stand there, on no stand, character or closed terrain. */
bool escort_has_room(State state, PieceId character, Point at);
/* The nearest spot that is so; at worst `near` itself. */
Point escort_nearest_room(State state, PieceId character, Point near);

/* A spot touching the unit that it can get to within `reach`. */
bool escort_find_seat(State state, PieceId character, UnitId unit, double reach, Point *seat,
                      Path *path);
/* Whether it can get to `to` within `reach`. */
bool escort_find_way(State state, PieceId character, Point to, double reach, Way *way);
/* From a character to a unit. `from_unit` lets it measure from a stand of the one it has joined. */
double escort_gap(State state, PieceId character, UnitId target, bool from_unit);

/* Its characters stay behind, as the unit moves in the Command phase. */
void escort_leave(Play *play, UnitId unit);
/* Notes the lone enemy characters that a stand touches on its way. */
void escort_overrun(Play *play, PieceId stand, const Way *way);
/* Brings joined characters along, nudges others aside, and has the overrun seek refuge. */
void escort_settle(Play *play);
void escort_slay(Play *play, PieceId character, const char *rule, const char *how);
