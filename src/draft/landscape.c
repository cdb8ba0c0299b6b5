#include "draft/landscape.h"

#include <stdlib.h>

#include "base/memory.h"
#include "draft/highways.h"
#include "geometry/angle.h"
#include "store/recipe.h"

enum { MOST_PLANTINGS = 8, TRIES = 60, ROUNDS = 60, ATTEMPTS = 12 };
/* Room for a figure to pass between two things, and features left for the player to add. */
enum { PASSAGE = 5 * LENGTH_INCH / 4, SPARE_FEATURES = 56 };

const char *const LANDSCAPE_NAMES[LANDSCAPE_COUNT] = {"village", "ruins", "farmland", "forest",
                                                      "wilds"};

typedef struct {
    Ware ware;
    double count; /* on a table 4' square */
} Planting;

/* The large things of a theme come first, while there is room for them. */
typedef struct {
    Material ground;
    int roads;
    double stream_chance;
    Planting for_skirmishes[2 * MOST_PLANTINGS];
    Planting for_armies[MOST_PLANTINGS];
} Character;

static const Character THEMES[LANDSCAPE_COUNT] = {
    [LANDSCAPE_VILLAGE] = {MATERIAL_GRASS,
                           2,
                           0.15,
                           {{WARE_HOUSE, 4},
                            {WARE_STOREYED_RUIN, 1},
                            {WARE_COTTAGE, 5},
                            {WARE_FIELD, 3},
                            {WARE_POND, 0.7},
                            {WARE_WELL, 1},
                            {WARE_WALL, 6},
                            {WARE_HEDGE, 3},
                            {WARE_FENCE, 3},
                            {WARE_BUSHES, 3},
                            {WARE_HAYSTACK, 2},
                            {WARE_TREE, 14},
                            {WARE_CRATES, 3}},
                           {{WARE_VILLAGE, 2},
                            {WARE_HILL, 1.5},
                            {WARE_WOOD, 2},
                            {WARE_FIELD, 4},
                            {WARE_POND, 0.5},
                            {WARE_TREE, 5}}},
    [LANDSCAPE_RUINS] = {MATERIAL_COBBLES,
                         2,
                         0,
                         {{WARE_TOWER, 2.5},
                          {WARE_STOREYED_RUIN, 7},
                          {WARE_HOUSE, 4},
                          {WARE_RUIN, 4},
                          {WARE_RUBBLE, 12},
                          {WARE_HIGH_WALL, 3},
                          {WARE_WALL, 7},
                          {WARE_WELL, 1},
                          {WARE_CRATES, 9}},
                         {{WARE_VILLAGE, 1.5},
                          {WARE_HILL, 2.5},
                          {WARE_WOOD, 1},
                          {WARE_RUBBLE, 5},
                          {WARE_RUIN, 4},
                          {WARE_BRAMBLES, 2},
                          {WARE_WALL, 3}}},
    [LANDSCAPE_FARMLAND] =
        {MATERIAL_GRASS,
         1,
         0.4,
         {{WARE_WOOD, 1.5},
          {WARE_FIELD, 7},
          {WARE_HOUSE, 1},
          {WARE_COTTAGE, 2},
          {WARE_POND, 0.6},
          {WARE_HEDGE, 5},
          {WARE_FENCE, 3},
          {WARE_HAYSTACK, 4},
          {WARE_BUSHES, 2},
          {WARE_TREE, 10}},
         {{WARE_VILLAGE, 0.8}, {WARE_HILL, 1.8}, {WARE_WOOD, 2}, {WARE_FIELD, 7}, {WARE_TREE, 6}}},
    [LANDSCAPE_FOREST] =
        {MATERIAL_GRASS,
         1,
         0.5,
         {{WARE_WOOD, 7},
          {WARE_RUIN, 0.8},
          {WARE_COTTAGE, 0.7},
          {WARE_POND, 0.6},
          {WARE_BUSHES, 6},
          {WARE_BRAMBLES, 4},
          {WARE_TREE, 24}},
         {{WARE_HILL, 1.5}, {WARE_WOOD, 6}, {WARE_MARSH, 0.6}, {WARE_BUSHES, 3}, {WARE_TREE, 10}}},
    [LANDSCAPE_WILDS] = {MATERIAL_GRASS,
                         0,
                         0.8,
                         {{WARE_HILL, 2},
                          {WARE_WOOD, 1.5},
                          {WARE_MARSH, 2},
                          {WARE_TOWER, 0.6},
                          {WARE_CLIFF, 4},
                          {WARE_RUBBLE, 4},
                          {WARE_BRAMBLES, 4},
                          {WARE_BUSHES, 4},
                          {WARE_TREE, 8}},
                         {{WARE_HILL, 3.5},
                          {WARE_WOOD, 2},
                          {WARE_MARSH, 2},
                          {WARE_CLIFF, 1.5},
                          {WARE_RUBBLE, 2},
                          {WARE_BUSHES, 2},
                          {WARE_TREE, 3}}},
};

static bool has_room(const Site *site, const Feature *feature)
{
    const Table *table = &site->setup->table;
    const Shape *shape = &feature->shape;
    const Length passage = table->unit == UNIT_CM ? PASSAGE / 2 : PASSAGE;
    bool room = box_contains(table_box(table), shape->bounds.min) &&
                box_contains(table_box(table), shape->bounds.max);
    for (const Feature *other = table->features;
         room && other < table->features + table->feature_count; other++) {
        const bool may_overlie = (feature->kind == TERRAIN_VILLAGE && feature_is_way(other)) ||
                                 (feature->kind == TERRAIN_TREE && other->kind == TERRAIN_HILL);
        room = may_overlie ||
               !shapes_near(shape, &other->shape, feature_is_way(other) ? passage / 4 : passage);
    }
    return room && !site_is_reserved(site, shape);
}

/* What people build lines up with the road, and their homes stand by it. */
static Alteration choose_place(Site *site, Ware ware, bool by_road)
{
    const Table *table = &site->setup->table;
    Random *random = &site->random;
    const WareInfo *info = ware_info(ware);
    const double growth = random_between(random, -0.15, info->form == FORM_BLOB ? 0.3 : 0.15);
    Alteration how = {.growth = {growth, growth}};
    how.by.x = random_below(random, table->width);
    how.by.y = random_below(random, table->depth);
    how.turn = random_below(random, ANGLE_FULL_TURN);
    Segment road;
    if ((info->form != FORM_BLOB || ware == WARE_VILLAGE) &&
        highways_nearest(table, how.by, &road)) {
        const Vec verge = segment_nearest_point(road, vec_of(how.by));
        const double setback =
            ware == WARE_VILLAGE ? 0 : random_between(random, 3.5, 7) * LENGTH_INCH;
        how.turn = angle_of(vec_sub(road.to, road.from)) +
                   (90 * random_below(random, 4) - 4) * ANGLE_DEGREE;
        how.turn += random_below(random, 8 * ANGLE_DEGREE);
        if (by_road) {
            how.by = point_along(point_nearest(verge), vec_unit(vec_sub(vec_of(how.by), verge)),
                                 setback);
        }
    }
    return how;
}

/* No two roofs or crops need be alike, and a field may have a hedge along one side. */
static void vary(Site *site, Ware ware, Kit *kit)
{
    static const Material CROPS[] = {MATERIAL_THATCH, MATERIAL_EARTH, MATERIAL_USUAL};
    Feature *feature = &kit->features[0];
    if (ware == WARE_HOUSE && random_below(&site->random, 2)) {
        feature->material = MATERIAL_SLATE;
    } else if (ware == WARE_FIELD) {
        const Length width = site->setup->table.unit == UNIT_CM ? LENGTH_CM : 2 * LENGTH_INCH / 3;
        feature->material = CROPS[random_below(&site->random, COUNT_OF(CROPS))];
        if (random_below(&site->random, 3) == 0) {
            kit_add(kit, TERRAIN_HEDGE, shape_chain(feature->shape.points, 2, width / 2));
        }
    }
}

static void plant(Site *site, Ware ware, double shrinkage)
{
    Setup *setup = site->setup;
    Kit *kit = &site->kit;
    const bool is_home =
        ware_info(ware)->kind == TERRAIN_HOUSE || ware == WARE_VILLAGE || ware == WARE_WELL;
    for (int try = 0; try < TRIES; try++) {
        ware_make(ware, setup->table.unit, &site->random, kit);
        vary(site, ware, kit);
        Alteration how = choose_place(site, ware, is_home && try < TRIES / 2);
        how.growth = vec_sub(how.growth, (Vec){shrinkage, shrinkage});
        kit_alter(kit, how);
        if (setup->table.feature_count + kit->feature_count <=
                TABLE_MAX_FEATURES - SPARE_FEATURES &&
            has_room(site, &kit->features[0]) &&
            !site_is_reserved(site, &kit->features[kit->feature_count - 1].shape)) {
            kit_put_down(kit, setup, &(Selection){0}, NULL);
            return;
        }
    }
}

/* Where the rules ask for so much cover, more of the theme's large things make it up. */
static void make_up_coverage(Site *site, const Planting *plantings, int count)
{
    for (int round = 0;
         round < ROUNDS && table_coverage(&site->setup->table) < site->needs.coverage; round++) {
        for (int i = 0; i < count; i++) {
            const WareInfo *info = ware_info(plantings[i].ware);
            if (plantings[i].count >= 1 && info->size.x >= 8 && plantings[i].ware != WARE_VILLAGE) {
                plant(site, plantings[i].ware, 0.45 * round / ROUNDS);
            }
        }
    }
}

static void plant_all(Site *site, const Planting *plantings, int count, bool large)
{
    const Table *table = &site->setup->table;
    const double tables = (double)table->width * table->depth / inches(48) / inches(48);
    for (int i = 0; i < count; i++) {
        if (plantings[i].count > 0 && (ware_info(plantings[i].ware)->size.x >= 6) == large) {
            const int wanted =
                (int)(plantings[i].count * tables + random_between(&site->random, 0, 1));
            for (int planted = 0; planted < wanted; planted++) {
                plant(site, plantings[i].ware, 0);
            }
        }
    }
}

static void lay_out(Site *site, const Character *theme)
{
    Table *table = &site->setup->table;
    const bool armies = table->unit == UNIT_CM;
    const Planting *plantings = armies ? theme->for_armies : theme->for_skirmishes;
    const int count = armies ? COUNT_OF(theme->for_armies) : COUNT_OF(theme->for_skirmishes);
    int kept = 0;
    for (int i = 0; i < table->feature_count; i++) {
        table->features[kept] = table->features[i];
        kept += site->needs.keeps[table->features[i].kind];
    }
    table->feature_count = kept;
    table->ground = armies ? MATERIAL_GRASS : theme->ground;
    highways_lay(site, theme->roads, random_between(&site->random, 0, 1) < theme->stream_chance);
    plant_all(site, plantings, count, true);
    make_up_coverage(site, plantings, count);
    plant_all(site, plantings, count, false);
}

static int count_faults(const Setup *setup)
{
    Terms terms;
    setup_survey(setup, &terms);
    int faults = 0;
    for (int i = 0; i < terms.count; i++) {
        const Compliance compliance = terms.terms[i].compliance;
        faults += compliance == TERM_BROKEN ? TERMS_MAX : compliance == TERM_STRAINED;
    }
    return faults;
}

/* The needs make a fault rare, and the rules' own survey has the last word. A fault that no terrain
 * can mend, such as a missing zone, is left. */
void landscape_generate(Setup *setup, Landscape theme, uint64_t seed)
{
    Site *site = memory_zeroed(1, sizeof *site);
    Table *best = memory_zeroed(1, sizeof *best);
    site->setup = setup;
    if (setup->scenario->needs) {
        setup->scenario->needs(setup, &site->needs);
    }
    for (int attempt = 0, fewest = -1; attempt < ATTEMPTS && fewest != 0; attempt++) {
        site->random = random_new(seed, (uint64_t)attempt * LANDSCAPE_COUNT + theme);
        lay_out(site, &THEMES[theme]);
        const int faults = count_faults(setup);
        if (fewest < 0 || faults < fewest) {
            fewest = faults;
            *best = setup->table;
        }
    }
    setup->table = *best;
    free(best);
    free(site);
}
