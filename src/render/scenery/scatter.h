/* Detail is drawn in two steps: choose spots, then stamp a motif on them, often several times over
 * for shadow, body and highlight. Each spot's looks follow from where it is in its pattern, so
 * leaving out those that cannot be seen changes none of the rest. */
#pragma once

#include "render/scenery/brush.h"

/* Lengths are in inches. Members left at zero have no effect. */
typedef struct {
    uint64_t stream;   /* tells one pattern of a feature from another */
    Vec pitch;         /* from one spot to the next, along a row and across the rows */
    Vec half;          /* of a spot's size; if zero, the spots just touch */
    Vec along;         /* the way that rows run; if zero, the feature's grain */
    Vec origin;        /* a corner of one cell */
    bool staggered;    /* every other row is shifted by half */
    double jitter;     /* how far a spot strays, as a fraction of the pitch */
    double twist;      /* how far it turns, in radians */
    double unevenness; /* how much smaller it may be, as a fraction */
    double gaps;       /* the fraction of spots left out */
    double patchiness; /* the size of the drifts that the spots gather in */
    double inset;      /* how far inside the shape its centre must be; may be negative */
} Pattern;

/* A pitch for straws and the like, which from afar are drawn fewer and thicker. */
double scatter_coarsened(const Brush *brush, double pitch);

/* Each of these replaces the brush's spots. A pattern too fine to see gives none. */

void scatter_area(Brush *brush, const Pattern *pattern);
/* Over a convex polygon, with every spot that might touch it. */
void scatter_polygon(Brush *brush, const Pattern *pattern, const Polygon *convex);
/* Rows that follow a chain's legs and fill its width, or the area of any other shape. */
void scatter_rows(Brush *brush, const Pattern *pattern);
/* One row round the shape's edge, `inset` inside it. */
void scatter_rim(Brush *brush, const Pattern *pattern);
/* Rows that go round the middle of a disc, and fill it. */
void scatter_rings(Brush *brush, const Pattern *pattern);
/* One row from point to point. */
void scatter_line(Brush *brush, const Pattern *pattern, Vec from, Vec to);

/* For spots that follow no pattern. `stream` should differ from spot to spot. */
void scatter_clear(Brush *brush);
void scatter_add(Brush *brush, uint64_t stream, Vec at, Vec along, Vec half);
