/* The veteran choosing on a thread of its own, so that the window stays live. */
#pragma once

#include "match/match.h"

typedef struct Thinker Thinker;

/* It takes a copy of that View, and borrows the match's set-up until it is finished. */
Thinker *thinker_start(const Match *match, Viewer viewer);
bool thinker_done(const Thinker *thinker);
/* Waits for it, and frees it. */
Choice thinker_finish(Thinker *thinker);
