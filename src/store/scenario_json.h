/* Writing a scenario file. recipe.h reads one. */
#pragma once

#include "core/setup.h"
#include "store/document.h"

/* A new scenario from the Setup, with the "forces" and "special" of `old`, which it does not keep.
 */
cJSON *scenario_json(const Setup *setup, const cJSON *old);
/* Sets a member, in place of any that matches as people type. Takes over `value`. */
void scenario_put(cJSON *object, const char *key, cJSON *value);
/* Each feature, note and paragraph takes one line. Replaces the file whole, or leaves it as it was.
 */
bool scenario_write(const cJSON *scenario, const char *path, Error *err);
