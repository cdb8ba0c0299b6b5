/* Carries a party along a path that has been judged, whatever the kind of move. */
#pragma once

#include "rules/mordheim/footing.h"

/* How far a path gets before the scenario halts it. */
typedef struct {
    Path path;
    double cost;    /* of that much, burden included */
    PieceId halted; /* the one of the party who was halted, or NO_PIECE */
    Halt halt;
} Journey;

Burden travel_burden(State state, Party party);
Journey travel_plan(State state, Party party, const Ground *ground, const Path *path);
/* Warns of the halt, if there is one. */
void travel_preview_halt(State state, const Journey *journey, Preview *preview);

/* Moves the party, logs it as "NAME `doing` 3.5"" and tells the scenario, which may push steps. */
void travel(Play *play, Party party, const Journey *journey, const char *type, const char *rule,
            const char *doing);
