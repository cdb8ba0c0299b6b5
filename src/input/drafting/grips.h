/* The handles by which a selection is stretched, turned and reshaped. */
#pragma once

#include "draft/selection.h"
#include "render/camera.h"

enum { GRIPS_MAX = 2 * SHAPE_MAX_POINTS + 1, GRIP_RADIUS = 6 };

typedef enum {
    GRIP_STRETCH,
    GRIP_TURN,
    GRIP_POINT,
    GRIP_SPLIT /* halfway along a side: dragging it adds a point */
} GripKind;

typedef struct {
    GripKind kind;
    Vec pixel;
    Vec side;  /* for stretching: -1, 0 or 1 each way, in the frame */
    int index; /* of the point, or of the one before */
} Grip;

typedef struct {
    int count;
    Grip grips[GRIPS_MAX];
    bool framed;
    Vec corners[4]; /* of the frame, in pixels */
    Vec stalk;      /* where the turning handle stands on it */
} Grips;

/* A line always has its points, and a polygon has them in place of a frame when `reshaping`. */
Grips grips_of(const Selection *selection, Setup *setup, const Camera *camera, bool reshaping);
/* NULL if none is near. */
const Grip *grips_at(const Grips *grips, const Camera *camera, Vec pixel);
