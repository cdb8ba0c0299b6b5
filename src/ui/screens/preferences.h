/* The Settings page, and the settings' effect on the window. */
#pragma once

#include "ui/shell.h"

/* A file that will not read is told of, and the defaults serve. */
void preferences_load(Shell *shell);
/* A change is saved, and shows, at once. */
void preferences_draw(Shell *shell, Rect *flow);
