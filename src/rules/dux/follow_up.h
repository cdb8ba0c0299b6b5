/* D-MEL-12 */
#pragma once

#include "rules/dux/band.h"

/* Asks each side about those of `groups` whose opponents have all gone, the active side first. */
void follow_up_offer(Play *play, const PieceSet *groups);
/* Where the unit would be after following up as far as it can. */
Pose follow_up_end(State state, const Band *band);
