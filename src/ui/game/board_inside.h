/* What the files behind board_view.h share. */
#pragma once

#include "ui/game/board_view.h"

Canvas board_canvas(const BoardView *board, cairo_t *cr);
/* Adds an item that keeps within its `rect` and the viewport. */
void board_add(BoardView *board, Gui *gui, Item item);

void board_add_tokens(BoardView *board, Gui *gui, BoardSubject subject);
void board_add_ghost_units(BoardView *board, Gui *gui, const Marks *marks);
