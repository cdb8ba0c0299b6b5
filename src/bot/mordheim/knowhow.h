/* What the veteran knows of one scenario. The rest of it knows only how to fight. */
#pragma once

#include "bot/choice.h"

/* A strip of table that something of the side's own is about to need. */
typedef struct {
    Point from, to;
    Length half_width; /* 0 for none */
} Gangway;

/* Where a warrior is wanted. Its weights are in the unit of stakes.h. */
typedef struct {
    Place goal;
    Length slack;   /* this near is near enough */
    double pull;    /* the worth of each inch gained */
    double caution; /* how much he minds being charged: 1 is the usual */
    Gangway gangway;
    bool reserved; /* the scenario moves him, so he neither charges nor roams */
    const char *why;
} Duty;

/* False if it has nothing to do just now. */
typedef bool (*Tactic)(const Dilemma *dilemma, Choice *choice);

/* Any function but `duty` may be NULL. */
typedef struct {
    Tactic own_steps;
    /* In the Movement phase: before the charges, before the other moves, and after them. */
    Tactic first, before_moves, after_moves;
    double prudence; /* how dear its own warriors are, beside the enemy's */
    Duty (*duty)(State state, PieceId id);
    /* What felling the warrior, or wounding the Prop, is worth to the scenario. */
    double (*bounty)(State state, PieceId target);
} Knowhow;

/* For the scenario in play, and the side that is deciding. */
const Knowhow *knowhow_of(State state);

/* To seek out the nearest enemy: all that a plain scenario asks. */
Duty knowhow_fight(State state, PieceId id);
