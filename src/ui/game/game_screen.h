/* The screen on which a game is played. */
#pragma once

#include "ui/game/session.h"
#include "ui/shell.h"

/* Takes over `match`, and autosaves it once it is being played. */
GameScreen *game_new(Shell *shell, Match *match, bool replays);
/* Ends any replay, and waits for the last autosave. */
bool game_flush(GameScreen *game, Error *err);
/* Accepts NULL. */
void game_free(GameScreen *game);

/* Lets time pass and plays what is waiting to be played. */
void game_advance(Shell *shell, GameScreen *game);
void game_draw(Shell *shell, GameScreen *game);

Match *game_match(const GameScreen *game);
const Session *game_session(const GameScreen *game);
/* It is unfinished, and among the autosaves. */
bool game_is_to_continue(const GameScreen *game);
const Camera *game_camera(const GameScreen *game);
/* Its picture will change with no input. */
bool game_busy(const GameScreen *game);
/* What has the player's attention, for the trace: "table", "curtain", "result"... */
const char *game_screen_name(const GameScreen *game);
