/* The editor's rows for custom profiles. Making one gives the force a list of its own. */
#pragma once

#include "core/form.h"
#include "rules/warmaster/army.h"

/* Adds a new profile, and a unit or character of it. */
void profile_form_pick(Form *form, const Muster *muster, const cJSON *force);
/* Changes one, for every entry of that type. */
void profile_form_rows(Form *form, const Muster *muster, const cJSON *force,
                       const Profile *profile);
/* The icon that one of this kind has until another is chosen. */
const char *profile_usual_icon(TroopKind kind, bool shoots);
