/* What the veteran knows of each scenario. */
#pragma once

#include "bot/dux/outlook.h"

extern const Doctrine PITCHED_BATTLE;
/* The two sides of Take the Cannon! */
extern const Doctrine CANNON_RAID, CANNON_GUARD;
