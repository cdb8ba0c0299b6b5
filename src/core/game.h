/* All that changes in play. A Game holds no pointers, so assignment copies it whole: that serves
 * undo, previews and search. */
#pragma once

#include <stddef.h>

#include "base/random.h"
#include "core/setup.h"

enum {
    GAME_MAX_STEPS = 32,
    STEP_LOCALS_SIZE = 320,
    GAME_SYSTEM_SIZE = 36864,
    GAME_SCENARIO_SIZE = 2048,
    GAME_MAX_TURN = 100000
};

/* One place where play is, or will go on from. The top of the stack is the one waiting. */
typedef struct {
    int kind;  /* see step_def(); saved by name */
    Side side; /* who decides, not always the side whose turn it is */
    _Alignas(8) unsigned char locals[STEP_LOCALS_SIZE];
} Step;

typedef struct {
    bool over;
    Side winner;           /* SIDE_NONE for a draw */
    char reason[KEY_SIZE]; /* "rout" */
    char rule[RULE_ID_SIZE];
    char text[LINE_SIZE];
} Result;

typedef struct {
    Random generator;
    Side active;           /* whose turn it is; SIDE_NONE during set-up */
    int turns[SIDE_SLOTS]; /* each side's own turn number, 0 before its first */
    int phase;             /* among the system's phases, once a side is active; saved by name */
    bool asks[SIDE_SLOTS]; /* "ask me": the side makes the small choices that have defaults */
    Result result;
    int step_count;
    Step steps[GAME_MAX_STEPS];
    Piece pieces[MAX_PIECES + 1]; /* by PieceId */
    _Alignas(8) unsigned char system[GAME_SYSTEM_SIZE];
    _Alignas(8) unsigned char scenario[GAME_SCENARIO_SIZE];
} Game;

_Static_assert(sizeof(Game) <= 65536, "a Game must stay cheap to copy");

/* A game to read: the real one for the judge, a View's for everyone else. */
typedef struct {
    const Setup *setup;
    const Game *game;
} State;

static inline const PieceInfo *state_info(State state, PieceId id)
{
    return &state.setup->pieces[id];
}

/* What the players read lengths in. */
static inline Unit state_unit(State state)
{
    return table_shown_unit(&state.setup->table);
}

static inline LengthLabel state_length(State state, double distance)
{
    return length_label(distance, state_unit(state));
}

static inline const char *state_name(State state, PieceId id)
{
    return state.setup->pieces[id].name;
}

static inline Side state_side(State state, PieceId id)
{
    return state.setup->pieces[id].side;
}

static inline Point state_at(State state, PieceId id)
{
    return state.game->pieces[id].pose.at;
}

static inline Pose state_pose(State state, PieceId id)
{
    return state.game->pieces[id].pose;
}

static inline Place state_place(State state, PieceId id)
{
    return pose_place(state_pose(state, id));
}

static inline Length state_level(State state, PieceId id)
{
    return state.game->pieces[id].pose.level;
}

static inline Length state_radius(State state, PieceId id)
{
    return footprint_radius(state.setup->pieces[id].footprint);
}

static inline bool state_on_table(State state, PieceId id)
{
    return state.game->pieces[id].presence == PRESENCE_ON_TABLE;
}

/* The side that must answer now; SIDE_NONE once the game is over. */
Side game_decider(const Game *game);
/* The active side's turn number; 0 during set-up. */
int game_turn(const Game *game);
/* The later of the two sides' turn numbers. */
int game_length(const Game *game);

Shape state_base(State state, PieceId id);
/* Between the nearest points of two bases, height included. Negative if they overlap. */
double state_gap(State state, PieceId a, PieceId b);
/* The same, were `a` standing at `at` on its present level. */
double state_gap_at(State state, PieceId a, Point at, PieceId b);
/* The same, were `a` in that pose. */
double state_gap_from(State state, PieceId a, Pose pose, PieceId b);
