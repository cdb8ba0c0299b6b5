/* The strip that a melee group controls to its front (D-MOV-7). */
#pragma once

#include "rules/dux/track.h"

/* The enemies in whose strips the unit stands. */
PieceSet zone_holders(State state, const Band *band);
/* How far along the track it would first enter a strip that it is not in, and whose: there may be
 * several together. INFINITY if none. */
double zone_first_entered(State state, const Band *band, const Track *track, PieceSet *owners);

enum { ZONE_WAYS_OUT = 2 };

/* The headings that lead directly away from a holder: down its strip, and away from its centre. */
void zone_ways_out(State state, const Band *band, PieceId holder, Angle headings[ZONE_WAYS_OUT]);
bool zone_leads_away(State state, const Band *band, const PieceSet *holders, Angle heading);
/* The strips of the side's enemies. */
void zone_shade(State state, Side side, Marks *marks);
