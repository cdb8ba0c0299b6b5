/* Who could charge or shoot a warrior in the enemy's next turn, wherever he ends this one. */
#pragma once

#include "rules/mordheim/battle.h"

typedef struct {
    PieceId enemy;
    double reach;  /* between their centres */
    double danger; /* what it would cost, shared among all whom he might pick */
    bool shoots;   /* it is his shot, and not his charge */
} Menace;

typedef struct {
    int followers; /* friends who may yet share the danger */
    int count;
    Menace list[2 * MAX_WARRIORS];
} Menaces;

/* Of the enemies who could reach some spot within `range` of him. */
void menace_gather(State state, PieceId id, double range, Menaces *menaces);

/* What he stands to lose there, fighting `opponent` or with NO_PIECE nobody. */
double menace_at(State state, const Menaces *menaces, Point at, PieceId opponent);
