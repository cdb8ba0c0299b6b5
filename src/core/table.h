/* The table and its terrain. A kind says what a feature is; each rule system says what that does.
 */
#pragma once

#include "core/ids.h"
#include "geometry/course.h"

enum { TABLE_MAX_FEATURES = 256, TABLE_MAX_LEVELS = 16, TABLE_PICTURE_PATH_SIZE = 1024 };
enum {
    TABLE_SHORTEST_SIDE = 12 * LENGTH_INCH,
    TABLE_LONGEST_SIDE = 500 * LENGTH_CM,
    TERRAIN_TALLEST = 100 * LENGTH_CM
};

typedef enum {
    TERRAIN_ROAD,
    TERRAIN_PAVING,
    TERRAIN_FIELD,
    TERRAIN_BUSHES,
    TERRAIN_BRAMBLES,
    TERRAIN_TREE,
    TERRAIN_WOOD,
    TERRAIN_RUBBLE,
    TERRAIN_MARSH,
    TERRAIN_WATER,
    TERRAIN_WALL,
    TERRAIN_HEDGE,
    TERRAIN_FENCE,
    TERRAIN_HOUSE,
    TERRAIN_RUIN, /* the floor of a roofless building; its walls are features of their own */
    TERRAIN_WELL,
    TERRAIN_HAYSTACK,
    TERRAIN_CRATES,
    TERRAIN_FLOOR,  /* an upper storey or walkway, whose top is at `height` */
    TERRAIN_LADDER, /* a line of two points, from its foot at `level` to its head at `height` */
    TERRAIN_STAIRS, /* the same */
    TERRAIN_EARTHWORK,
    TERRAIN_HILL,
    TERRAIN_VILLAGE, /* a built-up area, whose houses are only for show */
    TERRAIN_STREAM,
    TERRAIN_BRIDGE,
    TERRAIN_CLIFF,
    TERRAIN_KIND_COUNT
} TerrainKind;

/* Changes only how a roof, road, field or table looks. */
typedef enum {
    MATERIAL_USUAL,
    MATERIAL_GRASS,
    MATERIAL_EARTH,
    MATERIAL_COBBLES,
    MATERIAL_TILE,
    MATERIAL_THATCH,
    MATERIAL_SLATE,
    MATERIAL_COUNT
} Material;

/* As files spell them. */
extern const char *const TERRAIN_KIND_NAMES[TERRAIN_KIND_COUNT];
extern const char *const MATERIAL_NAMES[MATERIAL_COUNT];

typedef struct {
    TerrainKind kind;
    Material material;
    char name[NAME_SIZE]; /* never empty: the kind's name serves */
    Shape shape;
    Length level;  /* of its foot, above the table: 0 unless it stands on a floor */
    Length height; /* of its top, above the table */
} Feature;

typedef struct {
    Length width, depth;
    Unit unit;      /* of files and action text */
    bool converted; /* players read lengths in the other unit; no file holds this */
    Material ground;
    char picture[TABLE_PICTURE_PATH_SIZE]; /* a file to show as the ground; may be empty */
    bool pictured_terrain; /* the picture shows the terrain too, so that is only outlined */
    int feature_count;
    Feature features[TABLE_MAX_FEATURES]; /* later ones lie on top */
} Table;

/* For labels, rulers and sentences. */
static inline Unit table_shown_unit(const Table *table)
{
    return (table->unit == UNIT_CM) == table->converted ? UNIT_INCH : UNIT_CM;
}

typedef enum { EDGE_NORTH, EDGE_EAST, EDGE_SOUTH, EDGE_WEST, EDGE_COUNT } Edge;
extern const char *const EDGE_NAMES[EDGE_COUNT];

/* Straight out over that edge. */
Angle edge_heading(Edge edge);
Vec edge_outward(Edge edge);

/* How tall a feature is unless its file says otherwise. */
Length terrain_usual_height(TerrainKind kind);

/* With the kind's own name and usual height, on the ground. */
Feature feature_new(TerrainKind kind, Shape shape);

/* A road or paving, which is open ground under any rules. */
static inline bool feature_is_way(const Feature *feature)
{
    return feature->kind == TERRAIN_ROAD || feature->kind == TERRAIN_PAVING;
}

/* A ladder or stairs. */
static inline bool feature_joins_levels(const Feature *feature)
{
    return feature->kind == TERRAIN_LADDER || feature->kind == TERRAIN_STAIRS;
}

/* The level that must be in view for it to be: a floor's own, or the one that it stands on. */
static inline Length feature_storey(const Feature *feature)
{
    return feature->kind == TERRAIN_FLOOR ? feature->height : feature->level;
}

static inline Place feature_foot(const Feature *flight)
{
    return (Place){flight->shape.points[0], flight->level};
}

static inline Place feature_head(const Feature *flight)
{
    return (Place){flight->shape.points[1], flight->height};
}

/* Whether the point is on or in its outline, as seen from above. */
bool feature_covers(const Feature *feature, Point point);

Box table_box(const Table *table);
Point table_centre(const Table *table);
/* Negative beyond the edge. */
Length table_edge_distance(const Table *table, Edge edge, Point point);
Edge table_nearest_edge(const Table *table, Point point);
/* The point nearest to `point` that is `inset` inside `edge` and no nearer to any other. */
Point table_edge_point(const Table *table, Edge edge, Point point, Length inset);
/* The highest floor over a point that is no higher than `ceiling`, or NULL for the ground. */
const Feature *table_floor_at(const Table *table, Point point, Length ceiling);
/* The level of that floor, or 0. */
Length table_level_at(const Table *table, Point point, Length ceiling);
/* The lowest levels at which there is something to stand on, rising from the ground's 0. Returns
 * how many. */
int table_levels(const Table *table, Length levels[TABLE_MAX_LEVELS]);
/* How much of it has terrain other than roads, from 0 to 1, sampled every 2 cm. */
double table_coverage(const Table *table);
