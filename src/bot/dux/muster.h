/* Drawing up. With no memory, the veteran goes on with whichever layout is nearest to finished. */
#pragma once

#include "bot/dux/outlook.h"

enum { MUSTER_LAYOUTS = 6 };

Choice muster_choose(const Outlook *outlook);
/* A group's place in one line along the front of its zone, each noble's groups shoulder to
 * shoulder. Layouts differ in their order, and in how far aside of `centre` they are. */
Pose muster_in_line(State state, int layout, PieceId group, Point centre);
/* Towards the enemy's edge. */
Angle muster_facing(State state, Side side);
