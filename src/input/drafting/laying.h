/* Putting new things on the table. A click puts down one of the usual size, and a drag gives it its
 * size or its length. A line, or an outline by corners, is clicked point by point. */
#pragma once

#include "input/drafting/drafting.h"

void laying_take_up(Drafting *drafting, Implement implement);
/* Whether the implement is one that is drawn point by point, as things stand. */
bool laying_by_points(const Drafting *drafting);
/* Whether it could be, with `by_corners`. */
bool laying_has_corners(const Drafting *drafting);

/* The outlines of what a release would put down now. A piece's are given as features. */
void laying_foresee(const Drafting *drafting, Kit *kit);
/* Call at the release of a press on the board. */
void laying_release(Drafting *drafting);
bool laying_can_finish(const Drafting *drafting);
void laying_finish(Drafting *drafting);
