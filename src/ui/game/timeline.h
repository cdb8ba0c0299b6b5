/* What stands in for the prompt line while a game goes on by itself: in a replay, or as bots play.
 */
#pragma once

#include "ui/game/session.h"
#include "ui/shell.h"

enum { TIMELINE_HEIGHT = 112 };

typedef struct {
    bool stands_alone; /* the replay was not opened from a game in play */
    int doubted;       /* 1 + the stop that playing on from waits for a second click; or 0 */
} Timeline;

void timeline_take_keys(Gui *gui, Session *session);
void timeline_draw(Shell *shell, Session *session, Timeline *timeline, Rect bar);
void bot_bar_draw(Shell *shell, Session *session, Rect bar);
