/* Where the monkey has got to. */
#pragma once

#include "ui/shell.h"

/* The dialog that lies on top, or NULL. */
const char *place_dialog(const Shell *shell);
/* That, or else the screen. */
const char *place_name(const Shell *shell);
