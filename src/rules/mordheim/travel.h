/* Carries a party along a journey that has been judged, whatever the kind of move. */
#pragma once

#include "rules/mordheim/journey.h"

/* How a move is logged: "NAME `doing` 3.5"". */
typedef struct {
    const char *type, *rule, *doing;
    bool diving; /* its last crossing is the jump of a diving charge */
} Account;

Burden travel_burden(State state, Party party);
/* What the journey uses of the party's move, burden included. */
double travel_cost(State state, Party party, const Journey *journey);
/* Cuts it short where the scenario halts it. A crossing is finished first. */
void travel_plan(Trip *trip, Journey *journey);
/* Warns of the halt, if there is one. */
void travel_preview_halt(State state, const Journey *journey, Preview *preview);

/* Moves the party, rolling its tests, and logs that. False if a test failed: the move is then over,
 * and he may have fallen and be out of action. */
bool travel_go(Play *play, Party party, const Journey *journey, Account account);
/* Tells the scenario of a journey that was completed. It may push steps. */
void travel_announce(Play *play, Party party, const Journey *journey);
/* Both of those. */
bool travel(Play *play, Party party, const Journey *journey, Account account);
