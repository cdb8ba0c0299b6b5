/* Draws a motif on each of a brush's spots, with one fill for each shade. */
#pragma once

#include "render/scenery/scatter.h"

typedef enum {
    MOTIF_SLAB,  /* a rectangle */
    MOTIF_BLOCK, /* the same with worn corners */
    MOTIF_STONE, /* an uneven lump */
    MOTIF_OVAL,
    MOTIF_LEAVES, /* a lobed clump */
    MOTIF_SLIVER, /* a straw or a ripple */
    MOTIF_TUFT    /* blades that fan out from a root */
} Motif;

typedef struct {
    Motif motif;
    Colour colour;
    double variety; /* how much lighter the lightest shade is, and darker the darkest */
    double shrink;  /* the fraction taken off the spot's size; may be negative */
    double joint;   /* inches taken off every side after that */
    double lift;    /* towards the sun, as a fraction of the spot's size; negative for shadows */
    const Polygon *within; /* if not NULL, a convex polygon that cuts the motifs off */
} Stamp;

void stamp(const Brush *brush, Stamp how);

/* Lumps that stand up from the ground, with a shadow and a sunlit top. */
void stamp_lumps(const Brush *brush, Motif motif, Colour colour);
/* Clumps of leaves. */
void stamp_foliage(const Brush *brush, Colour colour);
