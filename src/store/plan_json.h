/* A scenario's "notes" and "pieces". */
#pragma once

#include "base/json.h"
#include "core/setup.h"

/* Needs the table and the sides' keys. */
bool plan_read_notes(const Json *scenario, Setup *setup, Error *err);
/* Needs the pieces too. One that these forces lack is left out with a notice, since the players may
 * choose other forces than the scenario's. */
bool plan_read_pieces(const Json *scenario, Setup *setup, Error *err);
/* Adds whichever of the two are not empty. */
void plan_write(const Setup *setup, cJSON *scenario);
