/* The step in which a player sets warriors down beside the wagon (PU-9, PU-13). */
#pragma once

#include "scenarios/the_pickup/pickup.h"

extern const StepDef ASIDE_STEP;

typedef enum { ASIDE_RUN_DOWN, ASIDE_THROWN_OFF } AsideCause;

/* Puts him half an inch from a side, as near as can be to where he is; or, with no room there, on
 * the nearest spot where he can stand. */
void aside_put(Play *play, PieceId id);
/* Lets `chooser` adjust where those of `warriors` who are on the table stand, and accept. */
void aside_offer(Play *play, Side chooser, const PieceSet *warriors, AsideCause cause);
void aside_describe(State state, Marks *marks);
