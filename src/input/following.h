/* Several pieces moved together. The lead is aimed by hand, and each of the others then does as it
 * did, by an action of its own. */
#pragma once

#include "input/situation.h"

/* How the lead of several pieces went, for the others to do the same. */
typedef struct {
    PieceSet waiting;
    char verb[KEY_SIZE];
    Point offset;
    Length level;
    PieceId over;
} Following;

/* Who goes next, or NO_PIECE. Those in front go first, so that they do not block those behind. */
PieceId following_next(const Following *following, const Situation *now);
/* Among a follower's offers, its way of doing what the lead did; or NULL. */
const Offer *following_offer(const Following *following, const Offers *offers);
Aim following_aim(const Following *following, const Situation *now, PieceId piece);
/* Adds the followers' ghosts to the lead's preview, and warns of any who cannot keep up. */
void following_preview(const Following *following, const Situation *now, Preview *scratch,
                       Preview *preview);
