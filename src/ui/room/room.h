/* Showing games to a room: the projector's window, presentation mode, demos and watching bots. */
#pragma once

#include "ui/shell.h"

/* Cuts the button that opens the dialog, and takes its keys. */
void room_bar_button(Shell *shell, Rect *bar);
void room_dialog_draw(Shell *shell);
/* Opens or closes the projector's window, or tells why not. */
void room_project(Shell *shell, bool projects);

/* Goes to the scenario's best moment, with new dice to come. */
void room_jump_to_action(Shell *shell, const char *scenario_id);
/* Goes to the next game between bots. `last` is the one before, or NULL. */
void room_watch_next(Shell *shell, const Match *last);
