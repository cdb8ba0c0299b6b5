/* What a drag of the selection, or of one of its grips, does to the draft. */
#pragma once

#include "input/drafting/drafting.h"

/* Puts the table back as it was at the press, and changes it to suit where the pointer is now. A
 * shape that would cross itself stays as it last was, and `problem` says why. */
void dragging_follow(Drafting *drafting);
/* Refuses a polygon that crosses itself or has no inside. */
bool dragging_check_shape(const Shape *shape, Error *err);
