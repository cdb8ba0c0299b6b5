/* The village that Wine and Dash ships with must stay fit to play on when it is redrawn. */
#include "support/warbands.h"

#include "base/random.h"
#include "geometry/route.h"
#include "render/studio.h"
#include "rules/mordheim/scenery.h"

static bool is_obstacle(const Feature *feature)
{
    return scenery_going(feature) == GOING_IMPASSABLE;
}

TEST(obstacles_either_touch_or_leave_a_lane_and_keep_off_the_edges)
{
    Stage *stage = stage_raid(NULL, NULL, NULL);
    const Table *table = &stage->setup->table;
    const Box inland = box_grow(table_box(table), -inches(2));
    for (const Feature *a = table->features; a < table->features + table->feature_count; a++) {
        if (!is_obstacle(a)) {
            continue;
        }
        assert_true(box_contains(inland, a->shape.bounds.min));
        assert_true(box_contains(inland, a->shape.bounds.max));
        for (const Feature *b = table->features; b < a; b++) {
            const double gap = shape_gap(&a->shape, &b->shape);
            if (is_obstacle(b) && gap > LENGTH_MM && gap < inches(2)) {
                fail_msg("%s and %s are %s apart", a->name, b->name,
                         length_label(gap, UNIT_INCH).text);
            }
        }
    }
    stage_free(stage);
}

TEST(a_marker_can_leave_from_wherever_it_can_stand)
{
    Stage *stage = stage_raid(NULL, NULL, NULL);
    const Table *table = &stage->setup->table;
    Ground *ground = test_malloc(sizeof *ground);
    ground_begin(ground, table_box(table));
    for (int i = 0; i < table->feature_count; i++) {
        if (is_obstacle(&table->features[i])) {
            ground_add(ground, &(Obstacle){table->features[i].shape, OBSTACLE_SOLID,
                                           .clearance = millimetres(15)});
        }
    }
    for (int y = 2; y < 48; y += 2) {
        for (int x = 2; x < 48; x += 2) {
            const Point start = at_inches(x, y);
            const Point edge = table_edge_point(table, table_nearest_edge(table, start), start, 0);
            Path path;
            assert_true(ground_occupant(ground, start) ||
                        route_find(ground, start, edge, inches(36), &path));
        }
    }
    test_free(ground);
    stage_free(stage);
}

TEST(few_lines_of_fire_cross_the_village_unhindered)
{
    enum { LINES = 400 };
    Stage *stage = stage_raid(NULL, NULL, NULL);
    view_make(stage_state(stage), VIEWER_PUBLIC, &stage->view);
    Random random = random_new(3, 0);
    int clear = 0;
    for (int i = 0; i < LINES; i++) {
        const double a = random_between(&random, 3, 45);
        const double b = random_between(&random, 3, 45);
        const Sighting from = {.at = i % 2 ? at_inches(1, a) : at_inches(a, 1)};
        const Sighting to = {.at = i % 2 ? at_inches(47, b) : at_inches(b, 47)};
        clear += view_sight(&stage->view, from, to) == SIGHT_CLEAR;
    }
    assert_in_range(clear, 0, LINES / 20);
    stage_free(stage);
}

/* Whether a barrel could go there, if the other two were out of the way. */
static bool takes_a_barrel(Stage *stage, Point at)
{
    return stage_preview(stage, "place barrel-1 %s", stage_spot(at).text)->legal;
}

TEST(wd_2_the_barrels_can_stand_in_much_of_the_middle)
{
    Stage *stage = stage_raid(NULL, NULL, NULL);
    stage_put(stage, "barrel-2", 0, 0);
    stage_put(stage, "barrel-3", 48, 0);
    int spots[4] = {0}; /* of 144 in each quarter */
    for (int y = 12; y < 36; y++) {
        for (int x = 12; x < 36; x++) {
            spots[(y >= 24) * 2 + (x >= 24)] += takes_a_barrel(stage, at_inches(x + 0.5, y + 0.5));
        }
    }
    for (int quarter = 0; quarter < COUNT_OF(spots); quarter++) {
        assert_in_range(spots[quarter], 50, 144);
    }
    stage_free(stage);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(obstacles_either_touch_or_leave_a_lane_and_keep_off_the_edges),
        cmocka_unit_test(a_marker_can_leave_from_wherever_it_can_stand),
        cmocka_unit_test(few_lines_of_fire_cross_the_village_unhindered),
        cmocka_unit_test(wd_2_the_barrels_can_stand_in_much_of_the_middle),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
