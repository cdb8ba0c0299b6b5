/* What slow areas add to one straight leg. Private to this folder. */
#pragma once

#include "geometry/ground.h"

typedef struct {
    int count;
    const Obstacle *areas[GROUND_MAX_OBSTACLES];
} SlowAreas;

typedef struct {
    double cost;
    double fraction; /* of the leg */
} Progress;

/* Goes along the leg until it ends or `budget` (may be INFINITY) is spent. */
Progress slow_walk(const SlowAreas *slow, Segment leg, double budget);
