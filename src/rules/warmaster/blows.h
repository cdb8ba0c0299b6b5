/* The dice that a unit strikes with in a round of combat (W-COM-2 to 5, W-CHR-4). */
#pragma once

#include "rules/warmaster/salvo.h"

/* One salvo for each enemy unit and number needed. */
typedef struct {
    int count;
    Salvo salvos[UNIT_MAX_STANDS];
} Blows;

Blows blows_of(State state, UnitId unit);
/* A stand's Attacks before any modifier, and what each gains by a charge in the open. */
int blows_plain_attacks(State state, PieceId stand);
int blows_charge_bonus(State state, UnitId unit);

/* Unsaved hits. Those beyond what the target had left are wasted (W-COM-4). */
typedef struct {
    int counted, wasted;
} Toll;

/* Rolls its attacks and their saves, and adds to the tallies. */
Toll blows_strike(Play *play, UnitId unit);
