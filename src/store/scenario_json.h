/* Writing a scenario file. recipe.h reads one. */
#pragma once

#include "core/setup.h"
#include "store/document.h"

/* A new scenario from the Setup, with the "forces" and "special" of `old`, which it does not keep.
 */
cJSON *scenario_json(const Setup *setup, const cJSON *old);
