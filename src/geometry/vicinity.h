/* The part of a Ground that one search can touch, arranged to test many legs quickly. Private to
 * this folder. */
#pragma once

#include "geometry/slow.h"

/* The points whose distances from the two foci add up to `span` or less: all that a path of that
 * length between them can visit. */
typedef struct {
    Vec foci[2];
    double span;
} Ellipse;

typedef struct {
    const Obstacle *obstacle;
    Box box; /* clearance included */
} Solid;

typedef struct {
    Box bounds;
    Ellipse scope;
    int solid_count;
    Solid solids[GROUND_MAX_OBSTACLES];
    SlowAreas slow;
} Vicinity;

void vicinity_gather(Vicinity *vicinity, const Ground *ground, Ellipse scope);
/* Whether any of the box may lie in scope. */
bool vicinity_touches(const Vicinity *vicinity, Box box);
/* In bounds and in scope. */
bool vicinity_covers(const Vicinity *vicinity, Point point);
bool vicinity_in_solid(const Vicinity *vicinity, Point point);
/* The cost of a leg between covered points; INFINITY if it is blocked or costs over `budget`.
 * Reorders the solids, which changes no answer. */
double vicinity_leg_cost(Vicinity *vicinity, Point from, Point to, double budget);
