/* A scenario's "table", and the lengths and points of every file, which are in the table's unit. */
#pragma once

#include "base/json.h"
#include "core/table.h"

extern const char *const UNIT_NAMES[UNIT_CM + 1];

bool table_read(const Json *json, Table *table, Error *err);
/* As a scenario would give it, but that a rectangle becomes an outline. */
cJSON *feature_json(const Feature *feature, Unit unit);

bool length_read(const Json *json, Unit unit, Length low, Length high, Length *out, Error *err);
/* [X, Y] */
bool point_read(const Json *json, Unit unit, Point *out, Error *err);
bool points_read(const Json *json, Unit unit, int fewest, int most, Point *points, int *count,
                 Error *err);

cJSON *length_json(Length length, Unit unit);
cJSON *point_json(Point point, Unit unit);
cJSON *points_json(const Point *points, int count, Unit unit);
