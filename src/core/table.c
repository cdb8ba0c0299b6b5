#include "core/table.h"

#include <stddef.h>

#include "base/text.h"
#include "geometry/angle.h"

const char *const TERRAIN_KIND_NAMES[TERRAIN_KIND_COUNT] = {
    [TERRAIN_ROAD] = "road",         [TERRAIN_PAVING] = "paving",
    [TERRAIN_FIELD] = "field",       [TERRAIN_BUSHES] = "bushes",
    [TERRAIN_BRAMBLES] = "brambles", [TERRAIN_TREE] = "tree",
    [TERRAIN_WOOD] = "wood",         [TERRAIN_RUBBLE] = "rubble",
    [TERRAIN_MARSH] = "marsh",       [TERRAIN_WATER] = "water",
    [TERRAIN_WALL] = "wall",         [TERRAIN_HEDGE] = "hedge",
    [TERRAIN_FENCE] = "fence",       [TERRAIN_HOUSE] = "house",
    [TERRAIN_RUIN] = "ruin",         [TERRAIN_WELL] = "well",
    [TERRAIN_HAYSTACK] = "haystack", [TERRAIN_CRATES] = "crates",
    [TERRAIN_FLOOR] = "floor",       [TERRAIN_LADDER] = "ladder",
    [TERRAIN_STAIRS] = "stairs",     [TERRAIN_EARTHWORK] = "earthwork",
    [TERRAIN_HILL] = "hill",         [TERRAIN_VILLAGE] = "village",
    [TERRAIN_STREAM] = "stream",     [TERRAIN_BRIDGE] = "bridge",
    [TERRAIN_CLIFF] = "cliff",
};

const char *const MATERIAL_NAMES[MATERIAL_COUNT] = {
    [MATERIAL_USUAL] = "usual",     [MATERIAL_GRASS] = "grass", [MATERIAL_EARTH] = "earth",
    [MATERIAL_COBBLES] = "cobbles", [MATERIAL_TILE] = "tile",   [MATERIAL_THATCH] = "thatch",
    [MATERIAL_SLATE] = "slate",
};

const char *const EDGE_NAMES[EDGE_COUNT] = {"north", "east", "south", "west"};

Length terrain_usual_height(TerrainKind kind)
{
    static const int quarter_inches[TERRAIN_KIND_COUNT] = {
        [TERRAIN_BUSHES] = 3,    [TERRAIN_BRAMBLES] = 3, [TERRAIN_TREE] = 16,
        [TERRAIN_WOOD] = 16,     [TERRAIN_RUBBLE] = 2,   [TERRAIN_WALL] = 3,
        [TERRAIN_HEDGE] = 3,     [TERRAIN_FENCE] = 3,    [TERRAIN_HOUSE] = 16,
        [TERRAIN_WELL] = 3,      [TERRAIN_CRATES] = 3,   [TERRAIN_HAYSTACK] = 8,
        [TERRAIN_FLOOR] = 12,    [TERRAIN_LADDER] = 12,  [TERRAIN_STAIRS] = 12,
        [TERRAIN_EARTHWORK] = 3, [TERRAIN_HILL] = 4,     [TERRAIN_VILLAGE] = 6,
        [TERRAIN_CLIFF] = 8,
    };
    return quarter_inches[kind] * LENGTH_INCH / 4;
}

Feature feature_new(TerrainKind kind, Shape shape)
{
    Feature feature = {.kind = kind, .shape = shape, .height = terrain_usual_height(kind)};
    TEXT_COPY(feature.name, text_capitalised(TERRAIN_KIND_NAMES[kind]).text);
    return feature;
}

Box table_box(const Table *table)
{
    return (Box){{0, 0}, {table->width, table->depth}};
}

Point table_centre(const Table *table)
{
    return (Point){table->width / 2, table->depth / 2};
}

Angle edge_heading(Edge edge)
{
    return (Angle)edge * ANGLE_FULL_TURN / EDGE_COUNT;
}

Vec edge_outward(Edge edge)
{
    return angle_direction(edge_heading(edge));
}

Length table_edge_distance(const Table *table, Edge edge, Point point)
{
    const Length distances[EDGE_COUNT] = {
        [EDGE_NORTH] = point.y,
        [EDGE_EAST] = table->width - point.x,
        [EDGE_SOUTH] = table->depth - point.y,
        [EDGE_WEST] = point.x,
    };
    return distances[edge];
}

Edge table_nearest_edge(const Table *table, Point point)
{
    Edge nearest = EDGE_NORTH;
    for (Edge edge = EDGE_EAST; edge < EDGE_COUNT; edge++) {
        if (table_edge_distance(table, edge, point) < table_edge_distance(table, nearest, point)) {
            nearest = edge;
        }
    }
    return nearest;
}

Point table_edge_point(const Table *table, Edge edge, Point point, Length inset)
{
    const Box inner = box_grow(table_box(table), -inset);
    Point on_edge = box_clamp(inner, point);
    if (edge == EDGE_NORTH || edge == EDGE_SOUTH) {
        on_edge.y = edge == EDGE_NORTH ? inner.min.y : inner.max.y;
    } else {
        on_edge.x = edge == EDGE_WEST ? inner.min.x : inner.max.x;
    }
    return on_edge;
}

bool feature_covers(const Feature *feature, Point point)
{
    return box_contains(feature->shape.bounds, point) &&
           shape_distance(&feature->shape, vec_of(point)) <= 0;
}

const Feature *table_floor_at(const Table *table, Point point, Length ceiling)
{
    const Feature *highest = NULL;
    for (int i = 0; i < table->feature_count; i++) {
        const Feature *feature = &table->features[i];
        if (feature->kind == TERRAIN_FLOOR && feature->height <= ceiling &&
            (!highest || feature->height > highest->height) && feature_covers(feature, point)) {
            highest = feature;
        }
    }
    return highest;
}

Length table_level_at(const Table *table, Point point, Length ceiling)
{
    const Feature *floor = table_floor_at(table, point, ceiling);
    return floor ? floor->height : 0;
}

int table_levels(const Table *table, Length levels[TABLE_MAX_LEVELS])
{
    int count = 0;
    for (Length next = 0; next < LENGTH_LIMIT && count < TABLE_MAX_LEVELS;) {
        const Length level = levels[count++] = next;
        next = LENGTH_LIMIT;
        for (int i = 0; i < table->feature_count; i++) {
            const Feature *feature = &table->features[i];
            if (feature->kind == TERRAIN_FLOOR && feature->height > level) {
                next = int_min(next, feature->height);
            }
        }
    }
    return count;
}

static bool is_covered(const Table *table, Point at)
{
    for (const Feature *one = table->features; one < table->features + table->feature_count;
         one++) {
        if (one->kind != TERRAIN_ROAD && feature_covers(one, at)) {
            return true;
        }
    }
    return false;
}

double table_coverage(const Table *table)
{
    enum { SAMPLE_STEP = 2 * LENGTH_CM };
    int samples = 0, covered = 0;
    for (Length y = SAMPLE_STEP / 2; y < table->depth; y += SAMPLE_STEP) {
        for (Length x = SAMPLE_STEP / 2; x < table->width; x += SAMPLE_STEP) {
            samples++;
            covered += is_covered(table, (Point){x, y});
        }
    }
    return (double)covered / int_max(samples, 1);
}
