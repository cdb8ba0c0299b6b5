/* Writes a picture of the public table on a thread of its own, so that play goes on meanwhile. */
#pragma once

#include "match/match.h"

typedef struct Snapshot Snapshot;

/* NULL on failure. The match must outlast the snapshot, but may change. */
Snapshot *snapshot_start(const Match *match, const Library *library, Error *err);
bool snapshot_done(Snapshot *snapshot);
/* Waits for it, frees it, and tells where the picture is or why there is none. */
bool snapshot_finish(Snapshot *snapshot, FilePath *path, Error *err);
