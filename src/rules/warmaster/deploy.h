/* Bringing units and characters on within 20 cm of a stretch of the table's edge; or, if the
 * scenario heeds them, in the Plan's zones, for which the stretch gives only the front. */
#pragma once

#include "rules/warmaster/layout.h"

enum { DEPLOY_DEPTH = 20 * LENGTH_CM };

typedef struct {
    Edge edge;
    Point ends[2];
} Entry;

/* Infantry stand two units wide, and others all abreast. The origin is the middle of the front. */
Layout deploy_shape(State state, const PieceSet *units, Angle heading);
/* Draws them up facing inward, and pushes the step in which their side may rearrange them. If there
 * is no room for all, it does nothing and returns false. */
bool deploy_begin(Play *play, const PieceSet *members, Entry entry);
/* The same in two parts. If there is no room, those that had some are left on the table. */
bool deploy_put(Play *play, const PieceSet *members, Entry entry);
void deploy_offer(Play *play, const PieceSet *members);
/* Puts a unit or a character where the Plan has it, or as near as there is room. */
bool deploy_put_as_planned(Play *play, PieceId id);

/* Whether the piece would be wholly in the zone, and clear of enemy characters. */
bool deploy_check_spot(State state, PieceId id, Pose pose, Error *err);
/* Only the second of those. */
bool deploy_check_clear(State state, PieceId id, Pose pose, Error *err);
Box deploy_bounds(State state, Side side);
void deploy_show_zone(State state, const Point ends[2], Role role, Marks *marks);
