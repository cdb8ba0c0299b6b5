/* The scenario's block of a Game, and its own pieces. */
#pragma once

#include "rules/mordheim/battle.h"

#define ATTACKER SIDE_FIRST
#define DEFENDER SIDE_SECOND

enum { BARREL_COUNT = 3, MARKER_COUNT = 3, GROUP_MOST = 10, MARKER_DICE = 2 * MARKER_COUNT };

typedef struct {
    int number; /* secret until it is revealed; 0 before the groups are made */
    Length spent;
} Marker;

typedef struct {
    PieceSet carried_by; /* at any time in the game (WD-18) */
    bool lifted;         /* this turn */
} Barrel;

typedef struct {
    int group[MAX_WARRIORS + 1]; /* by PieceId; secret until the warrior is revealed */
    bool groups_made;
    int group_size[MARKER_COUNT]; /* by number - 1; public, once they are made */
    Marker markers[MARKER_COUNT];
    int dice[MARKER_DICE]; /* two to each marker in turn; 0 when none are rolled */
    bool dice_settled;     /* a marker has moved */
    Barrel barrels[BARREL_COUNT];
} Raid;

_Static_assert(sizeof(Raid) <= GAME_SCENARIO_SIZE, "the Raid must fit its block");

enum { RAID_FIELD_COUNT = 7 };
extern const Field RAID_FIELDS[RAID_FIELD_COUNT];

static inline const Raid *raid_of(State state)
{
    return (const Raid *)state.game->scenario;
}

static inline Raid *raid_to_change(Play *play)
{
    return (Raid *)play->game->scenario;
}

/* The barrels follow the warriors among the pieces, and the markers follow the barrels. */
bool raid_add_pieces(Setup *setup, Error *err);
PieceId raid_barrel(State state, int index);
PieceId raid_marker(State state, int index);
/* -1 for any other piece. */
int raid_barrel_index(State state, PieceId id);
int raid_marker_index(State state, PieceId id);

Barrel *raid_barrel_to_change(Play *play, PieceId barrel);

int raid_markers_left(State state);
/* The barrel that he carries, or NO_PIECE. */
PieceId raid_load(State state, PieceId warrior);
/* A side's warriors who have yet to come on. */
PieceSet raid_waiting(State state, Side side);

void raid_conceal(const Setup *setup, Game *game, Viewer viewer);
bool raid_verify(State state, Error *err);
