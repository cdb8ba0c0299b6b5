/* Bringing units and characters on within 20 cm of a stretch of the table's edge. */
#pragma once

#include "rules/warmaster/layout.h"

enum { DEPLOY_DEPTH = 20 * LENGTH_CM };

typedef struct {
    Edge edge;
    Point ends[2];
} Entry;

/* Draws them up facing inward, and pushes the step in which their side may rearrange them. If there
 * is no room for all, it does nothing and returns false. */
bool deploy_begin(Play *play, const PieceSet *members, Entry entry);

/* Whether the piece would be wholly in the zone, and clear of enemy characters. */
bool deploy_check_spot(State state, PieceId id, Pose pose, Error *err);
Box deploy_bounds(State state);
void deploy_show_zone(State state, const Point ends[2], Role role, Marks *marks);
