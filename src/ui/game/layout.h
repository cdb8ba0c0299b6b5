/* The game screen's state, and its two parts: the top bar, and the table with its panels. */
#pragma once

#include "ui/game/board_view.h"
#include "ui/game/dialogs.h"
#include "ui/game/panels.h"
#include "ui/game/timeline.h"
#include "ui/room/director.h"

enum { LEFT_WIDTH = 296 };

struct GameScreen {
    Session session;
    BoardView board;
    bool left_shut, right_shut;
    PromptBar prompt_bar; /* as it was last laid out */
    Scroll left, right;
    Stamp right_subject; /* what the right panel was last scrolled for */
    Timeline timeline;

    Director director;
    bool following; /* the director has the camera */
    bool bar_shown; /* in presentation mode */

    char caption[PARAGRAPH_SIZE]; /* of a demo, until it has been read */
    bool menu_open;
    Side peeker; /* has asked to peek */
    bool result_seen;
    ResultSheet result;
    Curtain curtain;
    uint64_t ended_at; /* of a game that is watched; 0 until then */

    bool autosaving, to_continue;
    bool autosave_failed;
    int actions_seen;
};

/* Cuts it from the top of `screen`. */
void toolbar_draw(Shell *shell, GameScreen *game, Rect *screen);
void layout_draw(Shell *shell, GameScreen *game, Rect screen);
