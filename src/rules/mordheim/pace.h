/* How far warriors may go this turn (M-MOVE-2 to M-MOVE-4, M-REC-2, M-DMG-9). */
#pragma once

#include "rules/mordheim/hooks.h"

/* A party's allowance this turn, in cost. */
typedef struct {
    Length walk, most, spent;
    Burden burden;
    Error limit; /* why `most` is no greater */
} Pace;

/* `climbs` is for a move that is to begin with a climb. */
Pace pace_of(State state, Party party, bool climbs);
/* How far he runs or charges when nothing hinders him (M-SKILL-5). */
Length pace_top_speed(State state, PieceId id);
/* The allowance, or as much of it as his load permits. */
Length pace_capped(State state, PieceId id, Length allowance);
/* What is left of `allowance`, as a budget on the Ground. */
double pace_budget(const Pace *pace, Length allowance);
/* Whether `cost` more would make the move a run. */
bool pace_is_run(const Pace *pace, double cost);
