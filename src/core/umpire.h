/* An umpire moves, removes and restores pieces against the rules, for house rules and slips. Each
 * ruling is an action like any other, so it is judged, logged, saved and replayed. The core checks
 * what holds in any game, and the rules keep their own state in step. */
#pragma once

#include "core/step.h"

typedef enum { RULING_MOVE, RULING_REMOVE, RULING_RESTORE, RULING_KIND_COUNT } RulingKind;

typedef struct {
    RulingKind kind;
    PieceId piece; /* to be restored, it is PRESENCE_GONE; otherwise on the table, or carried */
    Pose pose;     /* where it is wanted, on the table and on a floor; nothing for a removal */
} Ruling;

/* How a rule system, or a scenario for its own pieces, takes rulings. */
typedef struct {
    /* A scenario's: whether the ruling is its business and not the system's. */
    bool (*claims)(State state, const Ruling *ruling);
    /* Refuses what play could not go on from, and says when or how it could be done. It may be
     * given a public View. Adds ghosts to `preview`, unless that is NULL. */
    bool (*check)(State state, const Ruling *ruling, Preview *preview, Error *err);
    void (*perform)(Play *play, const Ruling *ruling);
} Umpiring;

extern const char UMPIRE_RULE[], UMPIRE_REWIND_RULE[];
extern const char UMPIRE_EVENT[]; /* the type of the event that logs each use */
extern const Verb UMPIRE_VERBS[RULING_KIND_COUNT];

Action umpire_action(const Ruling *ruling);
/* What the umpire might do with a piece, or with those lost from its unit. */
void umpire_offers(State state, PieceId piece, Offers *offers);
