/* A game told turn by turn, as one viewer may know it. Both sides' turns of one number go together.
 */
#pragma once

#include "export/tableau.h"
#include "match/match.h"

/* Turn 0 is the set-up. */
typedef struct {
    int number;
    int first_event, end_event; /* among the viewer's */
    const Game *before, *after; /* the match's own, secrets and all */
} Episode;

/* It borrows the match, which must not change. */
typedef struct {
    const Match *match;
    Viewer viewer;
    int count;
    Episode *episodes;
} Chronicle;

Chronicle chronicle_of(const Match *match, Viewer viewer);
void chronicle_free(Chronicle *chronicle);

/* The table as the turn left it, with an arrow for each move and a cross for each loss; for free().
 */
Tableau *chronicle_tableau(const Chronicle *chronicle, const Episode *episode);
/* The figures that left the table for good in that turn. A unit is named by its first stand, once
 * all have gone. */
PieceSet chronicle_losses(const Chronicle *chronicle, const Episode *episode);
