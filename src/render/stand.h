/* The face of one stand: ranks of small figures behind a bright front edge. */
#pragma once

#include "render/base.h"

/* In pixels: how much of each edge of the base is left unpainted. */
typedef struct {
    double front, right, rear, left;
} Margins;

/* Paints nothing outside the base. `light` is as for colour_lit. */
void stand_paint(cairo_t *cr, Base base, const PieceInfo *info, Margins margins, double light);
