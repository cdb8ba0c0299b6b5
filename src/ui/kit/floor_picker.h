/* The list of a table's floors, in the corner of the board. */
#pragma once

#include "ui/kit/widgets.h"

/* True if a floor was clicked, whose level is then in `chosen`. */
bool floor_picker_draw(Gui *gui, const Table *table, Length ceiling, Rect board, Length *chosen);
