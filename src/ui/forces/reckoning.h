/* A force's totals, what it breaks of its list, and its record. */
#pragma once

#include "store/record.h"
#include "ui/kit/widgets.h"

void reckoning_draw(Gui *gui, Rect *flow, const Reckoning *reckoning);
void reckoning_draw_record(Gui *gui, Rect *flow, const Record *record);
