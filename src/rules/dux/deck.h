/* The activation deck. A card is known by its noble, or by the first group that it activates. */
#pragma once

#include "rules/dux/fray.h"

void deck_shuffle(Play *play);
/* Turns up the next card that has anyone to activate. False if there is none. */
bool deck_draw(Play *play);
/* NO_PIECE unless the cards are being played. */
PieceId deck_card_up(State state);
const char *deck_card_name(State state, PieceId card);
/* Whether it has yet to be drawn this turn. */
bool deck_is_to_come(State state, PieceId card);
/* Not counting those of the dead, broken or departed. */
int deck_cards_left(State state);
/* Sorts the cards that are still face down, so that their order is nobody's to know. */
void deck_conceal(const Setup *setup, Game *game, Viewer viewer);
