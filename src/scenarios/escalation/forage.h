/* Escalation's part of a Setup and of a Game, and the plain questions about a Section. */
#pragma once

#include "base/json.h"
#include "rules/warmaster/deploy.h"

enum { SECTION_MOST_UNITS = 8, STRETCH_COUNT = 6 };

/* By the face of the die, less one (ES-7). */
typedef struct {
    Entry stretches[STRETCH_COUNT];
} Approaches;

/* A Section goes by the id of its character. */
typedef struct {
    PieceId leaders[MAX_PIECES + 1]; /* by UnitId */
    PieceId vanguards[SIDE_SLOTS];   /* the Advance Elements */
    PieceSet arrived;
} Forage;

extern const Field FORAGE_FIELDS[3];

bool forage_read_approaches(Setup *setup, const Json *special, Error *err);
bool forage_compile(Setup *setup, Error *err);
bool forage_verify(State state, Error *err);
/* The part of an edge between two fractions of it, counted from its north or west end. */
Entry forage_entry(const Table *table, Edge edge, double from, double to);

static inline const Forage *forage_of(State state)
{
    return (const Forage *)state.game->scenario;
}

static inline Forage *forage_to_change(Play *play)
{
    return (Forage *)play->game->scenario;
}

static inline const Approaches *approaches_of(State state)
{
    return state.setup->scenario_data;
}

/* Of a side's characters, wherever they are. */
PieceId section_next(State state, Side side, PieceId after);

#define FOR_EACH_SECTION(id, state, side)                        \
    for (PieceId id = section_next(state, side, NO_PIECE); (id); \
         (id) = section_next(state, side, id))

PieceSet section_units(State state, PieceId leader);
int section_size(State state, PieceId leader);
/* "4 Halberdiers, Cannon" */
void section_describe(State state, PieceId leader, char *buffer, size_t size);
/* Deploys it. False, with nothing done, if there is no room. */
bool section_deploy(Play *play, PieceId leader, Entry entry);
