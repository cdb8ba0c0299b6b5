/* Where characters go: near the units that they will order, and out of harm's way. */
#pragma once

#include "bot/choice.h"
#include "bot/warmaster/battlefield.h"

/* What he would add there to the next turn's orders and spells, less the risk. Of the other
 * characters, it counts on those in `posted` to stay where they are. */
double staff_post_worth(const Battlefield *field, PieceId character, Point at,
                        const PieceSet *posted);
/* A little behind the unit, as the nearest enemy sees it. */
Point staff_post_behind(const Battlefield *field, const Regiment *regiment);

Choice staff_choose_move(const Dilemma *dilemma);
/* For one who has been overrun. */
Choice staff_choose_refuge(const Dilemma *dilemma);
