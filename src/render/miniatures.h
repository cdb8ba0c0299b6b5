/* The figures on stands, as lists of flat parts seen from above. Lengths are millimetres, from the
 * middle of the figure or stand, which faces up. */
#pragma once

#include "geometry/point.h"

typedef enum {
    FORM_OVAL,    /* its centre, and its two radii */
    FORM_BAR,     /* its ends, and its width as the third x */
    FORM_TRIANGLE /* its corners */
} PartForm;

typedef enum {
    TINT_COAT, /* the side's colour */
    TINT_PALE, /* nearly white, with a trace of it */
    TINT_STEEL,
    TINT_IRON,
    TINT_BRASS,
    TINT_TIMBER,
    TINT_LEATHER,
    TINT_FLESH,
    TINT_GREEN,
    TINT_GREY,
    TINT_COUNT
} Tint;

typedef struct {
    PartForm form;
    Tint tint;
    bool paired; /* has a twin across the figure's middle */
    Vec points[3];
} Part;

/* Painted in order. */
typedef struct {
    const Part *parts;
    int count;
} Parts;

/* One figure, repeated in ranks and files. */
typedef struct {
    Parts body, arms;
    int files, ranks;
    Vec pitch;
} Ranks;

typedef struct {
    const char *icon;
    bool is_wide; /* made for a stand 40 by 20, and not 20 by 40 */
    const Ranks
        *emblem; /* stands in for the figures from afar, and shows only the arm of service */
    Ranks figures;
} Miniature;

/* An icon that is not known gets spearmen or horsemen, as suits the stand. */
const Miniature *miniature_find(const char *icon, bool is_wide);
