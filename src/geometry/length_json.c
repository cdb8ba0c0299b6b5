#include "geometry/length_json.h"

bool length_read(const Json *json, Unit unit, Length low, Length high, Length *out, Error *err)
{
    double value = 0;
    if (!json_number(json, length_to_units(low, unit), length_to_units(high, unit), &value, err)) {
        return false;
    }
    *out = length_from_units(value, unit);
    return true;
}

bool pair_read(const Json *json, Unit unit, Length low, Length high, Point *out, Error *err)
{
    if (!json_array(json, 2, 2, err)) {
        return false;
    }
    for (JsonWalk at = json_walk(json); json_next(&at);) {
        if (!length_read(&at.json, unit, low, high, at.index == 0 ? &out->x : &out->y, err)) {
            return false;
        }
    }
    return true;
}

bool point_read(const Json *json, Unit unit, Point *out, Error *err)
{
    return pair_read(json, unit, -LENGTH_LIMIT, LENGTH_LIMIT, out, err);
}

bool points_read(const Json *json, Unit unit, int fewest, int most, Point *points, int *count,
                 Error *err)
{
    if (!json_array(json, fewest, most, err)) {
        return false;
    }
    *count = 0;
    for (JsonWalk at = json_walk(json); json_next(&at);) {
        if (!point_read(&at.json, unit, &points[(*count)++], err)) {
            return false;
        }
    }
    return true;
}

cJSON *length_json(Length length, Unit unit)
{
    return cJSON_CreateNumber(length_to_units(length, unit));
}

cJSON *point_json(Point point, Unit unit)
{
    cJSON *pair = cJSON_CreateArray();
    cJSON_AddItemToArray(pair, length_json(point.x, unit));
    cJSON_AddItemToArray(pair, length_json(point.y, unit));
    return pair;
}

cJSON *points_json(const Point *points, int count, Unit unit)
{
    cJSON *list = cJSON_CreateArray();
    for (int i = 0; i < count; i++) {
        cJSON_AddItemToArray(list, point_json(points[i], unit));
    }
    return list;
}
