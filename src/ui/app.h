/* The window: what `sandtable play`, `replay` and `edit` run. */
#pragma once

#include "draft/draft.h"

/* What a game in the window is for. Only the first kind becomes the one to Continue. */
typedef enum {
    OCCASION_GAME,
    OCCASION_DEMO, /* autosaved apart */
    OCCASION_WATCH /* bots play one game after another, and none is saved */
} Occasion;

typedef struct AppOptions AppOptions;

struct AppOptions {
    const Library *library;
    Match *match; /* the game to open on, which the window frees; NULL for the first screen */
    Draft *draft; /* or else the table to edit, likewise */
    Occasion occasion;
    const char *caption; /* introduces the match; may be NULL */
    bool replays;        /* the match opens as a replay, for `viewer` */
    Viewer viewer;
    bool bot_seats[SIDE_SLOTS]; /* in games begun from the first screen */
    bool presents, projects;
    bool has_seed; /* games begun in the window take `seed` instead of a fresh one */
    uint64_t seed;
    /* Unless NULL, fills in the rest on another thread, while the display starts. If it fails, no
     * window is shown, and any match that it has left there is freed. */
    bool (*complete)(AppOptions *options, Error *err);
    void *context;
};

/* Opens the window and returns when it is closed, or on SIGTERM, with the game autosaved.
 * Fails if there is no display, an asset is missing or the last autosave could not be written. */
bool app_run(const AppOptions *options, Error *err);
