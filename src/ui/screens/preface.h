/* What introduces a game, on more than one screen: its map, its briefing and how far it has got. */
#pragma once

#include "match/match.h"
#include "ui/kit/layer.h"
#include "ui/kit/widgets.h"

/* The table, as large as fits in `rect`. `map` keeps the picture, so it must serve only one table.
 * Returns the rectangle that the table fills. */
Rect preface_map(Gui *gui, Layer *map, Rect rect, const Table *table);
void preface_text(Gui *gui, Rect *flow, const Setup *setup);
/* "Wine and Dash · turn 3, The Cellar Rats to play" */
void preface_describe(const Match *match, char note[LINE_SIZE]);
