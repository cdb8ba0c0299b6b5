#include "draft/palette.h"

#include "base/text.h"
#include "geometry/angle.h"

static const WareInfo WARES[WARE_COUNT] = {
    [WARE_HOUSE] =
        {"House", TERRAIN_HOUSE, FORM_BOX, {6, 4}, MATERIAL_TILE, .heading = "BUILDINGS"},
    [WARE_COTTAGE] = {"Cottage", TERRAIN_HOUSE, FORM_BOX, {4.5, 3}, MATERIAL_THATCH, .height = 3},
    [WARE_RUIN] = {"Ruin", TERRAIN_RUIN, FORM_BUILDING, .size = {6.4, 5.6}},
    [WARE_STOREYED_RUIN] = {"Two storeys", TERRAIN_RUIN, FORM_BUILDING, .size = {6.4, 5.6}},
    [WARE_TOWER] = {"Tower", TERRAIN_RUIN, FORM_BUILDING, .size = {6, 6}},
    [WARE_VILLAGE] = {"Village", TERRAIN_VILLAGE, FORM_BLOB, .size = {12, 10}},
    [WARE_FLOOR] = {"Floor", TERRAIN_FLOOR, FORM_BOX, .size = {4, 3}},
    [WARE_LADDER] = {"Ladder", TERRAIN_LADDER, FORM_SPAN, .size = {2.4, 0.6}},
    [WARE_STAIRS] = {"Stairs", TERRAIN_STAIRS, FORM_SPAN, .size = {3.2, 1.2}},
    [WARE_HILL] = {"Hill", TERRAIN_HILL, FORM_BLOB, {15, 10}, .heading = "LAND"},
    [WARE_WOOD] = {"Wood", TERRAIN_WOOD, FORM_BLOB, .size = {10, 8}},
    [WARE_TREE] = {"Tree", TERRAIN_TREE, FORM_DISC, .size = {2.8, 2.8}},
    [WARE_BUSHES] = {"Bushes", TERRAIN_BUSHES, FORM_BLOB, .size = {4, 3}},
    [WARE_BRAMBLES] = {"Brambles", TERRAIN_BRAMBLES, FORM_BLOB, .size = {4, 3}},
    [WARE_FIELD] = {"Field", TERRAIN_FIELD, FORM_BOX, {8, 5}, .material = MATERIAL_THATCH},
    [WARE_MARSH] = {"Marsh", TERRAIN_MARSH, FORM_BLOB, .size = {8, 6}},
    [WARE_RUBBLE] = {"Rubble", TERRAIN_RUBBLE, FORM_BLOB, .size = {3.4, 2.6}},
    [WARE_CLIFF] = {"Cliff", TERRAIN_CLIFF, FORM_BLOB, .size = {5, 3}},
    [WARE_ROAD] = {"Road", TERRAIN_ROAD, FORM_LINE, {8, 2.6}, .heading = "ROADS AND WATER"},
    [WARE_PAVING] = {"Paving", TERRAIN_PAVING, FORM_BOX, .size = {8, 6}},
    [WARE_BRIDGE] = {"Bridge", TERRAIN_BRIDGE, FORM_SPAN, .size = {6, 3.4}},
    [WARE_STREAM] = {"Stream", TERRAIN_STREAM, FORM_LINE, .size = {8, 2}},
    [WARE_RIVER] = {"River", TERRAIN_WATER, FORM_LINE, .size = {10, 4}},
    [WARE_POND] = {"Pond", TERRAIN_WATER, FORM_BLOB, .size = {5, 3.6}},
    [WARE_WALL] = {"Low wall", TERRAIN_WALL, FORM_LINE, {5, 0.4}, .heading = "OBSTACLES"},
    [WARE_HIGH_WALL] = {"High wall", TERRAIN_WALL, FORM_LINE, {5, 0.6}, .height = 3},
    [WARE_HEDGE] = {"Hedge", TERRAIN_HEDGE, FORM_LINE, .size = {6, 0.7}},
    [WARE_FENCE] = {"Fence", TERRAIN_FENCE, FORM_LINE, .size = {4, 0.2}},
    [WARE_EARTHWORK] = {"Earthwork", TERRAIN_EARTHWORK, FORM_LINE, .size = {8, 2}},
    [WARE_WELL] = {"Well", TERRAIN_WELL, FORM_DISC, .size = {1.8, 1.8}},
    [WARE_HAYSTACK] = {"Haystack", TERRAIN_HAYSTACK, FORM_DISC, .size = {2.2, 2.2}},
    [WARE_CRATES] = {"Crates", TERRAIN_CRATES, FORM_BOX, .size = {1.8, 0.9}},
};

/* Part of a building, in inches from its middle. */
typedef struct {
    const char *name;
    TerrainKind kind;
    double level, height, width; /* with no width it is a polygon */
    int count;
    Vec points[6];
} Member;

/* The first four make a ruin, and all six give it an upper floor. */
static const Member RUIN[] = {
    {"Rubble",
     TERRAIN_RUBBLE,
     0,
     0.5,
     0,
     5,
     {{1.5, 0.9}, {2.4, 0.6}, {3, 1.5}, {2.5, 2.4}, {1.5, 2.1}}},
    {"Ruined wall", TERRAIN_WALL, 0, 3, 0.42, 3, {{-3, 0.8}, {-3, -2.6}, {1.5, -2.6}}},
    {"Low wall", TERRAIN_WALL, 0, 0.75, 0.36, 3, {{1.9, -2.6}, {3, -2.6}, {3, -0.8}}},
    {"Ruined wall", TERRAIN_WALL, 0, 1.75, 0.42, 2, {{-3, 2.6}, {-0.8, 2.6}}},
    {"Upper floor",
     TERRAIN_FLOOR,
     0,
     3,
     0,
     5,
     {{-3.2, -2.8}, {1.7, -2.8}, {1.1, -0.9}, {-0.8, 0.4}, {-3.2, 1}}},
    {"Ladder", TERRAIN_LADDER, 0, 3, 0.6, 2, {{0.3, 1.3}, {-0.8, -0.6}}},
};

static const Member TOWER[] = {
    {"Tower wall",
     TERRAIN_WALL,
     0,
     3,
     0.42,
     5,
     {{-0.4, 2.8}, {-2.8, 2.8}, {-2.8, -2.8}, {2.8, -2.8}, {2.8, 0}}},
    {"Tower floor",
     TERRAIN_FLOOR,
     0,
     3,
     0,
     6,
     {{-3, -3}, {3, -3}, {3, 0.3}, {0.5, 1.1}, {-0.2, 3}, {-3, 3}}},
    {"Ladder", TERRAIN_LADDER, 0, 3, 0.6, 2, {{1.8, 2.3}, {-0.6, 1.3}}},
    {"Tower wall", TERRAIN_WALL, 3, 6, 0.42, 3, {{-2.8, -0.4}, {-2.8, -2.8}, {0.4, -2.8}}},
    {"Tower top", TERRAIN_FLOOR, 0, 6, 0, 4, {{-3, -3}, {0.6, -3}, {0.2, -0.8}, {-3, -0.2}}},
    {"Ladder", TERRAIN_LADDER, 3, 6, 0.6, 2, {{1.6, -1.1}, {-0.5, -1.7}}},
};

const WareInfo *ware_info(Ware ware)
{
    return &WARES[ware];
}

static Length length_of(double in_inches)
{
    return length_from_units(in_inches, UNIT_INCH);
}

static void add_members(const Member *members, int count, double scale, Kit *kit)
{
    for (const Member *member = members; member < members + count; member++) {
        Point points[COUNT_OF(member->points)];
        for (int i = 0; i < member->count; i++) {
            points[i] = point_nearest(vec_scale(member->points[i], scale * LENGTH_INCH));
        }
        Feature *feature =
            kit_add(kit, member->kind,
                    member->width > 0
                        ? shape_chain(points, member->count, length_of(member->width * scale / 2))
                        : shape_polygon(points, member->count));
        TEXT_COPY(feature->name, member->name);
        feature->level = length_of(member->level);
        feature->height = length_of(member->height);
    }
}

static Shape blob(Point size, Random *random)
{
    enum { CORNERS = 12 };
    const Angle lobe = random_below(random, ANGLE_FULL_TURN);
    Point corners[CORNERS];
    for (int i = 0; i < CORNERS; i++) {
        const Angle angle = i * ANGLE_FULL_TURN / CORNERS;
        const Vec way = angle_direction(angle);
        const double reach = 0.46 + 0.035 * angle_direction(3 * angle + lobe).x +
                             random_between(random, -0.02, 0.02);
        corners[i] = point_nearest((Vec){way.x * size.x * reach, way.y * size.y * reach});
    }
    return shape_polygon(corners, CORNERS);
}

void ware_make(Ware ware, Unit unit, Random *random, Kit *kit)
{
    const WareInfo *info = &WARES[ware];
    /* Smaller figures want smaller houses and narrower roads, but the same lie of the land. */
    const bool is_land = info->form == FORM_BLOB || ware == WARE_FIELD;
    const double scale = unit == UNIT_CM && !is_land ? 0.5 : 1;
    const Point size = point_nearest(vec_scale(info->size, scale * LENGTH_INCH));
    const Point origin = {0, 0}, ends[] = {{-size.x / 2, 0}, {size.x / 2, 0}};
    kit->feature_count = kit->note_count = 0;
    Feature *feature =
        kit_add(kit, info->kind,
                info->form == FORM_BLOB   ? blob(size, random)
                : info->form == FORM_DISC ? shape_disc(origin, size.x / 2)
                : info->form >= FORM_LINE ? shape_chain(ends, 2, size.y / 2)
                                          : shape_rectangle(origin, size.x, size.y, 0));
    TEXT_COPY(feature->name, ware == WARE_STOREYED_RUIN ? "Ruin" : info->name);
    feature->material = info->material;
    feature->height = info->height > 0 ? length_of(info->height) : feature->height;
    if (ware == WARE_TOWER) {
        add_members(TOWER, COUNT_OF(TOWER), scale, kit);
    } else if (info->form == FORM_BUILDING) {
        add_members(RUIN, ware == WARE_RUIN ? 4 : COUNT_OF(RUIN), scale, kit);
    }
}
