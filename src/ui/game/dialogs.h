/* What may lie over the table: the menu, the curtains that guard secrets, and the result. */
#pragma once

#include "ui/forces/debrief.h"
#include "ui/game/session.h"
#include "ui/shell.h"

/* Each of those that return a bool gives false once it has closed. */

bool menu_draw(Shell *shell, Session *session);
/* Introduces a demo's position. */
bool caption_draw(Gui *gui, Session *session, const char *caption, Rect area);

/* A secret answer being typed. A zeroed one is empty. */
typedef struct {
    char digits[ACTION_MAX_NUMBERS + 1];
    bool taken; /* the last was accepted */
    bool refused;
} Curtain;

/* Covers `area` while a secret prompt waits. */
void curtain_draw(Gui *gui, Session *session, Curtain *curtain, Rect area);
/* Shows `side` its own View while a button is held. */
bool peek_draw(Gui *gui, Session *session, Side side);
/* Says in `bar` that a secret is showing. False if none is. */
bool secret_banner_draw(Gui *gui, Session *session, Rect bar);

/* A zeroed one has yet to be shown. */
typedef struct {
    Scroll awards;
    bool checked;
    bool kept[SIDE_SLOTS]; /* its force has this game on its record */
    Debrief *debrief;      /* shown in place of the result, unless NULL; for debrief_free */
} ResultSheet;

bool result_draw(Shell *shell, Session *session, ResultSheet *sheet);
/* The prompt line of a game that is over. True if the result is asked for. */
bool result_bar_draw(Shell *shell, const Session *session, Rect bar);
