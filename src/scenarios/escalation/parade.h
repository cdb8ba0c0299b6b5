/* While a side forms its Sections, its army is laid out on the table, a Section to a row. */
#pragma once

#include "rules/warmaster/layout.h"

bool parade_fits(const Table *table, const Army *army);
void parade_draw_up(Play *play, Side side);
void parade_dismiss(Play *play, Side side);

Box parade_row(State state, PieceId leader);
/* Where the first stand of a unit with such stands goes, if `index` units come before it. */
Point parade_place(State state, PieceId leader, int index, PieceId stand);
/* The Section whose row is nearest. */
PieceId parade_section_at(State state, Side side, Point at);
void parade_describe(State state, Side side, Marks *marks);
