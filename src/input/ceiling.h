/* Which floors are in view. The player chooses, but the piece in hand must be seen: taking up one
 * that stands beneath a floor cuts that floor away until the aim comes out into the open, from
 * where it can go up. */
#pragma once

#include "input/hand.h"

typedef struct {
    Length chosen; /* LENGTH_LIMIT for all the floors */
    Length level;  /* in force now */
    PieceId held;
    bool sheltering; /* `level` has come down for the sake of `held` */
} Ceiling;

static inline Ceiling ceiling_new(void)
{
    return (Ceiling){.chosen = LENGTH_LIMIT, .level = LENGTH_LIMIT};
}

/* Call whenever the hand may have changed. */
void ceiling_follow_hand(Ceiling *ceiling, const Hand *hand);
/* Call before the hand is aimed at `at`. */
void ceiling_follow_aim(Ceiling *ceiling, const Hand *hand, Point at);
void ceiling_choose(Ceiling *ceiling, const Table *table, Length level);
/* The table's next level above the highest in view, or with a `step` of -1 below it. False if there
 * is none. */
bool ceiling_next(const Ceiling *ceiling, const Table *table, int step, Length *level);
