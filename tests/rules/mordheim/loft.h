/* The position that tests of height start from. */
#pragma once

#include "skirmish.h"
#include "support/storeys.h"

/* Not yet started: a1 is at x,y on that level, and d1 far to the east. */
static inline Stage *loft(const char *terrain, const char *attackers, double x, double y,
                          double level)
{
    Stage *stage = skirmish(terrain, attackers, "", 30 * INCH);
    storey_put(stage, "a1", x, y, level);
    return stage;
}

/* The same, at the attacker's first Movement phase. */
static inline Stage *loft_moving(const char *terrain, const char *attackers, double x, double y,
                                 double level)
{
    Stage *stage = loft(terrain, attackers, x, y, level);
    stage_start(stage, "");
    return stage;
}

/* The number of that name in the last action's first event of that type. */
static inline int logged(const Stage *stage, const char *type, const char *key)
{
    const Event *event = stage_event(stage, type, 0);
    assert_non_null(event);
    return event_value(event, key)->number;
}
