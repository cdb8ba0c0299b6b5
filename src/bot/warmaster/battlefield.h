/* The armies as the veteran sizes them up: each unit as one block, with what it can do and what its
 * loss would cost. Every value in this folder is in army points. */
#pragma once

#include "rules/warmaster/layout.h"

/* Troops of one arm keep pace with each other, and so make a brigade. */
typedef enum { ARM_FOOT, ARM_BOWS, ARM_HORSE, ARM_CHARIOTS, ARM_GUNS, ARM_FLYERS, ARM_LONER } Arm;

typedef struct {
    UnitId unit;
    Arm arm;
    Block block;
    int stands;
    double attacks;      /* of each stand */
    double charge_bonus; /* likewise */
    double shots;        /* of them all */
    double wounded[2];   /* the chance that one die tells on it: in the open, and defended */
    double hits_left;
    double worth; /* with any character who has joined it */
    double charge_reach, range;
    bool terrifies, engaged, confused;
} Regiment;

typedef struct {
    int count;
    Regiment regiments[ARMY_MAX_UNITS];
} Host;

typedef struct {
    State state;
    Side side;
    Host friends, enemies; /* those on the table */
    /* From 1 down to 0: how much it minds being charged. It wanes, so that no stand-off lasts. */
    double caution;
} Battlefield;

#define FOR_EACH_REGIMENT(one, host)                                                           \
    for (const Regiment *(one) = (host)->regiments; (one) < (host)->regiments + (host)->count; \
         (one)++)

void battlefield_survey(State state, Side side, Battlefield *field);
/* The unit must be on the table. */
const Regiment *battlefield_find(const Battlefield *field, UnitId unit);
/* Or NULL, if none is on the table. */
const Regiment *battlefield_nearest_enemy(const Battlefield *field, Vec from);
/* Whether terrain, or a unit other than the two at its ends, lies across the line. */
bool battlefield_is_screened(const Battlefield *field, Segment line, UnitId from, UnitId to);

Arm arm_of(State state, UnitId unit);
/* What the enemy would gain by the character's death. */
double character_worth(State state, PieceId character);
/* Round a unit's stands, and facing as the first of them does. */
Block block_round_unit(State state, const Layout *layout);
