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
    PieceSet party;
    Path path;
    Angle turn; /* that the actor makes at the end of its move */
} Beat;

/* A zeroed one has nothing to show. */
typedef struct {
    int beat_count;
    Beat beats[PLAYBACK_MAX_BEATS];
    int leaver_count;
    Token leavers[PLAYBACK_MAX_BEATS]; /* fade away at the end, from where their paths stop */
    char outcome[LINE_SIZE];           /* how the dice fell in the end; empty if none were rolled */
    Point outcome_at;
    Box fight; /* holds those who attacked and were attacked */
    bool has_fight;
    uint64_t clock;
    double position; /* in beats */
} Playback;

/* Takes the public events from `first_event` on. `before` is the scene that they changed. */
void playback_begin(Playback *playback, const Match *match, int first_event, const Scene *before,
                    uint64_t now);

typedef struct {
    double speed;       /* 1 suits a player's own moves; it may be infinite */
    bool for_onlookers; /* who did not make the move, and need longer for a long one */
} Tempo;

void playback_advance(Playback *playback, uint64_t now, Tempo tempo);
void playback_skip(Playback *playback);

/* The one being shown, or NULL when all is at rest. */
const Beat *playback_beat(const Playback *playback);
/* Through that beat, from 0 to 1. */
double playback_progress(const Playback *playback);
/* Where a token is seen, given where the events leave it. A vehicle keeps its heading along the
 * path and turns at the end, and whatever is aboard goes with it; `scene` has its carrier. */
Pose playback_pose(const Playback *playback, const Scene *scene, const Token *token);
/* Of the leavers, from 0 to 1. */
double playback_fade(const Playback *playback);
/* Once all is at rest, adds a label that tells the outcome where it happened. */
void playback_mark_outcome(const Playback *playback, Marks *marks);
