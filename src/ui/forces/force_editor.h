/* The editor for one force. Each change is written at once, among the player's own forces. */
#pragma once

#include "ui/shell.h"

typedef struct ForceEditor ForceEditor;

/* NULL on failure. The file of one that `is_new` is renamed with it. */
ForceEditor *force_editor_new(const Library *library, const char *path, bool is_new, Error *err);
/* Accepts NULL. */
void force_editor_free(ForceEditor *editor);
/* False once it has been left. */
bool force_editor_draw(Shell *shell, ForceEditor *editor);
/* For the selected entry. */
/* Tries again to write a change that could not be written. */
bool force_editor_flush(Shell *shell, ForceEditor *editor, Error *err);
bool force_editor_use_picture(Shell *shell, ForceEditor *editor, const char *path, Error *err);
