/* The verdict on an action. Play and previews share it, so they cannot disagree. */
#pragma once

#include "core/step.h"

/* The verb that would judge the action now, or NULL. */
const Verb *judge_verb(State state, const Action *action);

/* The verb that has passed the action, or NULL with the reason in `err`. `preview` may be NULL. */
const Verb *judge_action(State state, const Action *action, Preview *preview, Error *err);
