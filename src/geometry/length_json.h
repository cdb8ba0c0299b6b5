/* The lengths and points of every file, which are in the table's unit. */
#pragma once

#include "base/json.h"
#include "geometry/point.h"

bool length_read(const Json *json, Unit unit, Length low, Length high, Length *out, Error *err);
/* [X, Y] */
bool pair_read(const Json *json, Unit unit, Length low, Length high, Point *out, Error *err);
bool point_read(const Json *json, Unit unit, Point *out, Error *err);
bool points_read(const Json *json, Unit unit, int fewest, int most, Point *points, int *count,
                 Error *err);

cJSON *length_json(Length length, Unit unit);
cJSON *point_json(Point point, Unit unit);
cJSON *points_json(const Point *points, int count, Unit unit);
