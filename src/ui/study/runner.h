/* A playtest on a thread of its own, whose findings can be read as they come in. */
#pragma once

#include "match/playtest.h"

/* How one game went. */
typedef struct {
    Ending ending;
    int turns;
} GameNote;

typedef struct Runner Runner;

/* Takes over `playtest`. */
Runner *runner_start(Playtest *playtest);
/* The games so far are kept. */
void runner_cancel(Runner *runner);
/* Cancels it first. Accepts NULL. */
void runner_free(Runner *runner);

/* Takes in the games that have ended since the last call. What follows changes only then. */
void runner_catch_up(Runner *runner);
bool runner_running(const Runner *runner);
/* ERR_NONE unless it has failed. */
const Error *runner_problem(const Runner *runner);
const Playtest *runner_playtest(const Runner *runner);
/* Of all trials, from 0 to 1. */
double runner_progress(const Runner *runner);
/* `number` is from 1 to that trial's games so far. */
const GameNote *runner_note(const Runner *runner, int trial, int number);
