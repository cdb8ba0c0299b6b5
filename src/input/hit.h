/* What lies under the pointer. */
#pragma once

#include "input/situation.h"
#include "render/camera.h"

/* However small a base is drawn, it can be hit across this many pixels (more on large screens). */
enum { HIT_MIN_PIXELS = 24 };

/* Half of that, at the camera's scale. */
double hit_reach(const Camera *camera);

/* The topmost base at `pixel`, or else the nearest whose hit area holds it. Never `except`, nor a
 * piece that is being carried. */
PieceId hit_piece(const Situation *now, const Camera *camera, Vec pixel, PieceId except);

/* The pixel of the handle, ahead of a piece that stands at `pose`, by which it is turned. */
Vec hit_facing_handle(const Camera *camera, const PieceInfo *info, Pose pose);
