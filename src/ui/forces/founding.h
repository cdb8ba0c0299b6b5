/* The dialog that begins a new force, of any kind that the rules know. */
#pragma once

#include "ui/shell.h"

/* A zeroed one is closed. */
typedef struct {
    cJSON *starters; /* a list for each system */
    Scroll scroll;
} Founding;

void founding_open(Shell *shell, Founding *founding);
void founding_close(Founding *founding);
/* True once a force has been written, at `path`. */
bool founding_draw(Shell *shell, Founding *founding, FilePath *path);
