/* Who may order whom, and the number needed (W-ORD-1 to 4, 7 and 8). */
#pragma once

#include "core/prompt.h"
#include "rules/warmaster/war.h"

enum { ORDER_BLUNDER = 12 };

typedef struct {
    int need; /* or less, on 2D6 */
    int command;
    bool crowned;
    char penalties[LINE_SIZE]; /* "distance -1, enemy near -1" */
} OrderNeed;

/* The one who has begun giving orders and may go on, or NO_PIECE. */
PieceId order_commander(State state);
bool order_check_commander(State state, PieceId character, Error *err);
/* One unit, whatever else is in its brigade. */
bool order_check_unit(State state, PieceId character, UnitId unit, Error *err);
bool order_check(State state, PieceId character, const PieceSet *units, Error *err);
/* The largest brigade about the unit that he could order; at least the unit itself. */
PieceSet order_brigade(State state, PieceId character, UnitId unit);

double order_range(State state, PieceId character, UnitId unit);
int order_distance_penalty(double distance);
OrderNeed order_need(State state, PieceId character, const PieceSet *units);
bool order_passes(int roll, int need);
double order_chance(int need);
Action order_action(State state, PieceId character, const PieceSet *units);
/* "Knights 2", or "a brigade of 3". */
const char *order_name(State state, const PieceSet *units, char buffer[NAME_SIZE]);

/* Counts the order against the character and the units, and finishes those left behind. */
void order_note(Play *play, PieceId character, const PieceSet *units);
/* Rolls for it, and pushes whatever follows. */
void order_give(Play *play, PieceId character, const PieceSet *units);
