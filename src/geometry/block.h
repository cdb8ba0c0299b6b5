/* Rectangles that may be turned any way, such as the bases of bodies of troops. Their corners are
 * not rounded to whole points, so a block can slide along its neighbour without catching on it. */
#pragma once

#include "geometry/shape.h"

/* Blocks that sink into each other by no more than this are only touching: it is more than
 * rounding their centres and headings can cause. */
enum { BLOCK_SLACK = 8 };
enum { BLOCK_CORNERS = 4 };

typedef struct {
    Vec centre;
    Vec ahead; /* of length 1 */
    Vec half;  /* of its width, and of its depth */
} Block;

Block block_at(Point centre, Length width, Length depth, Angle heading);
/* A block of no depth. */
Block block_of_segment(Segment segment);
Block block_moved(Block block, Vec by);
/* With every side moved out by `margin`. */
Block block_grown(Block block, double margin);
/* Clockwise from the front left. */
void block_corners(Block block, Vec corners[BLOCK_CORNERS]);
Shape block_shape(Block block);
/* A box that holds it whichever way it is turned, for ruling out what is far off. */
Box block_bounds(Block block);

/* A point as the block sees it: x to its right and y ahead of its centre; and back again. */
Vec block_local(Block block, Vec point);
Vec block_global(Block block, Vec local);
/* The point on or in the block that is nearest to `point`. */
Vec block_nearest(Block block, Vec point);
/* How far it reaches from its centre along a direction of length 1. */
double block_extent(Block block, Vec direction);

/* The farthest that any corner goes, when a block changes from one pose to another. */
double block_travel(Block from, Block to);
/* The shortest line from `a` to `b`, if they do not overlap. */
Segment blocks_bridge(Block a, Block b);
/* Its length; 0 if they overlap. */
double blocks_gap(Block a, Block b);
bool block_meets_segment(Block block, Segment segment);

bool blocks_overlap(Block a, Block b);
/* No farther apart than `slack`, and by more than a corner to a corner. */
bool blocks_touch(Block a, Block b, double slack);
bool block_is_within(Block block, Box box);

/* The distances along `direction` between which `mover` would overlap `other`; they may be
 * negative. False if it never would, or would only graze it. */
bool block_sweep(Block mover, Vec direction, Block other, Span *distances);
/* How far it can go that way before it touches the side of `box`. */
double block_room(Block block, Vec direction, Box box);
