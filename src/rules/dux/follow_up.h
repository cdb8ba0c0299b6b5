/* D-MEL-12 */
#pragma once

#include "rules/dux/fray.h"

/* Asks each side about those of `groups` whose opponents have all gone, the active side first. */
void follow_up_offer(Play *play, const PieceSet *groups);
