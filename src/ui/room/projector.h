/* The second window, for a room. It keeps a public View of its own, so whatever the first window
 * is showing, no secret is there to reach it. */
#pragma once

#include "ui/game/session.h"
#include "ui/kit/gui.h"

typedef struct Projector Projector;

/* It borrows the first window's art. NULL on failure. */
Projector *projector_open(const Window *first, const Gui *gui, const char *assets_folder,
                          Error *err);
/* Accepts NULL. */
void projector_close(Projector *projector);
Window *projector_window(Projector *projector);

/* Call before the session or the set-up that it last showed is freed. */
void projector_forget(Projector *projector);
/* Of its own window. False if that asks for it to be closed. */
bool projector_take(Projector *projector, const Input *input);
/* Shows the game; or with no session, the scenario; or with neither, our name. */
void projector_show(Projector *projector, const Session *session, const Setup *setup,
                    const Gui *first);
/* Its picture will change with no input. */
bool projector_busy(const Projector *projector);
