/* Where the monkey is kept: at one scenario, in the table editor, or among the forces. */
#pragma once

#include "monkey.h"

typedef enum { ARENA_GAME, ARENA_EDITOR, ARENA_FORCES } ArenaKind;

typedef struct {
    ArenaKind kind;
    const char *scenario; /* of a game */
    const Library *library;
    long visits, turns, games_finished;
} Arena;

/* "editor", "forces", or else a scenario. */
Arena arena_named(const char *name, const Library *library);
/* Opens a window there, and lets the monkey loose until it has strayed for long, seen the game out,
 * had its time or sent `last_event`. Then it closes the window, and aborts unless all the saves,
 * scenarios and forces that were written open again. */
void arena_visit(Arena *arena, Monkey *monkey, long last_event);
/* How many of the changes that the arena is for have been made. */
long arena_work_done(const Arena *arena);
