/* A playtest's charts and maps in the window. */
#pragma once

#include "match/digest.h"
#include "render/heat_map.h"
#include "ui/kit/layer.h"
#include "ui/kit/widgets.h"

/* Cuts a card from `flow`. Returns the game of the bar that was clicked, or 0. */
int plot_chart(Gui *gui, Rect *flow, const Chart *chart);

/* A zeroed one is empty. It serves one table. */
typedef struct {
    Layer terrain, glowing;
    Camera camera;
    Stamp subject; /* of the glow */
} HeatPlot;

/* Fills `rect`, which has the table's proportions. The glow is drawn again when `subject` changes.
 */
void plot_heat(Gui *gui, HeatPlot *plot, Rect rect, const Table *table, const Heat *heat,
               HeatMap map, Stamp subject);
void plot_free(HeatPlot *plot);
