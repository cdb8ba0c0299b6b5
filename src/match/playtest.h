/* A batch of games for each value of one option, or just one batch. Every batch has the same
 * seeds. */
#pragma once

#include "match/batch.h"

enum { PLAYTEST_MAX_TRIALS = 8 };

typedef struct {
    OptionText value; /* empty without a sweep */
    Match *start;
    Findings findings;
} Trial;

typedef struct {
    Batch batch;            /* all but its start */
    const OptionDef *swept; /* or NULL */
    int trial_count;
    Trial trials[PLAYTEST_MAX_TRIALS];
    int running; /* the trial under way, for the batch's report */
} Playtest;

/* It copies the batch's start. With `option` not NULL, `values` are those to compare, as typed:
 * "1, 2, off". NULL on failure. */
Playtest *playtest_new(const Batch *batch, const char *option, const char *values, Error *err);
/* Accepts NULL. */
void playtest_free(Playtest *playtest);

bool playtest_run(Playtest *playtest, Error *err);
/* Plays one game again, as batch_game does. */
Match *playtest_game(const Playtest *playtest, int trial, int number, Error *err);

static inline const Setup *playtest_setup(const Playtest *playtest)
{
    return match_setup(playtest->trials[0].start);
}
