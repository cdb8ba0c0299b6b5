/* Which enemy a unit or brigade makes for, and by which way. */
#pragma once

#include "bot/warmaster/battlefield.h"

typedef struct {
    /* The enemy; or, with terrain in between, a point as far off along the first leg round it. */
    Vec goal;
    double stand_off; /* there is no gain in coming nearer to the goal than this */
    bool roundabout;
} Quarry;

/* For a body that is at `from`, and of which `lead` is typical. */
Quarry quarry_choose(const Battlefield *field, const Regiment *lead, Vec from);
