/* The scenario's block of a Game, and its two pieces: the relic and the wagon. */
#pragma once

#include "rules/mordheim/battle.h"

#define ATTACKER SIDE_FIRST
#define DEFENDER SIDE_SECOND

enum {
    SQUARE_RADIUS = 6 * LENGTH_INCH, /* PU-1 */
    WAGON_WIDTH = 50 * LENGTH_MM,
    WAGON_LENGTH = 100 * LENGTH_MM,
    WAGON_HEIGHT = 40 * LENGTH_MM,
    WAGON_TOUGHNESS = 5,
    WAGON_WOUNDS = 5,
    WAGON_HORSES = 2,
    WAGON_STRENGTH = 4 /* of the hits that it deals, to those under it and those thrown from it */
};

typedef enum { SEAT_DRIVER, SEAT_PASSENGER, SEAT_COUNT } Seat;
extern const char *const SEAT_NAMES[SEAT_COUNT];
/* On the wagon's base, as in Piece.seat. */
extern const Point SEAT_PLACES[SEAT_COUNT];
extern const Point CARGO_PLACE;

/* A wreck or an escape fixes the winner (PU-14). */
typedef enum { FATE_OPEN, FATE_WRECKED, FATE_ESCAPED } Fate;

typedef struct {
    PieceId crew[SEAT_COUNT]; /* before the wagon comes, and after it has left, too */
    Fate fate;
    int wounds_lost;
    int horses_maimed;
    bool wagon_moved;              /* in the defender's latest turn, which may be this one */
    bool relic_lifted;             /* this turn */
    PieceSet shifted;              /* who has boarded, got off or changed seat this turn (PU-11) */
    PieceSet wounders;             /* of the wagon (PU-15) */
    Point stood[MAX_WARRIORS + 1]; /* by PieceId: where one who is being set aside was (PU-9) */
} Pickup;

_Static_assert(sizeof(Pickup) <= GAME_SCENARIO_SIZE, "the Pickup must fit its block");

enum { PICKUP_FIELD_COUNT = 9 };
extern const Field PICKUP_FIELDS[PICKUP_FIELD_COUNT];

static inline const Pickup *pickup_of(State state)
{
    return (const Pickup *)state.game->scenario;
}

static inline Pickup *pickup_to_change(Play *play)
{
    return (Pickup *)play->game->scenario;
}

/* The relic follows the warriors among the pieces, and the wagon follows the relic. */
bool pickup_add_pieces(Setup *setup, Error *err);

static inline PieceId pickup_relic(State state)
{
    return codex_of(state.setup)->warrior_count + 1;
}

static inline PieceId pickup_wagon(State state)
{
    return pickup_relic(state) + 1;
}

/* The warrior or wagon that has the relic, or NO_PIECE. */
static inline PieceId pickup_bearer(State state)
{
    return state.game->pieces[pickup_relic(state)].carrier;
}

static inline bool pickup_loaded(State state)
{
    return pickup_bearer(state) == pickup_wagon(state);
}

static inline bool pickup_wagon_awaited(State state)
{
    return state.game->pieces[pickup_wagon(state)].presence == PRESENCE_WAITING;
}

/* On the table, and no wreck. */
static inline bool pickup_wagon_in_play(State state)
{
    return state_on_table(state, pickup_wagon(state)) && pickup_of(state)->fate == FATE_OPEN;
}

/* SEAT_COUNT if he has none. */
Seat pickup_seat_of(State state, PieceId id);
/* Refuses what must be done with the wagon here, whole and not yet moved this turn. */
bool pickup_check_standing_by(State state, const char *rule, Error *err);
bool pickup_verify(State state, Error *err);
