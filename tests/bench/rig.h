/* The real window, worked by SDL events, and the floor that its frames are compared with. Needs a
 * 1920x1080 display: xvfb-run -a -s '-screen 0 1920x1080x24' PROGRAM */
#pragma once

#include <sys/types.h>

#include "bench/samples.h"
#include "ui/shell.h"

/* Also keeps the benchmark away from the player's own saves and settings. */
Library rig_library(void);
/* Takes over `match`. */
Shell *rig_open(const Library *library, Match *match);

typedef struct {
    pid_t id;
    FILE *output;
} Child;

/* `command` ends with NULL. */
Child rig_spawn(char *const *command);
void rig_reap(Child child);

/* SDL's software renderer copies a full-window texture and presents it, in a program of its own. */
void rig_time_floor(Samples *samples);
/* From the event to the end of the present. An event that changes no pixel is not counted, and
 * `samples` may be NULL. */
void rig_send(Shell *shell, SDL_Event event, Samples *samples);

SDL_Event rig_motion(Vec at);
SDL_Event rig_button(Vec at, Uint8 button, bool down);
SDL_Event rig_key(SDL_Keycode key, Uint16 modifiers);
