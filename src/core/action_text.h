/* Actions as saves and the referee write them; action.h gives the form. */
#pragma once

#include "core/action.h"

typedef struct {
    char text[ACTION_TEXT_SIZE];
} ActionText;

/* action_parse gives back exactly this action. */
ActionText action_text(const Setup *setup, const Action *action);

/* Reads one line. Letter case, extra spaces and spaces round a point's comma do not matter.
 * Fails with ERR_SYNTAX, naming the token. Whether the verb exists is for the judge to say. */
bool action_parse(const Setup *setup, const char *line, Action *action, Error *err);
