/* The dialog that takes one side through the aftermath of a game, a stage at a time. */
#pragma once

#include "barracks/aftermath.h"
#include "ui/shell.h"

typedef struct Debrief Debrief;

/* `match` must outlast it. NULL on failure. */
Debrief *debrief_new(const Library *library, const Match *match, Side side, Error *err);
/* Accepts NULL. */
void debrief_free(Debrief *debrief);
/* False once it has closed. */
bool debrief_draw(Shell *shell, Debrief *debrief);
