/* All that Dux Britanniarum keeps in a Game, and the plain facts about its groups. */
#pragma once

#include "core/step.h"
#include "geometry/block.h"
#include "rules/dux/host.h"

enum { DECK_MAX_CARDS = 48, MOST_SHOCK = 99 };
/* Blocks no farther apart than this are in contact. */
enum { FRAY_CONTACT = LENGTH_MM / 2 };

typedef enum { DUX_CARDS, DUX_LEFTOVERS, DUX_MELEE, DUX_FLIGHT, DUX_PHASE_COUNT } DuxPhase;

/* Forgotten as each turn begins. */
typedef struct {
    bool activated, moved, fought, shot, evaded;
} ThisTurn;

/* A group, or a noble, who has no use for what concerns shock, formations and melee. */
typedef struct {
    int lost; /* figures, or levels of Status */
    int shock;
    bool broken;
    bool departed; /* left the table by choice */
    bool champion_lost;
    int morale_cost;   /* what its setbacks have taken from Force Morale, for an umpire to give back
                        */
    PieceId formation; /* its leftmost member, if it is in one */
    bool closed;       /* that formation has closed ranks */
    PieceSet foes;     /* in melee with it */
    PieceSet across;   /* those of them that it charged across an obstacle */
    bool flanked;      /* for the round about to be fought */
    bool setbacks[SETBACK_COUNT]; /* that have yet to be rolled for */
    ThisTurn turn;
} Company;

/* The second half of an activation that has two. */
typedef struct {
    PieceSet unit;
    bool may_move, may_shoot;
    int dice_spent;
} Underway;

typedef struct {
    Company companies[HOST_MAX_PIECES + 1]; /* by PieceId */
    int morale_lost[SIDE_SLOTS];
    PieceId deck[DECK_MAX_CARDS];
    int deck_size, drawn;
    int initiatives; /* of the noble whose card is up; or 1 until a leftover has been chosen */
    Underway underway;
} Fray;

extern const Field FRAY_FIELDS[7];

static inline const Fray *fray_of(State state)
{
    return (const Fray *)state.game->system;
}

static inline Fray *fray_to_change(Play *play)
{
    return (Fray *)play->game->system;
}

static inline const Charts *charts_of(State state)
{
    return &host_of(state.setup)->charts;
}

/* Any piece has an entry, but only a group's or a noble's says anything. */
static inline const Entry *entry_of(State state, PieceId id)
{
    return &host_of(state.setup)->entries[id <= HOST_MAX_PIECES ? id : NO_PIECE];
}

static inline const Company *company_of(State state, PieceId id)
{
    return &fray_of(state)->companies[id];
}

static inline Company *company_to_change(Play *play, PieceId id)
{
    return &fray_to_change(play)->companies[id];
}

static inline bool is_group(State state, PieceId id)
{
    return entry_of(state, id)->type != NULL;
}

static inline bool is_noble(State state, PieceId id)
{
    return entry_of(state, id)->status > 0;
}

/* The next group on the table, or NO_PIECE. */
PieceId group_after(State state, PieceId id);
#define FOR_EACH_GROUP(id, state) \
    for (PieceId id = group_after(state, NO_PIECE); (id); (id) = group_after(state, id))

/* D-GEN-1: the next of `set` with the active side's first, or NO_PIECE. */
PieceId fray_next_to_roll(State state, const PieceSet *set, PieceId after);
#define IN_ROLLING_ORDER(id, state, set)                             \
    for (PieceId id = fray_next_to_roll(state, set, NO_PIECE); (id); \
         (id) = fray_next_to_roll(state, set, id))

int fray_morale(State state, Side side);
bool fray_verify(State state, Error *err);

Arm group_arm(State state, PieceId id);
int group_figures(State state, PieceId id);
Block group_block(State state, PieceId id);
/* A quick test, which is false only if no part of the group is in the box. */
bool group_is_near(State state, PieceId id, Box box);
/* The group whose block covers the point, or NO_PIECE. */
PieceId group_under(State state, Point at);
/* On the table, and unbroken. */
bool group_fit(State state, PieceId id);
bool group_locked(State state, PieceId id);
bool group_has_excess(State state, PieceId id);
bool group_is_enemy(State state, PieceId id, PieceId other);
/* The noble who is with it, or NO_PIECE. */
PieceId group_noble(State state, PieceId id);

/* May be negative. */
void group_add_shock(Play *play, PieceId id, int shock);
void group_engage(Play *play, PieceId a, PieceId b);
/* From all its foes, or only from those that it no longer touches. */
void group_disengage(Play *play, PieceId id);
void group_lose_touch(Play *play, PieceId id);

static inline int half_up(int count)
{
    return (count + 1) / 2;
}
