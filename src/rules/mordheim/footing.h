/* Where a base may go and stand. */
#pragma once

#include "geometry/ground.h"
#include "rules/mordheim/hooks.h"

typedef enum {
    FOOTING_WALK,   /* may not end touching an enemy (M-MOVE-2) */
    FOOTING_CHARGE, /* may */
    FOOTING_GLIDE,  /* a walk that ignores difficult ground */
    FOOTING_FLIGHT  /* a walk that gives an inch's berth to each enemy who is not that near already
                     */
} Footing;

/* One level of the table as the party's lead meets it, with his partner's obstacles shifted onto
 * his path. */
void footing_survey(State state, Party party, Footing footing, Length level, Ground *ground);

/* The piece that an obstacle stands for, or NO_PIECE for terrain. */
PieceId footing_piece(const Obstacle *obstacle);
/* The feature that an obstacle of terrain stands for. */
const Feature *footing_feature(State state, const Obstacle *obstacle);
/* Whether it is the open edge of a floor. */
bool footing_is_brink(State state, const Obstacle *obstacle);
/* Fills in why the obstacle is in the way, and returns false. */
bool footing_refuse(State state, const Obstacle *obstacle, Error *err);
/* The same for a feature that stops him, or that he would stop `astride`. */
bool footing_refuse_terrain(const Feature *feature, bool astride, Error *err);

/* That a path keeps to the table and runs into nothing. Its end may be no place to stop. */
bool footing_check_path(State state, const Ground *ground, const Path *path, Error *err);

/* An enemy warrior or Prop: one whom only a charge may end touching. */
bool footing_is_foe(State state, PieceId id, PieceId other);

/* Whether a piece could be put down there: wholly on the table, on a floor if aloft, clear of
 * terrain and other bases, and not touching a foe. `rule` is cited for the last of these. */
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
