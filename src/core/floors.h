/* Floors as surfaces to walk on. Those of one height that touch or overlap are one surface, and it
 * bears a base whose centre is on it. */
#pragma once

#include "core/table.h"
#include "geometry/course.h"

enum {
    FLOOR_HEADROOM = 2 * LENGTH_INCH,      /* the least between a floor and what is under it */
    FLOOR_SEAM = LENGTH_MM / 2,            /* floors this near each other touch */
    BRINK_CLEARANCE = FLOOR_SEAM + 10,     /* of a centre from an edge, so that edges seal a seam */
    FLOORS_MAX_BRINKS = TABLE_MAX_FEATURES /* on one level */
};

/* A stretch of a floor's edge with no floor beyond it. */
typedef struct {
    Point from, to;
    Vec outward;
    int feature; /* the floor's index */
} Brink;

typedef struct {
    int count;
    Brink brinks[FLOORS_MAX_BRINKS];
} Brinks;

/* The floors of one surface, by their indices among the table's features. */
typedef struct {
    bool has[TABLE_MAX_FEATURES];
} Surface;

/* The brinks of the floors at `level` that reach into `near`. False if there are too many. */
bool floors_brinks(const Table *table, Length level, Box near, Brinks *brinks);
/* The ground, or a floor at that very level. */
bool floors_bear(const Table *table, Place place);
/* The same, and not on a brink: a move may start and end there. */
bool floors_hold(const Table *table, Place place);
/* How far from `from` towards `to` there is floor underfoot, without a break. */
double floors_extent(const Table *table, Place from, Point to);
/* The surface that bears the place. The ground has no floors. */
Surface floors_surface(const Table *table, Place place);
bool surface_bears(const Surface *surface, const Table *table, Place place);
