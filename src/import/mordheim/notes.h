/* What a roster has and a force cannot: it becomes a note there, and a warning. */
#pragma once

#include "import/import.h"

/* Where notes go. */
typedef struct {
    Import *import;
    cJSON *owner; /* an entry, whose name opens each warning; or the force */
} Notes;

/* Notes and warns, unless the owner has that note already. */
void notes_warn(Notes notes, const char *format, ...) PRINTF_LIKE(2, 3);
/* A note of any length, with no warning. */
void notes_keep(Notes notes, const char *text);
/* Keeps what the player wrote about a selection, force or roster. */
void notes_copy(Notes notes, const cJSON *node);
/* Copies a name onto one line, which is never empty. False if it had to be cut. */
bool notes_fit_name(char *buffer, size_t size, const char *name);
/* Names the owner in that way, with `otherwise` if `name` is blank. */
void notes_name_owner(Notes notes, const char *name, const char *otherwise);
