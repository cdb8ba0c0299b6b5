/* Upright rectangles of pixels. One with no width or no height is empty. */
#pragma once

#include "geometry/point.h"

typedef struct {
    double x, y, width, height;
} Rect;

bool rect_is_empty(Rect rect);
Vec rect_centre(Rect rect);
/* The square that holds a circle. */
Rect rect_around(Vec centre, double radius);
/* A negative margin shrinks it. */
Rect rect_grow(Rect rect, double margin);
/* An empty rectangle adds nothing. */
Rect rect_union(Rect a, Rect b);
Rect rect_intersection(Rect a, Rect b);
/* Touching is not overlapping. */
bool rect_overlaps(Rect a, Rect b);
bool rect_contains(Rect rect, Vec point);
/* The smallest rectangle of whole pixels that holds it: what to clip to, or copy. */
Rect rect_whole(Rect rect);
/* No part of `inner` lies outside. */
bool rect_holds(Rect outer, Rect inner);
/* The point on or in the rectangle that is nearest to `point`. */
Vec rect_clamp(Rect rect, Vec point);
