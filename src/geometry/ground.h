/* The table as one round base meets it: what stops it, slows it, or gives it nowhere to stand.
 * These measurements are analytic, and are what a move is judged by. Touching is not overlapping:
 * a base may slide along an obstacle, to within LENGTH_EPSILON. */
#pragma once

#include "geometry/path.h"

enum { GROUND_MAX_OBSTACLES = 768 };

typedef enum {
    OBSTACLE_SOLID,  /* the base may not overlap it */
    OBSTACLE_HURDLE, /* crossed freely, but the base may not end overlapping it */
    OBSTACLE_SLOW    /* costs `rate` for each unit that the base's centre goes on or in it */
} ObstacleKind;

typedef struct {
    Shape shape;
    ObstacleKind kind;
    Length clearance; /* of the centre from a solid or hurdle: the base's radius */
    int rate;         /* where slow areas overlap, the highest counts */
    int tag;          /* the caller's own name for it */
} Obstacle;

typedef struct {
    Box bounds; /* where the centre may go; only a start may lie outside */
    int count;
    Obstacle obstacles[GROUND_MAX_OBSTACLES];
} Ground;

/* How far along `leg`, as a fraction, a base first overlaps the obstacle. False if it never does.
 */
bool obstacle_met(const Obstacle *obstacle, Segment leg, double *fraction);
bool obstacle_overlaps(const Obstacle *obstacle, Point at);

void ground_begin(Ground *ground, Box bounds);
void ground_add(Ground *ground, const Obstacle *obstacle);

/* The solid or hurdle that a base at `at` would overlap, or NULL. Bounds are not tested. */
const Obstacle *ground_occupant(const Ground *ground, Point at);
/* The first solid that the path runs into, or NULL; `distance`, if given, gets how far along. */
const Obstacle *ground_first_block(const Ground *ground, const Path *path, double *distance);
/* The path's length, with each slow stretch counted `rate` times. */
double ground_cost(const Ground *ground, const Path *path);

/* The longest beginning of `path` that is a legal move: no longer than `length` (so rounding may
 * leave it a unit or two short), costing at most `budget`, inside the bounds, through no solid, and
 * ending where the base can stand. Its end is rounded to the legal side. At worst it is the start
 * alone. */
Path ground_legal_part(const Ground *ground, const Path *path, double length, double budget);
