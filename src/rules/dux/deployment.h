/* Setting a force down in a zone. Gun crews stay where their scenario puts them. */
#pragma once

#include "rules/dux/fray.h"

/* Puts a group as near to `wanted` as the zone and the others allow, with the noble who starts
 * with it. If the zone has no room, it goes outside, and the result is false. */
bool deployment_put(Play *play, PieceId id, Pose wanted, Box zone);
/* The same, with no zone. */
void deployment_put_anywhere(Play *play, PieceId id, Pose wanted);
/* The same for the nobles who have no group. */
void deployment_put_nobles(Play *play, Side side, Box zone);
/* Lets the side rearrange what it has on the table. */
void deployment_offer(Play *play, Side side, Box zone);
/* Of the side that is deploying now. */
Box deployment_zone(State state);
void deployment_describe(State state, Marks *marks);
