#include "draft/kit.h"

#include <string.h>

#include "geometry/angle.h"

Point altered_point(Point point, Alteration how)
{
    Vec offset = angle_rotate(vec_from_to(how.about, point), -how.axis);
    offset = (Vec){offset.x * (1 + how.growth.x), offset.y * (1 + how.growth.y)};
    return point_along(point_add(how.about, how.by), angle_rotate(offset, how.axis + how.turn), 1);
}

Shape altered_shape(const Shape *shape, Alteration how)
{
    Shape altered = *shape;
    for (int i = 0; i < shape->count; i++) {
        altered.points[i] = altered_point(shape->points[i], how);
    }
    if (shape->count == 1 && shape->radius) {
        altered.radius =
            int_max(LENGTH_MM, (Length)(shape->radius * (1 + (how.growth.x + how.growth.y) / 2)));
    }
    return shape_through(&altered, altered.points, altered.count);
}

Feature *kit_add(Kit *kit, TerrainKind kind, Shape shape)
{
    Feature *feature = &kit->features[kit->feature_count++];
    *feature = feature_new(kind, shape);
    return feature;
}

Box kit_bounds(const Kit *kit)
{
    Box box = kit->feature_count ? kit->features[0].shape.bounds : kit->notes[0].shape.bounds;
    for (int i = 0; i < kit->feature_count; i++) {
        box = box_union(box, kit->features[i].shape.bounds);
    }
    for (int i = 0; i < kit->note_count; i++) {
        box = box_union(box, kit->notes[i].shape.bounds);
    }
    return box;
}

void kit_alter(Kit *kit, Alteration how)
{
    for (int i = 0; i < kit->feature_count; i++) {
        kit->features[i].shape = altered_shape(&kit->features[i].shape, how);
    }
    for (int i = 0; i < kit->note_count; i++) {
        kit->notes[i].shape = altered_shape(&kit->notes[i].shape, how);
    }
}

/* Storey by storey, and on each from the ground up. */
static int64_t layer_of(const Feature *feature)
{
    static const TerrainKind ORDER[] = {
        TERRAIN_FLOOR,  TERRAIN_HILL,      TERRAIN_FIELD,    TERRAIN_MARSH,    TERRAIN_STREAM,
        TERRAIN_WATER,  TERRAIN_ROAD,      TERRAIN_PAVING,   TERRAIN_BRIDGE,   TERRAIN_VILLAGE,
        TERRAIN_RUIN,   TERRAIN_RUBBLE,    TERRAIN_BUSHES,   TERRAIN_BRAMBLES, TERRAIN_WOOD,
        TERRAIN_CLIFF,  TERRAIN_EARTHWORK, TERRAIN_WALL,     TERRAIN_HEDGE,    TERRAIN_FENCE,
        TERRAIN_HOUSE,  TERRAIN_WELL,      TERRAIN_HAYSTACK, TERRAIN_CRATES,   TERRAIN_TREE,
        TERRAIN_STAIRS, TERRAIN_LADDER};
    _Static_assert(COUNT_OF(ORDER) == TERRAIN_KIND_COUNT, "every kind has a place");
    int rank = 0;
    while (ORDER[rank] != feature->kind) {
        rank++;
    }
    const bool by_its_top = feature->kind == TERRAIN_FLOOR || feature_joins_levels(feature);
    return (int64_t)(by_its_top ? feature->height : feature->level) * TERRAIN_KIND_COUNT + rank;
}

static void insert(Table *table, const Feature *feature, Selection *added)
{
    int place = table->feature_count++;
    for (; place > 0 && layer_of(&table->features[place - 1]) > layer_of(feature); place--) {
        table->features[place] = table->features[place - 1];
        added->features[place] = added->features[place - 1];
    }
    table->features[place] = *feature;
    added->features[place] = true;
}

bool kit_put_down(const Kit *kit, Setup *setup, Selection *added, Error *err)
{
    Plan *plan = &setup->plan;
    if (setup->table.feature_count + kit->feature_count > TABLE_MAX_FEATURES) {
        return fail(err, ERR_LIMIT, "A table holds %d pieces of terrain at most.",
                    TABLE_MAX_FEATURES);
    }
    if (plan->note_count + kit->note_count > PLAN_MAX_NOTES) {
        return fail(err, ERR_LIMIT, "A table holds %d zones, arrows and labels at most.",
                    PLAN_MAX_NOTES);
    }
    memset(added, 0, sizeof *added);
    for (int i = 0; i < kit->feature_count; i++) {
        insert(&setup->table, &kit->features[i], added);
    }
    for (int i = 0; i < kit->note_count; i++) {
        added->notes[plan->note_count] = true;
        plan->notes[plan->note_count++] = kit->notes[i];
    }
    return true;
}

void flight_fit(const Table *table, Length ceiling, Feature *flight)
{
    Point ends[] = {flight->shape.points[0], flight->shape.points[1]};
    const bool reversed =
        table_level_at(table, ends[0], ceiling) > table_level_at(table, ends[1], ceiling);
    const Point foot = ends[reversed], head = ends[!reversed];
    const Length top = table_level_at(table, head, ceiling);
    if (top > 0) {
        flight->shape = shape_chain((Point[]){foot, head}, 2, flight->shape.radius);
        flight->height = top;
        flight->level = table_level_at(table, foot, top - 1);
    }
}
