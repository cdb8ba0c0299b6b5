/* One line of a typed list, taken apart. */
#pragma once

#include "import/warmaster/slate.h"

enum { LINE_MAX_PHRASES = 40 };

typedef struct {
    char text[SLATE_MAX_LINE + 1]; /* with plain spaces, and without a bullet */
    int points;                    /* the last price or total in it, or 0 */
    bool priced; /* it says "points" or the like, so a year in a title is not one */
    int count;
    Phrase phrases[LINE_MAX_PHRASES];
} TypedLine;

/* Fills in `text` alone, from `length` bytes, which are at most SLATE_MAX_LINE. */
void phrases_tidy(TypedLine *line, const char *raw, size_t length);
/* Fills in the rest from `from`, which is in `text`. A name that is in one of the armies stays
 * whole, whatever it contains. False if there are too many phrases. */
bool phrases_split(const Armies *armies, TypedLine *line, const char *from, int number);
