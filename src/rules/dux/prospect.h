/* Shades how far a unit is likely to get, each way that it may go (D-MOV-4 and 5). */
#pragma once

#include "rules/dux/band.h"

/* One area for each of a few chances. A move that takes the unit's middle to a spot in an area
 * arrives at least that often. */
void prospect_shade(State state, const Band *band, bool keeps_shot, Marks *marks);
