/* The free ruler. An end on a piece measures from the edge of its base, and stays with it. */
#pragma once

#include "core/view.h"

enum { RULER_MAX_PINS = 8 };

typedef struct {
    Sighting from, to;
} Tape;

/* A zeroed one shows nothing. */
typedef struct {
    bool out; /* `tape` is on the table */
    Tape tape;
    int pin_count;
    Tape pins[RULER_MAX_PINS];
    bool rings;
} Ruler;

/* Between the two ends' nearest points, in three dimensions. */
double tape_length(const View *view, Tape tape);

/* Leaves the tape on the table; past RULER_MAX_PINS the oldest goes. With no tape out, takes all
 * the pinned ones away. */
void ruler_pin(Ruler *ruler);
/* Adds the tapes and their labels. Range rings lie round the start of the tape, or with no tape
 * out round `piece`, which may be NO_PIECE. */
void ruler_marks(const Ruler *ruler, const View *view, PieceId piece, Marks *marks);
