/* With $SANDTABLE_TRACE naming a file, the window writes there what it shows and plays, a JSON
 * object a line, so that a program can drive it. docs/window.md gives the form. */
#pragma once

#include <stdio.h>

#include "core/action.h"
#include "ui/kit/gui.h"

/* With no file, the functions below do nothing. */
typedef struct {
    FILE *file;
    long clicks; /* buttons released */
    long keys;
} Trace;

bool trace_open(Trace *trace, Error *err);
void trace_close(Trace *trace);

/* The first frame is on the screen. */
void trace_shown(Trace *trace);
void trace_input(Trace *trace, const Input *input);
void trace_action(Trace *trace, const Setup *setup, const Action *action);
/* For when the window has come to rest. `camera` is NULL if no table is in play. */
void trace_rest(Trace *trace, const char *screen, const Window *window, const Gui *gui,
                const Camera *camera);
