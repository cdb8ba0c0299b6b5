/* The panels round the table. One that takes a `flow` cuts its height from the top of it. */
#pragma once

#include "base/text.h"
#include "ui/game/session.h"
#include "ui/kit/widgets.h"

enum { RAIL_WIDTH = 52, PROMPT_BAR_HEIGHT = 72, RESERVE_LINE_HEIGHT = 25 };

void rosters_draw(Gui *gui, Session *session, Rect *flow);
/* The buttons for the board's commands, and their keys. A `bare` one lacks those for moving pieces.
 */
void rail_draw(Gui *gui, Control *control, Rect rail, bool bare);

typedef struct {
    int buttons;   /* how many of the prompt's offers fitted */
    double growth; /* how far it rose above its place to hold its words */
} PromptBar;

/* Who decides, what is asked, and the buttons that answer. */
PromptBar prompt_bar_draw(Gui *gui, Session *session, Rect bar);
/* The prompt's buttons that did not fit. */
void choices_draw(Gui *gui, Session *session, Rect *flow, int first);
/* A button for each offer from `first` on, or its label and the reason why not. Returns where the
 * buttons end. */
double offers_draw(Gui *gui, Session *session, Rect *flow, const Offers *offers, int first,
                   const char *kind);

/* "Turn 3 of 8", "Setting up" or "The game is over". */
Word turn_label(const View *view);
/* That, whose turn it is, and the phases. */
void turn_draw(Gui *gui, const View *view, Rect bar);

/* These two stay in view, so each cuts its room from `panel`, if it has anything to show. */
void drawn_card_draw(Gui *gui, const Situation *now, Rect *panel);
void score_draw(Gui *gui, const Situation *now, Rect *panel);

void trays_draw(Gui *gui, Session *session, Rect *flow);
/* One that goes under a roster. Its rows are pieces. */
void reserve_draw(Gui *gui, Session *session, Rect *flow, const Tray *tray);
/* The selected piece with its offers, or the terrain that was clicked. Returns where the buttons
 * end. */
double inspector_draw(Gui *gui, Session *session, Rect *flow);
/* Whatever is under the pointer, at the foot of `panel`. */
void hover_card_draw(Gui *gui, const Session *session, Rect panel);
