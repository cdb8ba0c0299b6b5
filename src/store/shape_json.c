#include "store/shape_json.h"

#include "base/text.h"
#include "core/table.h"
#include "geometry/angle.h"

static bool read_size(const Json *object, const char *key, Unit unit, Length *out, Error *err)
{
    const Json member = json_get(object, key);
    return length_read(&member, unit, LENGTH_MM, TABLE_LONGEST_SIDE, out, err);
}

static bool read_line(const Json *object, Unit unit, Shape *shape, Error *err)
{
    const Json line = json_get(object, "line");
    Point points[SHAPE_MAX_POINTS];
    int count = 0;
    Length width = 0;
    if (!points_read(&line, unit, 2, SHAPE_MAX_POINTS, points, &count, err) ||
        !read_size(object, "width", unit, &width, err)) {
        return false;
    }
    *shape = shape_chain(points, count, width / 2);
    return true;
}

static bool read_outline(const Json *object, Unit unit, Shape *shape, Error *err)
{
    const Json outline = json_get(object, "outline");
    Point points[SHAPE_MAX_POINTS] = {0};
    int count = 0;
    if (!points_read(&outline, unit, 3, SHAPE_MAX_POINTS, points, &count, err)) {
        return false;
    }
    /* Drawing programs close an outline by repeating its first corner. */
    count -= count > 1 && point_equal(points[0], points[count - 1]);
    if (count < 3) {
        return json_fail(&outline, err, "The corners enclose nothing.");
    }
    *shape = shape_polygon(points, count);
    int first = 0, second = 0;
    if (shape_crosses_itself(shape, &first, &second)) {
        return json_fail(&outline, err,
                         "The sides after corners [%d] and [%d] cross. List the corners in order "
                         "round the edge.",
                         first, second);
    }
    return shape_area(shape) != 0 || json_fail(&outline, err, "The corners enclose nothing.");
}

static bool read_rectangle(const Json *object, Unit unit, Shape *shape, Error *err)
{
    const Json at = json_get(object, "at");
    const Json size = json_get(object, "size");
    Point centre = {0};
    Point sides = {0};
    double heading = 0;
    if (!point_read(&at, unit, &centre, err) ||
        !pair_read(&size, unit, LENGTH_MM, TABLE_LONGEST_SIDE, &sides, err) ||
        !json_optional_number(object, "heading", -360, 360, &heading, err)) {
        return false;
    }
    *shape = shape_rectangle(centre, sides.x, sides.y,
                             angle_normal((Angle)lround(heading * ANGLE_DEGREE)));
    return true;
}

static bool read_disc(const Json *object, Unit unit, Shape *shape, Error *err)
{
    const Json at = json_get(object, "at");
    Point centre = {0};
    Length radius = 0;
    if (!point_read(&at, unit, &centre, err) || !read_size(object, "radius", unit, &radius, err)) {
        return false;
    }
    *shape = shape_disc(centre, radius);
    return true;
}

enum { FORM_MAX_KEYS = 3 };

/* The ways to give a shape. The first key tells which one is meant. */
static const struct {
    const char *keys[FORM_MAX_KEYS];
    bool (*read)(const Json *object, Unit unit, Shape *shape, Error *err);
} FORMS[] = {
    {{"line", "width"}, read_line},
    {{"outline"}, read_outline},
    {{"size", "at", "heading"}, read_rectangle},
    {{"radius", "at"}, read_disc},
};

static const char *const KEYS[] = {SHAPE_KEYS};

bool shape_read(const Json *object, Unit unit, Shape *shape, Error *err)
{
    for (int form = 0; form < COUNT_OF(FORMS); form++) {
        const char *const *keys = FORMS[form].keys;
        if (!json_has(object, keys[0])) {
            continue;
        }
        for (int i = 0; i < COUNT_OF(KEYS); i++) {
            if (json_has(object, KEYS[i]) && text_find_name(KEYS[i], keys, FORM_MAX_KEYS) < 0) {
                return json_fail(object, err, "\"%s\" does not go with \"%s\". Remove one.",
                                 KEYS[i], keys[0]);
            }
        }
        return FORMS[form].read(object, unit, shape, err);
    }
    return json_fail(
        object, err,
        "This needs a shape: \"line\" and \"width\", \"outline\", \"at\" and \"size\", "
        "or \"at\" and \"radius\".");
}

void shape_write(const Shape *shape, Unit unit, cJSON *object)
{
    if (shape->count == 1) {
        cJSON_AddItemToObject(object, "at", point_json(shape->points[0], unit));
        cJSON_AddItemToObject(object, "radius", length_json(shape->radius, unit));
    } else if (shape->closed) {
        cJSON_AddItemToObject(object, "outline", points_json(shape->points, shape->count, unit));
    } else {
        cJSON_AddItemToObject(object, "line", points_json(shape->points, shape->count, unit));
        cJSON_AddItemToObject(object, "width", length_json(2 * shape->radius, unit));
    }
}
