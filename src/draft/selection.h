/* Picking things out on a table, and changing those that are picked. */
#pragma once

#include "core/terms.h"
#include "draft/kit.h"

/* Where the pointer is, how far off a click may be, and which floors are in view. */
typedef struct {
    Point at;
    Length slack;
    Length ceiling;
} Probe;

/* The topmost piece, note or feature there. A stand brings its unit, and a part of a building the
 * whole of it, unless `part` is asked for. A zone is picked by its rim or its middle. */
Selection selection_at(const Setup *setup, Probe probe, bool part);
/* All that lies wholly in the box. */
Selection selection_within(const Setup *setup, Box box);
/* The piece, with the rest of its unit. */
Selection selection_of_unit(const Setup *setup, PieceId piece);
/* What is at fault. */
Selection selection_of_term(const Setup *setup, const Term *term);

int selection_count(const Selection *selection);
bool selection_includes(const Selection *selection, const Selection *part);
/* Adds `part`, or takes it out if it is all there already. */
void selection_toggle(Selection *selection, const Selection *part);
/* Each is NULL unless that is all that is selected. */
Feature *selection_feature(const Selection *selection, Setup *setup);
Note *selection_note(const Selection *selection, Setup *setup);
Shape *selection_shape(const Selection *selection, Setup *setup);

/* Walks the outlines of all that is selected: `for (int at = 0; selection_next(..., &at,
 * &shape);)`.
 */
bool selection_next(const Selection *selection, const Setup *setup, int *at, Shape *shape);

/* The upright box round a selection, as seen when `axis` is turned to the north. */
typedef struct {
    Point centre;
    Angle axis;
    Vec half;
} Frame;

/* It lies square to the longest straight side, if the selection has one. */
Frame selection_frame(const Selection *selection, const Setup *setup);

/* Pieces keep their size, and step onto the floor that they come to, up to `ceiling`. */
void selection_alter(const Selection *selection, Setup *setup, Alteration how, Length ceiling);
void selection_delete(Selection *selection, Setup *setup);
/* Its terrain and notes. */
void selection_copy(const Selection *selection, const Setup *setup, Kit *kit);
/* Moves its terrain above all the rest, or below. */
void selection_restack(Selection *selection, Table *table, bool to_top);
