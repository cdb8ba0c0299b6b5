/* A scenario's "table". */
#pragma once

#include "core/table.h"
#include "geometry/length_json.h"

extern const char *const UNIT_NAMES[UNIT_CM + 1];

/* Checks each feature by itself. How they go together is for terms_survey_table. */
bool table_read(const Json *json, Table *table, Error *err);
/* Leaves out each name and height that is the usual one. */
cJSON *table_json(const Table *table);
/* With its name and height, whatever they are. */
cJSON *feature_json(const Feature *feature, Unit unit);
