/* What one side's force takes from a finished game: a line on its record, and under some rules a
 * guided sequence of injuries and advances. Nothing is written until aftermath_keep. */
#pragma once

#include "match/match.h"
#include "store/record.h"

typedef struct Aftermath Aftermath;

/* Whether any of the player's forces, present or former, has this side of this game on its record.
 * If so, `path` is that force's. */
bool aftermath_is_kept(const Library *library, const Match *match, Side side, FilePath *path);

/* `match` must be over, and outlast it. The dice come from the game, so they are the same each
 * time. NULL if it has been kept already. */
Aftermath *aftermath_new(const Library *library, const Match *match, Side side, Error *err);
/* Accepts NULL. */
void aftermath_free(Aftermath *aftermath);

const Guide *aftermath_guide(const Aftermath *aftermath);
void aftermath_answer(Aftermath *aftermath, int option);
/* Takes back the last answer, if there is one. */
void aftermath_take_back(Aftermath *aftermath);

/* Writes the updated force among the player's own, and keeps the former one. The guide must not be
 * waiting. `relic`, unless empty, is one more for the record. A ready force gets a file of its own;
 * so does one that has changed since the game began, unless only its record is to be added to. */
bool aftermath_keep(Aftermath *aftermath, const char *relic, FilePath *path, Error *err);
