/* Falls (M-FALL-1, M-FALL-2). Each is rolled and applied at once, and may put him out of action. */
#pragma once

#include "rules/mordheim/odds.h"

/* He falls from `over`, a place in the air, onto the nearest spot beneath it. An Acrobat tests to
 * land well, unless this is a jump for which he has `tested` already. */
void fall_from(Play *play, PieceId id, Place over, bool tested);
/* What he falls onto from there. */
Length fall_level_below(const Table *table, Place over);
/* The Strength of a fall's hits. */
int fall_strength(Length height);
/* What a fall of that height does to one who does not land well. */
Odds fall_harm(State state, PieceId id, Length height);
/* Whether one Initiative test would make such a fall harmless (M-SKILL-5). */
bool fall_may_land_well(State state, PieceId id, Length height);

/* Whether an edge with no wall or rail on it is within 1" of his base. If so, `over` is just
 * beyond the nearest. */
bool fall_open_edge_near(State state, PieceId id, Place *over);
/* M-FALL-2, for one who has just been knocked down or stunned. */
void fall_if_at_edge(Play *play, PieceId id);
