/* Shades where a move could end, on every level. */
#pragma once

#include "core/marks.h"
#include "rules/mordheim/trip.h"

enum { REACH_MAX_BANDS = 2 };

/* Rising budgets, and what each is drawn as. */
typedef struct {
    int count;
    double budgets[REACH_MAX_BANDS];
    Role roles[REACH_MAX_BANDS];
} Bands;

/* Fills in each band as far as it can be reached with no test, and outlines what a climb or a jump
 * would add. A trip that has a Way gets only what that way reaches, filled in. */
void reach_shade(Trip *trip, const Bands *bands, Marks *marks);
