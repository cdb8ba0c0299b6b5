/* Many games between bots, on several threads. Each game has a seed of its own, and games are
 * reported in order, so nothing depends on the number of threads. */
#pragma once

#include <stdatomic.h>

#include "match/findings.h"

enum {
    BATCH_MAX_GAMES = 1000000,
    BATCH_MAX_JOBS = 64,
    BATCH_MAX_TURN_ACTIONS = 10000 /* so many in one turn is an error */
};

typedef struct {
    const Match *start; /* gives the recipe, and with `resumes` the position too */
    bool resumes;       /* each game plays on from `start`, with other dice */
    bool quick;         /* the defaults do the set-up, and not the bots */
    int games;
    uint64_t seed;
    BotKind bots[SIDE_SLOTS];
    int jobs;
    int stop_after; /* of the bots' actions in each game; negative for no limit */

    /* Optional: sees each game as it stopped, in order from number 1, on the caller's thread.
     * A failure ends the batch. */
    bool (*report)(void *context, int number, const Match *match, Error *err);
    void *context;
    const atomic_bool *cancelled; /* optional: ends the batch at once, with the games so far */
} Batch;

/* One whole game between veterans, from seed 1, with a thread for each processor. */
Batch batch_usual(const Match *start);
/* Game 1 has the batch's own seed, so that any game can be played again as a batch of one. */
uint64_t batch_game_seed(uint64_t seed, int number);

/* A refused action, a broken invariant or an endless turn fails with ERR_INTERNAL, naming the
 * first such game and its seed. That game is reported too, but not counted. */
bool batch_run(const Batch *batch, Findings *findings, Error *err);
/* Plays one of its games again, for a replay. NULL on failure. */
Match *batch_game(const Batch *batch, int number, Error *err);
