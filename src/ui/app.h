/* The window: what `sandtable play` runs. */
#pragma once

#include "draft/draft.h"

typedef struct {
    const Library *library;
    Match *match; /* the game to open on, which the window frees; NULL for the first screen */
    Draft *draft; /* or else the table to edit, likewise */
    Side bot;     /* the side that the computer plays; SIDE_NONE for hot-seat */
    BotKind bot_kind;
    bool has_seed; /* games begun in the window take `seed` instead of a fresh one */
    uint64_t seed;
} AppOptions;

/* Opens the window and returns when it is closed, or on SIGTERM, with the game autosaved.
 * Fails if there is no display, an asset is missing or the last autosave could not be written. */
bool app_run(const AppOptions *options, Error *err);
