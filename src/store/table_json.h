/* A scenario's "table". */
#pragma once

#include "core/table.h"
#include "geometry/length_json.h"

extern const char *const UNIT_NAMES[UNIT_CM + 1];

bool table_read(const Json *json, Table *table, Error *err);
/* As a scenario would give it, but that a rectangle becomes an outline. */
cJSON *feature_json(const Feature *feature, Unit unit);
