/* Carries out a move that has been judged: the roll, any evasion, the contact and the melee. */
#pragma once

#include "rules/dux/march.h"

/* `actor` is the member that the log speaks of. */
void advance_make(Play *play, const March *march, PieceId actor);
/* Describes it. */
void advance_preview(State state, const March *march, Preview *preview);
/* Why a move ends short of where it was sent; false if nothing stops it. */
bool advance_explain_end(State state, const March *march, Error *why);
