/* Points the camera for a room: close on a fight while it lasts, and otherwise at all the pieces.
 */
#pragma once

#include "input/control.h"
#include "ui/game/playback.h"

typedef struct {
    Vec centre; /* on the table */
    double zoom;
} Shot;

/* A zeroed one begins on the whole table. */
typedef struct {
    Box subject;
    bool has_subject;
    uint64_t close_until; /* 0 unless the subject is a fight */
    Shot from;
    uint64_t glide_until; /* 0 once the camera is at rest */
} Director;

/* Call on every frame, after control_set_viewport. With `whole_table`, it shows all of that between
 * fights. */
void director_follow(Director *director, Control *control, const Playback *playback,
                     bool whole_table, uint64_t now);
/* It will move the camera with no input. */
bool director_busy(const Director *director);
