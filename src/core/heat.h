/* Where on the table things happened, counted in square cells. */
#pragma once

#include "core/table.h"

enum { HEAT_CELLS = 48 }; /* along the table's longer side */

/* A zeroed one is empty. The fighting is both sides', and losses are the side's own. */
typedef enum { HEAT_FIGHTING, HEAT_FIRST_LOSSES, HEAT_SECOND_LOSSES, HEAT_LAYER_COUNT } HeatLayer;

typedef struct {
    int counts[HEAT_LAYER_COUNT][HEAT_CELLS][HEAT_CELLS]; /* by row, and then column */
} Heat;

static inline HeatLayer heat_losses_of(Side side)
{
    return side == SIDE_FIRST ? HEAT_FIRST_LOSSES : HEAT_SECOND_LOSSES;
}

double heat_cell_size(const Table *table);
void heat_note(Heat *heat, const Table *table, HeatLayer layer, Point at);
void heat_add(Heat *sum, const Heat *more);
