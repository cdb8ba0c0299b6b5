/* What introduces a game, on more than one screen: its map, its briefing and how far it has got. */
#pragma once

#include "match/match.h"
#include "ui/kit/layer.h"
#include "ui/kit/widgets.h"

/* The table with what its author has put on it, as large as fits in `rect`. `map` keeps the
 * picture, so it must serve only one table. Returns the rectangle that the table fills. */
Rect preface_map(Gui *gui, Layer *map, Rect rect, const Setup *setup);
/* The same, but filling `rect`: what does not fit of the table is cut off. */
void preface_cover(Gui *gui, Layer *map, Rect rect, const Setup *setup);
void preface_text(Gui *gui, Rect *flow, const Setup *setup);
/* "Wine and Dash · turn 3, The Cellar Rats to play" */
void preface_describe(const Match *match, char note[LINE_SIZE]);

/* Lists those of the set-up's system. Returns the one that was clicked, or NULL. */
const ShelfEntry *preface_forces(Gui *gui, Rect *flow, const Shelf *ready, const Setup *setup,
                                 Side side);
/* Returns the value that the player wants. */
int preface_option(Gui *gui, Rect *flow, Option option);
/* Lets the player choose the sides that the computer plays. */
void preface_seats(Gui *gui, Match *match, Rect *column);
