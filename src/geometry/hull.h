/* The convex area that a block sweeps as it goes from one pose to another, turning on the way. */
#pragma once

#include "geometry/block.h"

typedef struct {
    int count;
    Vec points[2 * BLOCK_CORNERS]; /* clockwise */
    Box bounds;
} Hull;

Hull hull_swept(Block from, Block to);

/* Touching counts as meeting, so shrink a block that may slide along others. */
bool hull_meets_block(const Hull *hull, Block block);
bool hull_meets_shape(const Hull *hull, const Shape *shape);

enum { HULL_MAX_INPUT = BLOCK_CORNERS * SHAPE_MAX_POINTS };

/* Replaces the points with the corners of their convex hull, and returns how many those are. */
int hull_wrap(Vec *points, int count);
