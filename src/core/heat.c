#include "core/heat.h"

#include "base/macros.h"

double heat_cell_size(const Table *table)
{
    return (double)int_max(table->width, table->depth) / HEAT_CELLS;
}

void heat_note(Heat *heat, const Table *table, HeatLayer layer, Point at)
{
    const double cell = heat_cell_size(table);
    heat->counts[layer][int_clamp((int)(at.y / cell), 0, HEAT_CELLS - 1)]
                [int_clamp((int)(at.x / cell), 0, HEAT_CELLS - 1)]++;
}

void heat_add(Heat *sum, const Heat *more)
{
    for (HeatLayer layer = 0; layer < HEAT_LAYER_COUNT; layer++) {
        for (int row = 0; row < HEAT_CELLS; row++) {
            for (int column = 0; column < HEAT_CELLS; column++) {
                sum->counts[layer][row][column] += more->counts[layer][row][column];
            }
        }
    }
}
