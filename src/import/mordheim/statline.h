/* The nine characteristics in a roster's profiles. */
#pragma once

#include "import/mordheim/notes.h"
#include "rules/mordheim/sheet.h"

/* Whether the profile is a creature's, and not an item's, a spell's or a race's maxima. */
bool statline_is_creature(const cJSON *profile);
/* The selection's own creature: the one named as it is, or else the first that is no mount. NULL if
 * it has none. */
const cJSON *statline_of(const cJSON *selection);
bool statline_is_mount(const cJSON *node);
/* What is blank or cannot be read stays as it was in `profile`, with a warning. */
void statline_read(Notes notes, const cJSON *statline, Profile *profile);
/* The characteristic that a name like "+1 WS" or "CT -1" changes, or -1. */
int statline_changed_by(const char *name);
