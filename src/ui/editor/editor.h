/* The screen on which a table is laid out, and a scenario written. */
#pragma once

#include "ui/shell.h"

/* Borrows the draft. */
Editor *editor_new(Shell *shell, Draft *draft);
/* Accepts NULL. */
void editor_free(Editor *editor);
void editor_draw(Shell *shell, Editor *editor);

/* Makes a picture file the ground. On failure the table is as it was. */
bool editor_use_picture(Shell *shell, Editor *editor, const char *path, Error *err);
const Camera *editor_camera(const Editor *editor);
/* Its picture will change with no input. */
bool editor_busy(const Editor *editor);
