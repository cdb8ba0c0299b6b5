/* Whether a force keeps to its warband's list (M-WB-1, M-WB-3 to M-WB-12). One that does not can
 * still be played: its leader's card says what is amiss. */
#pragma once

#include "rules/mordheim/codex.h"

/* Refuses with the first breach. */
bool roster_check(const Setup *setup, Side side, Error *err);
/* What the side had to spend. */
int roster_gold(const Setup *setup, Side side);
