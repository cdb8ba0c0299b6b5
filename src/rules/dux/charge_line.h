/* Chooses the line for a charge that names only its enemy (D-MEL-1). */
#pragma once

#include "rules/dux/march.h"

/* Of the straight lines that strike the enemy, the one that meets it most squarely, unless another
 * is much likelier to get there. */
bool charge_line_find(State state, const Band *band, PieceId enemy, March *best, Error *err);
