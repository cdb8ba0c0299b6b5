/* The versions of a JSON document that is being edited, for undo and redo. */
#pragma once

#include "base/json.h"

enum { VERSIONS_MAX_UNDO = 200 };

/* A zeroed one is empty. */
typedef struct {
    int count, current;
    cJSON *documents[VERSIONS_MAX_UNDO + 1]; /* oldest first; those after `current` are for redo */
} Versions;

void versions_free(Versions *versions);
cJSON *versions_current(const Versions *versions);

/* Each takes over `document`, makes it current, and forgets what could have been redone. The
 * second puts it in place of the current one, so that the two changes are undone together. */
void versions_add(Versions *versions, cJSON *document);
void versions_amend(Versions *versions, cJSON *document);

bool versions_can_undo(const Versions *versions);
bool versions_can_redo(const Versions *versions);
/* Each does nothing if it cannot. */
void versions_undo(Versions *versions);
void versions_redo(Versions *versions);
