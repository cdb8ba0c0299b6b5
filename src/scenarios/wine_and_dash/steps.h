/* The scenario's steps: four of set-up in their order, and the two that follow a reveal. */
#pragma once

#include "core/step.h"

extern const StepDef BARRELS_STEP;
extern const StepDef MARKERS_STEP;
extern const StepDef GROUPS_STEP;
extern const StepDef SENTRIES_STEP;
extern const StepDef REVEAL_STEP;
extern const StepDef RESERVES_STEP;

/* Puts the three barrels down legally. False if the table has no room for them. */
bool barrels_lay_out(Play *play);
/* Where WD-2's distance from the edges lets any part of a barrel be. */
Box barrels_zone(const Table *table);

/* WD-11: takes the marker away, when the pushed step runs, and has its group placed. */
void reveal_begin(Play *play, PieceId marker, const char *rule);
/* The circle that a group is being placed in. */
void reveal_shade(State state, Marks *marks);
/* WD-13, WD-14: offers up to `most` of the reserve, ready placed at the edge nearest to `near`. */
void reserves_offer(Play *play, int most, Point near);
