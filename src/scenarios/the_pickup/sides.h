/* PU-2: the lower rating defends. */
#pragma once

#include "core/play.h"

/* Logs why the defender defends, and sets `sides_reversed` if he should not. */
void sides_settle(Play *play);
