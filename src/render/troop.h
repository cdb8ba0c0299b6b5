/* A body of men from above, figure by figure, on one rectangular base. */
#pragma once

#include "core/scene.h"
#include "render/base.h"

/* The piece's icon says how they are armed. Paints nothing outside the base. */
void troop_paint(cairo_t *cr, Base base, const PieceInfo *info, const Troop *troop);
