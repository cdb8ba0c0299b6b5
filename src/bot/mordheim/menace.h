/* Who could charge a warrior in the enemy's next turn, wherever he ends this one. */
#pragma once

#include "rules/mordheim/battle.h"

typedef struct {
    PieceId enemy;
    double reach;  /* between their centres */
    double danger; /* what his charge would cost, shared among all whom he might pick */
} Menace;

typedef struct {
    int count;
    Menace list[MAX_WARRIORS];
} Menaces;

/* Of the enemies who could reach some spot within `range` of him. */
void menace_gather(State state, PieceId id, double range, Menaces *menaces);

/* What he stands to lose there. `except` is an enemy who will be busy, or NO_PIECE. */
double menace_at(State state, const Menaces *menaces, Point at, PieceId except);
