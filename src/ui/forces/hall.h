/* The Forces screen: the player's own and the ready ones, and the ways to get more. */
#pragma once

#include "import/import.h"
#include "ui/shell.h"

/* Each goes to that screen. */

/* `path`, unless NULL, is a force to open in the editor. */
bool hall_go(Shell *shell, const char *path, Error *err);
/* Both keep what they read among the player's own, and show what was not understood. */
bool hall_go_import(Shell *shell, const char *path, Error *err);
void hall_go_paste(Shell *shell);

void hall_draw(Shell *shell, Hall *hall);
/* Fails unless a force is being edited. */
bool hall_use_picture(Shell *shell, Hall *hall, const char *path, Error *err);
/* False if the force being edited has changes that cannot be written. */
bool hall_flush(Shell *shell, Hall *hall, Error *err);
const char *hall_screen_name(const Hall *hall);
/* Accepts NULL. */
void hall_free(Hall *hall);
