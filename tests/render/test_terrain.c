#include "support/check.h"

#include "base/random.h"
#include "geometry/angle.h"
#include "render/scenery/polygon.h"
#include "render/studio.h"
#include "render/terrain.h"

enum { SAMPLE_SHAPES = 4 };

/* A disc, a bent chain, a turned rectangle and an anticlockwise U. */
static Shape sample_shape(int which)
{
    const Point chain[] = {at_inches(4, 5), at_inches(9, 6), at_inches(10, 11)};
    const Point u[] = {at_inches(4, 4),  at_inches(4, 11),  at_inches(6.5, 11), at_inches(6.5, 7),
                       at_inches(10, 7), at_inches(10, 11), at_inches(12, 11),  at_inches(12, 4)};
    const Shape shapes[SAMPLE_SHAPES] = {
        shape_disc(at_inches(8, 8), inches(2)),
        shape_chain(chain, COUNT_OF(chain), millimetres(15)),
        shape_rectangle(at_inches(8, 8), inches(6), inches(4), 25 * ANGLE_DEGREE),
        shape_polygon(u, COUNT_OF(u)),
    };
    return shapes[which];
}

static void draw(const Studio *studio)
{
    terrain_draw(&studio->canvas, &studio->setup->table);
}

/* Nearly all that is inside the shape must look changed, and nothing well outside it. */
static void assert_true_to_shape(const Studio *studio, const Feature *feature)
{
    const Camera *camera = &studio->canvas.camera;
    int inside = 0;
    int painted = 0;
    for (int y = 0; y < SHEET_SIDE; y += 3) {
        for (int x = 0; x < SHEET_SIDE; x += 3) {
            const Vec pixel = {x + 0.5, y + 0.5};
            const double away =
                shape_distance(&feature->shape, vec_of(camera_to_table(camera, pixel)));
            const int change = studio_change_at(studio, pixel);
            inside += away <= 0;
            painted += away <= 0 && change > 6;
            if (away > LENGTH_INCH && change > 0) {
                fail_msg("%s strays at %d,%d", TERRAIN_KIND_NAMES[feature->kind], x, y);
            }
        }
    }
    if (painted < inside * 0.9) {
        fail_msg("%s fills %d of %d", TERRAIN_KIND_NAMES[feature->kind], painted, inside);
    }
}

STUDIO_TEST(every_kind_fills_any_shape_and_keeps_to_it)
{
    draw(studio);
    studio_keep(studio);
    for (TerrainKind kind = TERRAIN_ROAD; kind < TERRAIN_KIND_COUNT; kind++) {
        for (int which = 0; which < SAMPLE_SHAPES; which++) {
            studio->setup->table.feature_count = 0;
            Feature *feature = studio_add_feature(studio, kind, sample_shape(which));
            feature->height = 0;
            draw(studio);
            assert_true_to_shape(studio, feature);
        }
    }
}

static void assert_looks_new(Studio *studio)
{
    draw(studio);
    assert_true(studio_changes(studio, 12).count > 2000);
    studio_keep(studio);
}

STUDIO_TEST(materials_change_the_looks_of_roofs_roads_fields_and_the_ground)
{
    static const struct {
        TerrainKind kind;
        Material material;
    } cases[] = {
        {TERRAIN_HOUSE, MATERIAL_TILE},   {TERRAIN_HOUSE, MATERIAL_THATCH},
        {TERRAIN_HOUSE, MATERIAL_SLATE},  {TERRAIN_ROAD, MATERIAL_EARTH},
        {TERRAIN_ROAD, MATERIAL_COBBLES}, {TERRAIN_FIELD, MATERIAL_GRASS},
        {TERRAIN_FIELD, MATERIAL_EARTH},  {TERRAIN_FIELD, MATERIAL_THATCH},
    };
    Feature *feature = studio_add_feature(studio, TERRAIN_HOUSE, sample_shape(2));
    for (int i = 0; i < COUNT_OF(cases); i++) {
        feature->kind = cases[i].kind;
        feature->material = cases[i].material;
        assert_looks_new(studio);
    }
    studio->setup->table.ground = MATERIAL_EARTH;
    assert_looks_new(studio);
    studio->setup->table.ground = MATERIAL_COBBLES;
    assert_looks_new(studio);
}

STUDIO_TEST(shadows_fall_to_the_south_east_and_grow_with_height)
{
    Feature *house = studio_add_feature(studio, TERRAIN_HOUSE,
                                        shape_rectangle(at_inches(8, 8), inches(4), inches(4), 0));
    house->height = inches(1);
    draw(studio);
    studio_keep(studio);
    house->height = inches(6);
    draw(studio);
    const Camera *camera = &studio->canvas.camera;
    assert_true(studio_change_at(studio, camera_to_pixel(camera, vec_of(at_inches(10.5, 10.5)))) >
                20);
    assert_int_equal(studio_change_at(studio, camera_to_pixel(camera, vec_of(at_inches(5.5, 5.5)))),
                     0);
}

static void add_one_of_each(Studio *studio)
{
    for (int kind = 0; kind < TERRAIN_KIND_COUNT; kind++) {
        const int row = kind / 5;
        const Point centre = at_inches(1.8 + kind % 5 * 3.1, 2 + row * 4);
        studio_add_feature(studio, (TerrainKind)kind,
                           kind % 2 ? shape_rectangle(centre, inches(3), inches(3), kind * 700)
                                    : shape_disc(centre, millimetres(40)));
    }
}

STUDIO_TEST(the_same_table_gives_the_same_pixels)
{
    add_one_of_each(studio);
    draw(studio);
    studio_keep(studio);
    studio_wipe(studio);
    Canvas other = studio->canvas;
    Art *art = art_load(ASSETS, NULL);
    other.art = art;
    terrain_draw(&other, &studio->setup->table);
    art_free(art);
    assert_int_equal(studio_changes(studio, 0).count, 0);
}

STUDIO_TEST(parts_drawn_under_separate_clips_join_up)
{
    enum { TILE = 80 };
    cairo_t *cr = studio->canvas.cr;
    add_one_of_each(studio);
    camera_zoom(&studio->canvas.camera, &studio->setup->table, (Vec){150, 150}, 1.3);
    draw(studio);
    studio_keep(studio);
    studio_wipe(studio);
    for (int y = 0; y < SHEET_SIDE; y += TILE) {
        for (int x = 0; x < SHEET_SIDE; x += TILE) {
            cairo_save(cr);
            cairo_rectangle(cr, x, y, TILE, TILE);
            cairo_clip(cr);
            draw(studio);
            cairo_restore(cr);
        }
    }
    /* Cairo rounds an edge a little differently where a clip cuts it. */
    assert_in_range(studio_changes(studio, 40).count, 0, 20);
}

STUDIO_TEST(on_a_table_in_centimetres_the_detail_is_finer_but_the_shapes_are_the_same)
{
    Table *table = &studio->setup->table;
    table->unit = UNIT_CM;
    draw(studio);
    studio_keep(studio);
    Feature *feature = studio_add_feature(studio, TERRAIN_ROAD, sample_shape(3));
    feature->height = 0;
    for (feature->kind = TERRAIN_ROAD; feature->kind < TERRAIN_KIND_COUNT; feature->kind++) {
        draw(studio);
        assert_true_to_shape(studio, feature);
    }
    feature->kind = TERRAIN_WOOD;
    assert_looks_new(studio);
    table->unit = UNIT_INCH;
    assert_looks_new(studio);
}

STUDIO_TEST(a_hill_is_lit_from_the_north_west)
{
    studio_add_feature(studio, TERRAIN_HILL, shape_disc(at_inches(8, 8), inches(6)));
    draw(studio);
    assert_true(studio_light_at(studio, studio_pixel(studio, 4.4, 4.4)) >
                studio_light_at(studio, studio_pixel(studio, 11.6, 11.6)) + 25);
}

STUDIO_TEST(terrain_and_its_outline_keep_to_their_bounds)
{
    const Feature *wall = studio_add_feature(studio, TERRAIN_WALL, sample_shape(1));
    terrain_draw_outline(&studio->canvas, wall);
    assert_drawn_within(studio, terrain_outline_bounds(&studio->canvas.camera, wall));

    studio->canvas.camera.viewport = (Rect){100, 120, 150, 90};
    studio_wipe(studio);
    draw(studio);
    assert_drawn_within(studio, studio->canvas.camera.viewport);
}

STUDIO_TEST(specks_and_slivers_of_every_kind_can_be_drawn)
{
    const Point sliver[] = {at_inches(2, 2), at_inches(14, 2), {inches(8), inches(2) + 1}};
    const Point stutter[] = {at_inches(3, 9), at_inches(3, 9), at_inches(9, 9), at_inches(3, 9)};
    for (TerrainKind kind = TERRAIN_ROAD; kind < TERRAIN_KIND_COUNT; kind++) {
        studio_add_feature(studio, kind, shape_disc(at_inches(5, 5), 1));
        studio_add_feature(studio, kind, shape_polygon(sliver, COUNT_OF(sliver)));
        studio_add_feature(studio, kind, shape_chain(stutter, COUNT_OF(stutter), 1));
        studio_add_feature(studio, kind, shape_rectangle(at_inches(8, 12), 2, 2, 0));
    }
    draw(studio);
    assert_drawn_within(studio, studio->canvas.camera.viewport);
}

STUDIO_TEST(random_outlines_can_be_drawn_from_near_and_far)
{
    Table *table = &studio->setup->table;
    Random random = random_new(11, 0);
    for (int round = 0; round < 3 * TERRAIN_KIND_COUNT; round++) {
        Point points[SHAPE_MAX_POINTS] = {0};
        const int count = 3 + random_below(&random, SHAPE_MAX_POINTS - 2);
        for (int i = 0; i < count; i++) {
            points[i] =
                point_along(table_centre(table), angle_direction(i * ANGLE_FULL_TURN / count),
                            random_between(&random, inches(1), inches(8)));
        }
        table->feature_count = 0;
        Feature *feature = studio_add_feature(
            studio, (TerrainKind)(round % TERRAIN_KIND_COUNT),
            round % 3 ? shape_polygon(points, count) : shape_chain(points, count, millimetres(6)));
        feature->material = (Material)random_below(&random, MATERIAL_COUNT);
        camera_zoom(&studio->canvas.camera, table, (Vec){200, 200},
                    random_between(&random, 0.3, 2));
        camera_centre_on(&studio->canvas.camera, table, points[0]);
        draw(studio);
        assert_true(studio_changes(studio, 12).count > 100);
        studio_keep(studio);
    }
}

/* Just this roof overruns a buffer in Cairo 1.16 if it is drawn with CAIRO_ANTIALIAS_FAST. */
STUDIO_TEST(a_vast_round_roof_does_not_corrupt_the_heap)
{
    Table *table = &studio->setup->table;
    table->width = table->depth = inches(96);
    const Shape outline = shape_disc((Point){251590, 121920}, 139208);
    studio_add_feature(studio, TERRAIN_HOUSE, outline)->material = MATERIAL_SLATE;
    cairo_surface_t *sheet = cairo_image_surface_create(CAIRO_FORMAT_RGB24, 900, 900);
    const Canvas canvas = {cairo_create(sheet), studio->art,
                           .camera = camera_fit(table, (Rect){0, 0, 900, 900}, 30, 1)};
    terrain_draw(&canvas, table);
    assert_int_equal(cairo_status(canvas.cr), CAIRO_STATUS_SUCCESS);
    cairo_destroy(canvas.cr);
    cairo_surface_destroy(sheet);
}

TEST(a_concave_outline_divides_into_convex_wings_of_the_same_area)
{
    const Shape u = sample_shape(3);
    Pieces wings;
    pieces_of_shape(&u, &wings);
    assert_int_equal(wings.count, 3);
    double area = 0;
    for (const Polygon *wing = wings.polygons; wing < wings.polygons + wings.count; wing++) {
        assert_int_equal(wing->count, 4);
        for (int i = 0; i < wing->count; i++) {
            assert_true(vec_cross(polygon_edge(wing, i), polygon_edge(wing, i + 1)) > 0);
            area += vec_cross(wing->points[i], polygon_point(wing, i + 1)) / 2;
        }
    }
    assert_close(area, 8 * 7 - 3.5 * 4, 1e-4);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        IN_STUDIO(every_kind_fills_any_shape_and_keeps_to_it),
        IN_STUDIO(materials_change_the_looks_of_roofs_roads_fields_and_the_ground),
        IN_STUDIO(shadows_fall_to_the_south_east_and_grow_with_height),
        IN_STUDIO(the_same_table_gives_the_same_pixels),
        IN_STUDIO(parts_drawn_under_separate_clips_join_up),
        IN_STUDIO(on_a_table_in_centimetres_the_detail_is_finer_but_the_shapes_are_the_same),
        IN_STUDIO(a_hill_is_lit_from_the_north_west),
        IN_STUDIO(terrain_and_its_outline_keep_to_their_bounds),
        IN_STUDIO(specks_and_slivers_of_every_kind_can_be_drawn),
        IN_STUDIO(random_outlines_can_be_drawn_from_near_and_far),
        IN_STUDIO(a_vast_round_roof_does_not_corrupt_the_heap),
        cmocka_unit_test(a_concave_outline_divides_into_convex_wings_of_the_same_area),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
