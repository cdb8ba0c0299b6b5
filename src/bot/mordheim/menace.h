/* Who could charge or shoot a warrior in the enemy's next turn, wherever he ends this one. */
#pragma once

#include "bot/mordheim/firepower.h"

typedef struct {
    PieceId enemy;
    double charge_reach; /* between their centres; 0 if he is too far off to matter */
    double charge;       /* what it would cost, shared among all whom he might pick */
    Firepower fire;
    double shot_reach; /* he must shoot at the closest (M-SHOOT-5); 0 if he is no danger */
    double hit;        /* what each hit would cost */
    double drawn;      /* the hits that a friend takes if he does not */
} Menace;

typedef struct {
    int followers; /* friends who may yet share the danger */
    int count;
    Menace list[WARBAND_MAX_WARRIORS * 2];
} Menaces;

/* Of the enemies who could reach some spot within `range` of him. */
void menace_gather(State state, PieceId id, double range, Menaces *menaces);

/* What he stands to lose there, fighting `opponent` or with NO_PIECE nobody. */
double menace_at(State state, const Menaces *menaces, Point at, PieceId opponent);
