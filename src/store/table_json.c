#include "store/table_json.h"

#include "base/text.h"
#include "store/shape_json.h"

const char *const UNIT_NAMES[UNIT_CM + 1] = {[UNIT_INCH] = "inch", [UNIT_CM] = "cm"};

cJSON *feature_json(const Feature *feature, Unit unit)
{
    cJSON *object = cJSON_CreateObject();
    cJSON_AddStringToObject(object, "kind", TERRAIN_KIND_NAMES[feature->kind]);
    cJSON_AddStringToObject(object, "name", feature->name);
    if (feature->material) {
        cJSON_AddStringToObject(object, "material", MATERIAL_NAMES[feature->material]);
    }
    if (feature->level) {
        cJSON_AddItemToObject(object, "level", length_json(feature->level, unit));
    }
    cJSON_AddItemToObject(object, "height", length_json(feature->height, unit));
    shape_write(&feature->shape, unit, object);
    return object;
}

cJSON *table_json(const Table *table)
{
    cJSON *object = cJSON_CreateObject();
    cJSON_AddStringToObject(object, "unit", UNIT_NAMES[table->unit]);
    cJSON_AddItemToObject(object, "width", length_json(table->width, table->unit));
    cJSON_AddItemToObject(object, "depth", length_json(table->depth, table->unit));
    if (table->ground) {
        cJSON_AddStringToObject(object, "ground", MATERIAL_NAMES[table->ground]);
    }
    if (table->picture[0]) {
        cJSON_AddStringToObject(object, "picture", table->picture);
        cJSON_AddBoolToObject(object, "pictured_terrain", table->pictured_terrain);
    }
    cJSON *terrain = cJSON_AddArrayToObject(object, "terrain");
    for (const Feature *feature = table->features; feature < table->features + table->feature_count;
         feature++) {
        const Feature usual = feature_new(feature->kind, feature->shape);
        cJSON *json = feature_json(feature, table->unit);
        if (text_equal(feature->name, usual.name)) {
            cJSON_DeleteItemFromObject(json, "name");
        }
        if (feature->height == feature->level + usual.height) {
            cJSON_DeleteItemFromObject(json, "height");
        }
        cJSON_AddItemToArray(terrain, json);
    }
    return object;
}

static bool check_shape_suits(const Json *json, const Feature *feature, Error *err)
{
    if (feature->kind == TERRAIN_FLOOR && !feature->shape.closed) {
        return json_fail(json, err, "A floor needs an \"outline\", or \"at\" and \"size\".");
    }
    return !feature_joins_levels(feature) ||
           (!feature->shape.closed && feature->shape.count == 2) ||
           json_fail(json, err, "Give the %s a \"line\" of two points: the foot, then the head.",
                     TERRAIN_KIND_NAMES[feature->kind]);
}

static bool read_feature(const Json *json, Unit unit, Feature *feature, Error *err)
{
    static const char *const KEYS[] = {"kind", "name", "material", "level", "height", SHAPE_KEYS};
    int kind = 0;
    int material = MATERIAL_USUAL;
    char name[NAME_SIZE] = "";
    Shape shape = {0};
    if (!json_object(json, KEYS, COUNT_OF(KEYS), err) ||
        !json_required_name(json, "kind", TERRAIN_KIND_NAMES, TERRAIN_KIND_COUNT, &kind, err) ||
        !json_optional_name(json, "material", MATERIAL_NAMES, MATERIAL_COUNT, &material, err) ||
        !json_optional_text(json, "name", name, sizeof name, err) ||
        !shape_read(json, unit, &shape, err)) {
        return false;
    }
    *feature = feature_new((TerrainKind)kind, shape);
    feature->material = (Material)material;
    if (name[0]) {
        TEXT_COPY(feature->name, name);
    }
    const Json level = json_get(json, "level");
    if (level.item && !length_read(&level, unit, 0, TERRAIN_TALLEST, &feature->level, err)) {
        return false;
    }
    feature->height += feature->level;
    const Json height = json_get(json, "height");
    return (!height.item ||
            length_read(&height, unit, feature->level, TERRAIN_TALLEST, &feature->height, err)) &&
           check_shape_suits(json, feature, err);
}

static bool read_side(const Json *json, const char *key, Unit unit, Length *out, Error *err)
{
    const Json side = json_get(json, key);
    return length_read(&side, unit, TABLE_SHORTEST_SIDE, TABLE_LONGEST_SIDE, out, err);
}

bool table_read(const Json *json, Table *table, Error *err)
{
    static const char *const KEYS[] = {
        "unit", "width", "depth", "ground", "picture", "pictured_terrain", "terrain"};
    const Json terrain = json_get(json, "terrain");
    int unit = UNIT_INCH;
    int ground = MATERIAL_USUAL;
    bool read = json_object(json, KEYS, COUNT_OF(KEYS), err) &&
                json_required_name(json, "unit", UNIT_NAMES, COUNT_OF(UNIT_NAMES), &unit, err) &&
                read_side(json, "width", (Unit)unit, &table->width, err) &&
                read_side(json, "depth", (Unit)unit, &table->depth, err) &&
                json_optional_name(json, "ground", MATERIAL_NAMES, MATERIAL_COUNT, &ground, err) &&
                json_optional_text(json, "picture", table->picture, sizeof table->picture, err) &&
                json_optional_bool(json, "pictured_terrain", &table->pictured_terrain, err) &&
                (!terrain.item || json_array(&terrain, 0, TABLE_MAX_FEATURES, err));
    table->unit = (Unit)unit;
    table->ground = (Material)ground;
    for (JsonWalk at = json_walk(&terrain); read && json_next(&at);) {
        read = read_feature(&at.json, table->unit, &table->features[table->feature_count++], err);
    }
    return read;
}
