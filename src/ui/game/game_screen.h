/* The screen on which a game is played. */
#pragma once

#include "ui/shell.h"

/* Takes over `match`, and starts autosaving it. */
GameScreen *game_new(Shell *shell, Match *match);
/* Accepts NULL. */
void game_free(GameScreen *game);

/* Lets time pass and plays what is waiting to be played. */
void game_advance(Shell *shell, GameScreen *game);
void game_draw(Shell *shell, GameScreen *game);

Match *game_match(const GameScreen *game);
const Camera *game_camera(const GameScreen *game);
/* Its picture will change with no input. */
bool game_busy(const GameScreen *game);
/* What has the player's attention, for the trace: "table", "curtain", "result"... */
const char *game_screen_name(const GameScreen *game);
