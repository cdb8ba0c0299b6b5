/* The linker puts these between parts of the program. They pin its clocks and threads so that a run
 * repeats, keep its long jobs short, count what it does and check what it draws. */
#pragma once

#include "store/history.h"
#include <stdbool.h>
#include <stdint.h>

typedef struct {
    uint64_t clock; /* milliseconds; only the monkey moves it */
    uint64_t next_seed;
    bool paints; /* frames reach the window's pixels */
    long actions, table_edits, force_edits, exports, playtests, autosaves, export_polls, paintings;
    HistoryMark unchanged; /* since the last autosave that was let through */
} Taps;

/* A global, because the callers that are tapped have no context to pass. */
extern Taps taps;
