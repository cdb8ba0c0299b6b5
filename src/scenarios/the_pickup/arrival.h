/* PU-6: the roll for the wagon, and its placing at an edge. */
#pragma once

#include "scenarios/the_pickup/pickup.h"

enum { FIRST_ARRIVAL_TURN = 2, LAST_ARRIVAL_TURN = 6 };

extern const StepDef ARRIVAL_STEP;

/* What the die must show on that turn of the defender's. */
static inline int arrival_needs(int turn)
{
    return int_max(1, 7 - turn);
}

/* Whether the wagon could be put down there: on the table, and clear of terrain and warriors. */
bool arrival_check_room(State state, Pose pose, const char *rule, Error *err);

/* Rolls, if this is a turn for it, and brings the wagon on. */
void arrival_roll(Play *play);
void arrival_describe(State state, Marks *marks);
