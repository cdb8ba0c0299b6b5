/* What lies under the pointer. */
#pragma once

#include "input/situation.h"
#include "render/camera.h"

/* However small a base is drawn, it can be hit across this many pixels (more on large screens). */
enum { HIT_MIN_PIXELS = 24 };

/* Half of that, at the camera's scale. */
double hit_reach(const Camera *camera);

enum { HIT_MAX_PIECES = 8 };

typedef struct {
    int count;
    PieceId pieces[HIT_MAX_PIECES];
} Hits;

/* The bases at `pixel` from the top down, with those above the camera's ceiling last; or else the
 * nearest whose hit area holds it. Never `except` or what it carries. Of carried pieces, only a
 * vehicle's riders can be hit. */
Hits hit_pieces(const Situation *now, const Camera *camera, Vec pixel, PieceId except);
/* The first of those, or NO_PIECE. */
PieceId hit_piece(const Situation *now, const Camera *camera, Vec pixel, PieceId except);
/* Whether the pixel is on a base that stands at `pose`, or in its hit area. */
bool hit_base(const Camera *camera, Footprint footprint, Pose pose, Vec pixel);

/* The pixel of the handle, ahead of a piece that stands at `pose`, by which it is turned. */
Vec hit_facing_handle(const Camera *camera, const PieceInfo *info, Pose pose);
