/* Keeps a game saved, on a thread of its own. The folder gets one numbered file for each turn of
 * each game, rewritten as that turn goes on, and holds the newest few, and the last of each recent
 * game. */
#pragma once

#include "store/save.h"

enum { AUTOSAVES_KEPT = 8, AUTOSAVED_GAMES_KEPT = 8 };

typedef struct Autosaver Autosaver;

/* NULL on failure. The folder is made when there is something to write. */
Autosaver *autosaver_new(const char *folder, Error *err);
/* Copies the game, and its history from where that may differ from the last request's, and returns
 * without waiting. The recipe and the set-up are borrowed until autosaver_free. A request that is
 * still waiting is dropped for this one. */
void autosaver_request(Autosaver *saver, const Save *save, HistoryMark unchanged);
/* Returns once every request has been tried. */
void autosaver_wait(Autosaver *saver);
/* Whether the latest attempt succeeded. */
bool autosaver_healthy(Autosaver *saver, Error *err);
/* Waits first. Accepts NULL. */
void autosaver_free(Autosaver *saver);

/* As match_continue, for the folder at `path`. */
Save *autosave_newest(const char *path, Error *notice);
