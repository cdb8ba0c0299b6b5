/* What introduces a scenario, on more than one screen: its map and its briefing. */
#pragma once

#include "ui/kit/layer.h"
#include "ui/kit/widgets.h"

/* The table, as large as fits in `rect`. `map` keeps the picture, so it must serve only one table.
 * Returns the rectangle that the table fills. */
Rect preface_map(Gui *gui, Layer *map, Rect rect, const Table *table);
void preface_text(Gui *gui, Rect *flow, const Setup *setup);
