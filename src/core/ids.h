/* The names by which parts of a game refer to each other. Zero always means none. */
#pragma once

#include <stdbool.h>
#include <stdint.h>

enum {
    MAX_PIECES = 383, /* 4,000 points of Warmaster a side is about 280 bases */
    KEY_SIZE = 32,    /* an id in a file or an action, such as "barrel-1" */
    NAME_SIZE = 64,   /* a name that people read */
    LINE_SIZE = 200   /* a sentence or two */
};

/* The first side is the attacker, or red. Arrays indexed by Side have SIDE_SLOTS entries. */
typedef enum { SIDE_NONE, SIDE_FIRST, SIDE_SECOND } Side;
enum { SIDE_SLOTS = 3 };

#define FOR_EACH_SIDE(side) for (Side side = SIDE_FIRST; (side) <= SIDE_SECOND; (side)++)

static inline Side side_other(Side side)
{
    return side == SIDE_FIRST ? SIDE_SECOND : SIDE_FIRST;
}

/* Whose secrets someone may know. */
typedef enum { VIEWER_PUBLIC, VIEWER_FIRST, VIEWER_SECOND, VIEWER_ALL } Viewer;

static inline Viewer viewer_of(Side side)
{
    return (Viewer)side;
}

/* A secret of SIDE_NONE is no secret. */
static inline bool viewer_knows(Viewer viewer, Side secret_of)
{
    return secret_of == SIDE_NONE || viewer == VIEWER_ALL || viewer == viewer_of(secret_of);
}

/* From 1 to the set-up's piece_count. */
typedef int PieceId;
enum { NO_PIECE = 0 };

typedef struct {
    uint64_t words[(MAX_PIECES + 64) / 64];
} PieceSet;

static inline bool piece_set_has(const PieceSet *set, PieceId id)
{
    return (set->words[id / 64] >> (unsigned)(id % 64)) & 1U;
}

static inline void piece_set_add(PieceSet *set, PieceId id)
{
    set->words[id / 64] |= (uint64_t)1 << (unsigned)(id % 64);
}

static inline void piece_set_remove(PieceSet *set, PieceId id)
{
    set->words[id / 64] &= ~((uint64_t)1 << (unsigned)(id % 64));
}

void piece_set_add_all(PieceSet *set, const PieceSet *more);
int piece_set_count(const PieceSet *set);
/* The lowest member above `after`, or NO_PIECE. */
PieceId piece_set_next(const PieceSet *set, PieceId after);

#define FOR_EACH_PIECE(id, set) \
    for (PieceId id = piece_set_next(set, NO_PIECE); (id); (id) = piece_set_next(set, id))
