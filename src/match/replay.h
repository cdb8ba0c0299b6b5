/* A game gone through again. Each stored turn is played afresh from its stored start, and only if
 * that leads to the next stored position are its actions shown one by one. Otherwise the replay
 * steps over that turn, so it never shows what did not happen. */
#pragma once

#include "match/match.h"

typedef struct Replay Replay;

/* It borrows the match, and moves that to and fro. It begins at the end. */
Replay *replay_new(Match *match, Viewer viewer);
/* Both free it. The first leaves the match as it found it, and accepts NULL. The second leaves it
 * to be played on from the present stop, which is an umpire's rewind unless that is the last. */
void replay_close(Replay *replay);
void replay_play_on(Replay *replay);

/* The public's, unless the game is over. */
Viewer replay_usual_viewer(const Match *match);
Viewer replay_viewer(const Replay *replay);
/* Choices that are secret from the viewer have no stops. */
void replay_view_as(Replay *replay, Viewer viewer);

/* Stops count from 0, and there is always one. */
int replay_stop_count(const Replay *replay);
int replay_position(const Replay *replay);
/* A stop out of range means the nearer end. */
void replay_seek(Replay *replay, int stop);

/* The turn at a stop. */
typedef struct {
    int number; /* 0 in the set-up */
    Side side;
    bool begins;
} ReplayTurn;

ReplayTurn replay_turn(const Replay *replay, int stop);
/* The nearest stop that begins a turn, later (1) or earlier (-1) than the present; or the end. */
int replay_next_turn(const Replay *replay, int direction);
/* The last stop before the present from which dice were rolled, or -1. */
int replay_last_roll(const Replay *replay);
/* How many stored turns today's rules do not repeat. */
int replay_gaps(const Replay *replay);
