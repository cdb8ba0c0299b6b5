#include "store/table_json.h"

#include <ctype.h>
#include <stdlib.h>

#include "base/text.h"
#include "core/floors.h"
#include "geometry/angle.h"
#include "geometry/segment.h"

enum {
    SHORTEST_SIDE = 12 * LENGTH_INCH,
    LONGEST_SIDE = 500 * LENGTH_CM,
    TALLEST = 100 * LENGTH_CM,
    HEADROOM = 2 * LENGTH_INCH /* the least between a floor and what is under it */
};

const char *const UNIT_NAMES[UNIT_CM + 1] = {[UNIT_INCH] = "inch", [UNIT_CM] = "cm"};

cJSON *feature_json(const Feature *feature, Unit unit)
{
    const Shape *shape = &feature->shape;
    cJSON *object = cJSON_CreateObject();
    cJSON_AddStringToObject(object, "kind", TERRAIN_KIND_NAMES[feature->kind]);
    cJSON_AddStringToObject(object, "name", feature->name);
    if (feature->level) {
        cJSON_AddItemToObject(object, "level", length_json(feature->level, unit));
    }
    cJSON_AddItemToObject(object, "height", length_json(feature->height, unit));
    if (shape->count == 1) {
        cJSON_AddItemToObject(object, "at", point_json(shape->points[0], unit));
        cJSON_AddItemToObject(object, "radius", length_json(shape->radius, unit));
    } else if (shape->closed) {
        cJSON_AddItemToObject(object, "outline", points_json(shape->points, shape->count, unit));
    } else {
        cJSON_AddItemToObject(object, "line", points_json(shape->points, shape->count, unit));
        cJSON_AddItemToObject(object, "width", length_json(2 * shape->radius, unit));
    }
    return object;
}

static bool read_size(const Json *object, const char *key, Unit unit, Length *out, Error *err)
{
    const Json member = json_get(object, key);
    return length_read(&member, unit, LENGTH_MM, LONGEST_SIDE, out, err);
}

static bool read_line(const Json *feature, Unit unit, Shape *shape, Error *err)
{
    const Json line = json_get(feature, "line");
    Point points[SHAPE_MAX_POINTS];
    int count = 0;
    Length width = 0;
    if (!points_read(&line, unit, 2, SHAPE_MAX_POINTS, points, &count, err) ||
        !read_size(feature, "width", unit, &width, err)) {
        return false;
    }
    *shape = shape_chain(points, count, width / 2);
    return true;
}

static bool check_outline(const Json *outline, const Point *points, int count, Error *err)
{
    double twice_area = 0;
    for (int i = 0; i < count; i++) {
        const Point a = points[i];
        const Point b = points[(i + 1) % count];
        twice_area += vec_cross(vec_of(a), vec_of(b));
        for (int j = i + 1; j < count; j++) {
            const Point c = points[j];
            const Point d = points[(j + 1) % count];
            if (segments_cross(segment_of(a, b), segment_of(c, d))) {
                return json_fail(outline, err,
                                 "The sides after corners [%d] and [%d] cross. List the corners in "
                                 "order round the edge.",
                                 i, j);
            }
        }
    }
    return twice_area != 0 || json_fail(outline, err, "The corners enclose nothing.");
}

static bool read_outline(const Json *feature, Unit unit, Shape *shape, Error *err)
{
    const Json outline = json_get(feature, "outline");
    Point points[SHAPE_MAX_POINTS] = {0};
    int count = 0;
    if (!points_read(&outline, unit, 3, SHAPE_MAX_POINTS, points, &count, err)) {
        return false;
    }
    /* Drawing programs close an outline by repeating its first corner. */
    count -= count > 1 && point_equal(points[0], points[count - 1]);
    if (!check_outline(&outline, points, count, err)) {
        return false;
    }
    *shape = shape_polygon(points, count);
    return true;
}

static bool read_rectangle(const Json *feature, Unit unit, Shape *shape, Error *err)
{
    const Json at = json_get(feature, "at");
    const Json size = json_get(feature, "size");
    Point centre = {0};
    Point sides = {0};
    double heading = 0;
    if (!point_read(&at, unit, &centre, err) ||
        !pair_read(&size, unit, LENGTH_MM, LONGEST_SIDE, &sides, err) ||
        !json_optional_number(feature, "heading", -360, 360, &heading, err)) {
        return false;
    }
    *shape = shape_rectangle(centre, sides.x, sides.y,
                             angle_normal((Angle)lround(heading * ANGLE_DEGREE)));
    return true;
}

static bool read_disc(const Json *feature, Unit unit, Shape *shape, Error *err)
{
    const Json at = json_get(feature, "at");
    Point centre = {0};
    Length radius = 0;
    if (!point_read(&at, unit, &centre, err) || !read_size(feature, "radius", unit, &radius, err)) {
        return false;
    }
    *shape = shape_disc(centre, radius);
    return true;
}

enum { FORM_MAX_KEYS = 3 };

/* The ways to give a shape. The first key tells which one is meant. */
static const struct {
    const char *keys[FORM_MAX_KEYS];
    bool (*read)(const Json *feature, Unit unit, Shape *shape, Error *err);
} FORMS[] = {
    {{"line", "width"}, read_line},
    {{"outline"}, read_outline},
    {{"size", "at", "heading"}, read_rectangle},
    {{"radius", "at"}, read_disc},
};

enum { PLAIN_KEY_COUNT = 5 };
/* Those of every feature, and then those of the shapes. */
static const char *const FEATURE_KEYS[] = {"kind",   "name", "material", "level",
                                           "height", "line", "width",    "outline",
                                           "at",     "size", "heading",  "radius"};

static bool read_shape(const Json *feature, Unit unit, Shape *shape, Error *err)
{
    for (int form = 0; form < COUNT_OF(FORMS); form++) {
        const char *const *keys = FORMS[form].keys;
        if (!json_has(feature, keys[0])) {
            continue;
        }
        for (int i = PLAIN_KEY_COUNT; i < COUNT_OF(FEATURE_KEYS); i++) {
            if (json_has(feature, FEATURE_KEYS[i]) &&
                text_find_name(FEATURE_KEYS[i], keys, FORM_MAX_KEYS) < 0) {
                return json_fail(feature, err, "\"%s\" does not go with \"%s\". Remove one.",
                                 FEATURE_KEYS[i], keys[0]);
            }
        }
        return FORMS[form].read(feature, unit, shape, err);
    }
    return json_fail(
        feature, err,
        "This needs a shape: \"line\" and \"width\", \"outline\", \"at\" and \"size\", "
        "or \"at\" and \"radius\".");
}

static bool read_feature(const Json *json, const Table *table, Feature *feature, Error *err)
{
    int kind = 0;
    int material = MATERIAL_USUAL;
    if (!json_object(json, FEATURE_KEYS, COUNT_OF(FEATURE_KEYS), err) ||
        !json_required_name(json, "kind", TERRAIN_KIND_NAMES, TERRAIN_KIND_COUNT, &kind, err) ||
        !json_optional_name(json, "material", MATERIAL_NAMES, MATERIAL_COUNT, &material, err) ||
        !json_optional_text(json, "name", feature->name, sizeof feature->name, err) ||
        !read_shape(json, table->unit, &feature->shape, err)) {
        return false;
    }
    feature->kind = (TerrainKind)kind;
    feature->material = (Material)material;
    if (!feature->name[0]) {
        TEXT_COPY(feature->name, TERRAIN_KIND_NAMES[kind]);
        feature->name[0] = (char)toupper((unsigned char)feature->name[0]);
    }
    const Json level = json_get(json, "level");
    if (level.item && !length_read(&level, table->unit, 0, TALLEST, &feature->level, err)) {
        return false;
    }
    feature->height = feature->level + terrain_usual_height(feature->kind);
    const Json height = json_get(json, "height");
    if (height.item &&
        !length_read(&height, table->unit, feature->level, TALLEST, &feature->height, err)) {
        return false;
    }
    return box_overlaps(feature->shape.bounds, table_box(table)) ||
           json_fail(json, err, "This %s lies wholly off the table.", TERRAIN_KIND_NAMES[kind]);
}

static bool check_floor(const Json *json, const Table *table, const Feature *floor, Error *err)
{
    const LengthLabel headroom = length_label(HEADROOM, table->unit);
    if (!floor->shape.closed) {
        return json_fail(json, err, "A floor needs an \"outline\", or \"at\" and \"size\".");
    }
    if (floor->height < HEADROOM) {
        return json_fail(
            json, err,
            "A floor's \"height\" is that of its top above the table, and must be %s or more.",
            headroom.text);
    }
    for (const Feature *other = table->features; other < floor; other++) {
        const Length apart = abs(other->height - floor->height);
        if (other->kind == TERRAIN_FLOOR && apart > 0 && apart < HEADROOM &&
            shape_gap(&other->shape, &floor->shape) < 0) {
            return json_fail(json, err,
                             "This floor overlaps terrain[%d]. Give them one height, or heights %s "
                             "or more apart.",
                             (int)(other - table->features), headroom.text);
        }
    }
    Length levels[TABLE_MAX_LEVELS];
    if (floor->height > levels[table_levels(table, levels) - 1]) {
        return json_fail(json, err, "Floors may be at %d different heights at most.",
                         TABLE_MAX_LEVELS - 1);
    }
    return true;
}

static bool check_flight(const Json *json, const Table *table, const Feature *flight, Error *err)
{
    const char *kind = TERRAIN_KIND_NAMES[flight->kind];
    if (flight->shape.closed || flight->shape.count != 2) {
        return json_fail(json, err,
                         "Give the %s a \"line\" of two points: the foot, then the head.", kind);
    }
    if (flight->height <= flight->level) {
        return json_fail(json, err,
                         "The \"height\" of the head must be above the \"level\" of the foot.");
    }
    const Place ends[] = {feature_foot(flight), feature_head(flight)};
    for (int i = 0; i < COUNT_OF(ends); i++) {
        if (!floors_bear(table, ends[i])) {
            return json_fail(
                json, err, "The %s of the %s, line[%d], is on no floor at a height of %s.",
                i ? "head" : "foot", kind, i, length_label(ends[i].level, table->unit).text);
        }
    }
    return true;
}

/* Those who move on one level must be able to list all that is in their way. */
static bool check_crowding(const Json *terrain, const Table *table, Error *err)
{
    Length levels[TABLE_MAX_LEVELS];
    const int level_count = table_levels(table, levels);
    for (int i = 1; i < level_count; i++) {
        Brinks brinks;
        const bool listed =
            floors_brinks(table, levels[i], box_around((Point){0, 0}, LENGTH_LIMIT), &brinks);
        int count = brinks.count;
        for (int f = 0; f < table->feature_count; f++) {
            count +=
                table->features[f].kind != TERRAIN_FLOOR && table->features[f].height >= levels[i];
        }
        if (!listed || count > TABLE_MAX_FEATURES) {
            return json_fail(terrain, err,
                             "At a height of %s there are more than %d floor edges and features. "
                             "Simplify some outlines.",
                             length_label(levels[i], table->unit).text, TABLE_MAX_FEATURES);
        }
    }
    return true;
}

/* What can be checked only once every floor is known. */
static bool check_heights(const Json *terrain, const Table *table, Error *err)
{
    for (JsonWalk at = json_walk(terrain); json_next(&at);) {
        const Feature *feature = &table->features[at.index];
        if (feature->kind == TERRAIN_FLOOR && !check_floor(&at.json, table, feature, err)) {
            return false;
        }
    }
    for (JsonWalk at = json_walk(terrain); json_next(&at);) {
        const Feature *feature = &table->features[at.index];
        if (feature_joins_levels(feature) && !check_flight(&at.json, table, feature, err)) {
            return false;
        }
    }
    return check_crowding(terrain, table, err);
}

bool table_read(const Json *json, Table *table, Error *err)
{
    static const char *const KEYS[] = {"unit", "width", "depth", "ground", "terrain"};
    const Json width = json_get(json, "width");
    const Json depth = json_get(json, "depth");
    const Json terrain = json_get(json, "terrain");
    int unit = UNIT_INCH;
    int ground = MATERIAL_USUAL;
    if (!json_object(json, KEYS, COUNT_OF(KEYS), err) ||
        !json_required_name(json, "unit", UNIT_NAMES, COUNT_OF(UNIT_NAMES), &unit, err) ||
        !length_read(&width, (Unit)unit, SHORTEST_SIDE, LONGEST_SIDE, &table->width, err) ||
        !length_read(&depth, (Unit)unit, SHORTEST_SIDE, LONGEST_SIDE, &table->depth, err) ||
        !json_optional_name(json, "ground", MATERIAL_NAMES, MATERIAL_COUNT, &ground, err) ||
        (terrain.item && !json_array(&terrain, 0, TABLE_MAX_FEATURES, err))) {
        return false;
    }
    table->unit = (Unit)unit;
    table->ground = (Material)ground;
    for (JsonWalk at = json_walk(&terrain); json_next(&at);) {
        if (!read_feature(&at.json, table, &table->features[table->feature_count++], err)) {
            return false;
        }
    }
    return check_heights(&terrain, table, err);
}
