/* Shows what has just happened, one event after another. The game itself is already past them, so
 * skipping is only forgetting. Times are in milliseconds. */
#pragma once

#include "match/match.h"

enum { PLAYBACK_MAX_BEATS = 48 };

/* One event that moves something or rolls dice. */
typedef struct {
    int later_events; /* how many came after it */
    Motion motion;
    Side side;
    PieceId actor, target;
    Path path;
} Beat;

/* A zeroed one has nothing to show. */
typedef struct {
    int beat_count;
    Beat beats[PLAYBACK_MAX_BEATS];
    int leaver_count;
    Token leavers[PLAYBACK_MAX_BEATS]; /* were on the table, and fade away at the end */
    uint64_t start;
    double position; /* in beats */
} Playback;

/* Takes the public events from `first_event` on. `before` is the scene that they changed. */
void playback_begin(Playback *playback, const Match *match, int first_event, const Scene *before,
                    uint64_t now);
void playback_advance(Playback *playback, uint64_t now);
void playback_skip(Playback *playback);

/* The one being shown, or NULL when all is at rest. */
const Beat *playback_beat(const Playback *playback);
/* Through that beat, from 0 to 1. */
double playback_progress(const Playback *playback);
/* From where the piece is in the game to where it is seen. */
Point playback_shift(const Playback *playback, PieceId piece);
/* Of the leavers, from 0 to 1. */
double playback_fade(const Playback *playback);
