/* How fast a game goes on by itself, when a bot plays it or it is replayed. */
#pragma once

#include "ui/game/playback.h"

typedef enum { SPEED_USUAL, SPEED_FAST, SPEED_FASTEST, SPEED_SLOW, SPEED_COUNT } Speed;

/* A zeroed one runs at the usual speed. */
typedef struct {
    bool paused;
    Speed speed;
    uint64_t moved_at; /* when the last action was still being shown */
} Pace;

const char *pace_label(const Pace *pace);
/* For playback_advance. */
double pace_speed(const Pace *pace);
/* Call on every frame. True once the last action has been shown, and has had time to sink in. */
bool pace_allows_next(Pace *pace, const Playback *playback, uint64_t now);
