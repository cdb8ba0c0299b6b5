/* Friends making way for a unit that is forced back (W-CNF-2 and 3, W-GEO-7). */
#pragma once

#include "rules/warmaster/layout.h"

enum { YIELD_MAX_UNITS = 12 };

typedef enum {
    YIELD_SHORTEST,
    YIELD_ASIDE,
    YIELD_ALONG,
    YIELD_REFUSE,
    YIELD_MANNER_COUNT
} YieldManner;

typedef struct {
    int count;
    UnitId units[YIELD_MAX_UNITS];
    UnitId forcers[YIELD_MAX_UNITS];
    Vec offsets[YIELD_MAX_UNITS];
} Yielding;

/* Moves as many of the friends in the unit's lane as can be, in the order met. With `to_the_first`,
 * it stops at the first that cannot. Returns that one's distance, or INFINITY. */
double yielding_plan(State state, UnitId unit, Vec direction, double distance, YieldManner manner,
                     bool to_the_first, Yielding *yielding);
bool yielding_has(const Yielding *yielding, UnitId unit);
void yielding_show(State state, const Yielding *yielding, Marks *marks);
/* Call before the unit itself moves; and `yielding_roll` after. */
void yielding_make(Play *play, const Yielding *yielding);
void yielding_roll(Play *play, const Yielding *yielding);
