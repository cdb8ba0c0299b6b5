/* Where a base may go and stand. */
#pragma once

#include "geometry/ground.h"
#include "rules/mordheim/hooks.h"

typedef enum {
    FOOTING_WALK,   /* may not end touching an enemy (M-MOVE-2) */
    FOOTING_CHARGE, /* may */
    FOOTING_GLIDE   /* a walk that ignores difficult ground */
} Footing;

/* The table as the party's lead meets it, with his partner's obstacles shifted onto his path. */
void footing_survey(State state, Party party, Footing footing, Ground *ground);

/* The piece that an obstacle stands for, or NO_PIECE for terrain. */
PieceId footing_piece(const Obstacle *obstacle);
/* Fills in why the obstacle is in the way, and returns false. */
bool footing_refuse(State state, const Obstacle *obstacle, Error *err);

/* Everything about a path but its cost. */
bool footing_check_path(State state, const Ground *ground, const Path *path, Error *err);

/* An enemy warrior or Prop: one whom only a charge may end touching. */
bool footing_is_foe(State state, PieceId id, PieceId other);

/* Whether a piece could be put down there: wholly on the table, clear of terrain and other bases,
 * and not touching an enemy warrior. `rule` is cited for the last of these. */
bool footing_check_pose(State state, PieceId id, Pose pose, const char *rule, Error *err);
/* The same, on the ground. */
bool footing_check_spot(State state, PieceId id, Point at, const char *rule, Error *err);

/* From a point to a feature, or INFINITY if that is plainly more than `reach`. */
static inline double footing_distance(const Feature *feature, Point at, Length reach)
{
    return box_overlaps(feature->shape.bounds, box_around(at, reach))
               ? shape_distance(&feature->shape, vec_of(at))
               : INFINITY;
}
