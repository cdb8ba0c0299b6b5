#include "geometry/samples.h"

static const Point ORIGIN = {0, 0};

/* The cost of the route, which is checked, or INFINITY. */
static double route_cost(const Ground *ground, Point start, Point goal, double budget)
{
    Path path;
    if (!route_find(ground, start, goal, budget, &path)) {
        return INFINITY;
    }
    assert_passable(ground, &path, start);
    assert_point(path_end(&path), goal.x, goal.y);
    assert_true(length_within(ground_cost(ground, &path), budget));
    return ground_cost(ground, &path);
}

static double contact_cost(const Ground *ground, Point start, Point target, double budget)
{
    Path path;
    const Shape centre = shape_disc(target, 0);
    if (!route_find_contact(ground, start, &centre, BASE_WIDTH, budget, &path)) {
        return INFINITY;
    }
    assert_passable(ground, &path, start);
    assert_null(ground_occupant(ground, path_end(&path)));
    assert_between(point_distance(path_end(&path), target), BASE_WIDTH, BASE_WIDTH + 3);
    assert_true(length_within(ground_cost(ground, &path), budget));
    return ground_cost(ground, &path);
}

TEST(a_straight_line_may_use_the_whole_budget_and_end_on_a_hurdle)
{
    Ground ground;
    open_table(&ground);
    add_hurdle(&ground, shape_disc((Point){3000, 4000}, 500));
    assert_near(route_cost(&ground, ORIGIN, (Point){3000, 4000}, 5000), 5000, 0);
    assert_true(isinf(route_cost(&ground, ORIGIN, (Point){3000, 4000}, 4999.99)));
    assert_near(route_cost(&ground, ORIGIN, ORIGIN, 0), 0, 0);
}

/* The cheapest of many spots all round it. */
static double cheapest_touch(const Ground *ground, Point start, const Shape *target)
{
    double least = INFINITY;
    for (Angle angle = 0; angle < ANGLE_FULL_TURN; angle += 2 * ANGLE_DEGREE) {
        const Point outside = point_along(ORIGIN, angle_direction(angle), 7000);
        const Point spot = shape_beside(target, outside, BASE_RADIUS + 2);
        if (!ground_occupant(ground, spot)) {
            least = fmin(least, route_cost(ground, start, spot, fmin(least, inches(20))));
        }
    }
    return least;
}

TEST(contact_with_a_rectangle_is_found_in_a_crowd)
{
    Random random = random_new(7, 0);
    for (int i = 0; i < 40; i++) {
        const Shape target =
            shape_rectangle(ORIGIN, 5000, 10000, random_below(&random, ANGLE_FULL_TURN));
        const Point start = {inches(6), 0};
        Ground ground;
        open_table(&ground);
        add_solid(&ground, target);
        for (int base = 0; base < 6; base++) {
            const Point outside = point_along(
                ORIGIN, angle_direction(random_below(&random, 180 * ANGLE_DEGREE)), 7000);
            add_base(&ground,
                     shape_beside(&target, outside, BASE_RADIUS + random_below(&random, 1000)));
        }
        Path path;
        assert_true(route_find_contact(&ground, start, &target, BASE_RADIUS, inches(20), &path));
        assert_passable(&ground, &path, start);
        assert_between(shape_distance(&target, vec_of(path_end(&path))),
                       BASE_RADIUS - LENGTH_EPSILON, BASE_RADIUS + 3);
        assert_between(path_length(&path), 0, cheapest_touch(&ground, start, &target) * 1.01);
    }
}

TEST(reach_from_several_starts_counts_what_each_has_cost)
{
    const Source sources[] = {{{20000, 0}, 7000}, {{0, 0}, 2000}, {{0, 30000}, 11000}};
    const double budgets[] = {1000, 10000};
    Region regions[2];
    Ground ground;
    open_table(&ground);
    route_reach(&ground, sources, COUNT_OF(sources), budgets, COUNT_OF(budgets), regions);
    assert_int_equal(regions[0].loop_count, 0);
    assert_int_equal(regions[1].loop_count, 2);
    assert_true(region_covers(&regions[1], (Point){-7900, 0}, 0));
    assert_false(region_covers(&regions[1], (Point){-8100, 0}, 0));
    assert_true(region_covers(&regions[1], (Point){-8100, 0}, 200));
    assert_true(region_covers(&regions[1], (Point){22900, 0}, 0));
    assert_false(region_covers(&regions[1], (Point){23100, 0}, 0));
}

TEST(a_goal_in_a_solid_off_the_table_or_walled_in_has_no_route)
{
    Ground ground;
    open_table(&ground);
    const Point yard[] = {{9000, 0}, {20000, 0}, {20000, 9000}, {9000, 9000}, {9000, 0}};
    add_solid(&ground, shape_chain(yard, COUNT_OF(yard), 100));
    assert_true(isinf(route_cost(&ground, ORIGIN, (Point){9000, 0}, INFINITY)));
    assert_true(isinf(route_cost(&ground, ORIGIN, (Point){0, inches(24) + 1}, INFINITY)));
    assert_true(isinf(route_cost(&ground, ORIGIN, (Point){15000, 4500}, INFINITY)));
}

TEST(a_base_gets_round_one_that_it_touches_within_a_hundredth_of_the_best)
{
    Random random = random_new(5, 0);
    Ground ground;
    open_table(&ground);
    add_base(&ground, ORIGIN);
    for (int round = 0; round < 500; round++) {
        const Point start = point_along(ORIGIN, random_direction(&random), BASE_WIDTH + round % 5);
        if (!ground_occupant(&ground, start)) {
            assert_between(route_cost(&ground, start, point_sub(ORIGIN, start), inches(4)),
                           PI * BASE_WIDTH, 1.01 * PI * BASE_WIDTH);
        }
    }
}

TEST(a_gap_three_units_wider_than_a_base_is_open_at_any_angle)
{
    Ground ground;
    for (Angle angle = 0; angle < ANGLE_FULL_TURN; angle += 131) {
        const Vec across = angle_direction(angle);
        const Point start = point_nearest(angle_rotate((Vec){4000, 2500}, angle));
        const Point goal = point_nearest(angle_rotate((Vec){-4000, 2500}, angle));
        for (int spare = -3; spare <= 3; spare += 6) {
            const Point post = point_along(ORIGIN, across, BASE_RADIUS + spare / 2.0);
            const Point other = point_sub(ORIGIN, post);
            open_table(&ground);
            add_solid(&ground, wall(post, point_along(post, across, inches(40)), 0));
            add_solid(&ground, wall(other, point_along(other, across, -inches(40)), 0));
            assert_int_equal(isinf(route_cost(&ground, start, goal, INFINITY)) != 0, spare < 0);
        }
    }
}

TEST(a_slow_area_is_crossed_or_skirted_whichever_is_cheaper)
{
    const Point start = {-4000, 0};
    const Point goal = {4000, 0};
    Ground ground;
    open_table(&ground);
    add_slow(&ground, block(-1000, -3000, 1000, 3000), 2);
    assert_near(route_cost(&ground, start, goal, 10000), 10000, 1e-6);
    ground.obstacles[0].rate = 3;
    assert_near(route_cost(&ground, start, goal, INFINITY), 2000 + 6000 * sqrt(2), 5);
}

TEST(a_route_enters_a_slow_area_at_the_best_angle)
{
    Ground ground;
    open_table(&ground);
    add_slow(&ground, block(-30000, 0, 30000, 30000), 2);
    /* Along the edge, then in at 30 degrees from its normal. */
    const double best = 9000 + 700 * sqrt(3);
    assert_near(route_cost(&ground, (Point){0, -1}, (Point){9000, 700}, best + 5), best, 5);
}

TEST(a_start_outside_the_bounds_comes_in)
{
    Ground ground;
    ground_begin(&ground, (Box){{0, -20000}, {20000, 20000}});
    add_base(&ground, (Point){3000, 0});
    assert_between(route_cost(&ground, (Point){-2000, 0}, (Point){8000, 0}, INFINITY), 11278,
                   11390);
}

TEST(a_winding_route_is_made_to_fit_a_path)
{
    Ground ground;
    open_table(&ground);
    for (int i = 0; i < 6; i++) {
        const Length side = i % 2 == 0 ? 1 : -1;
        add_solid(&ground,
                  wall((Point){i * 5000, side * 3000}, (Point){i * 5000, -side * inches(25)}, 100));
    }
    assert_between(route_cost(&ground, (Point){-3000, 0}, (Point){28000, 0}, INFINITY), 60000,
                   68000);
}

TEST(contact_is_made_head_on_when_the_way_is_clear)
{
    const Point target = {10000, 0};
    Ground ground;
    open_table(&ground);
    add_base(&ground, target);
    assert_near(contact_cost(&ground, ORIGIN, target, 7500), 7500, 0);
    assert_true(isinf(contact_cost(&ground, ORIGIN, target, 7499)));
    assert_near(contact_cost(&ground, (Point){7498, 0}, target, 0), 0, 0);
}

TEST(contact_takes_the_last_place_round_a_target_if_a_base_fits)
{
    Ground ground;
    for (Angle turn = 0; turn < ANGLE_FULL_TURN; turn += 377) {
        for (Angle spare = -20; spare <= 20; spare += 40) {
            const Angle places[] = {6000 + spare, 14000, 22000, 30000 - spare};
            open_table(&ground);
            add_base(&ground, ORIGIN);
            for (int i = 0; i < COUNT_OF(places); i++) {
                add_base(&ground, point_along(ORIGIN, angle_direction(turn + places[i]), 2501));
            }
            const double cost = contact_cost(&ground, (Point){9000, 0}, ORIGIN, INFINITY);
            assert_int_equal(isinf(cost) != 0, spare < 0);
        }
    }
}

enum { DENSE_MAX = 1500, DENSE_SIDES = 36 };

typedef struct {
    int count;
    Point points[DENSE_MAX];
    double costs[DENSE_MAX];
} Dense;

static void dense_add(Dense *dense, const Ground *ground, Point point)
{
    assert_true(dense->count < DENSE_MAX);
    if (box_contains(ground->bounds, point)) {
        dense->points[dense->count] = point;
        dense->costs[dense->count++] = INFINITY;
    }
}

/* Points in a ring round every corner of a solid, and along every edge of a slow area. */
static void dense_surround(Dense *dense, const Ground *ground, const Obstacle *obstacle)
{
    const Shape *shape = &obstacle->shape;
    const double radius = (shape->radius + obstacle->clearance) * 1.004 + 2;
    for (int i = 0; i < shape->count; i++) {
        for (int side = 0; side < DENSE_SIDES; side++) {
            const Vec out = angle_direction(side * ANGLE_FULL_TURN / DENSE_SIDES);
            const Point point = point_along(shape->points[i], out, radius);
            if (!obstacle_overlaps(obstacle, point) && (radius > 2 || side % 9 == 0)) {
                dense_add(dense, ground, point);
            }
        }
        const Segment edge = shape_edge(shape, i);
        for (int step = 1; step < 8 && obstacle->kind == OBSTACLE_SLOW; step++) {
            dense_add(dense, ground, point_nearest(vec_between(edge.from, edge.to, step / 8.0)));
        }
    }
}

/* Dijkstra's method over every pair of the points, asking only the judge. */
static void dense_search(Dense *dense, const Ground *ground, Point start)
{
    bool done[DENSE_MAX] = {false};
    for (int i = 0; i < ground->count; i++) {
        if (ground->obstacles[i].kind != OBSTACLE_HURDLE) {
            dense_surround(dense, ground, &ground->obstacles[i]);
        }
    }
    dense_add(dense, ground, start);
    int from = dense->count - 1;
    dense->costs[from] = 0;
    while (from >= 0) {
        int next = -1;
        done[from] = true;
        for (int to = 0; to < dense->count; to++) {
            const Path leg = line(dense->points[from], dense->points[to]);
            if (dense->costs[from] + path_length(&leg) < dense->costs[to] &&
                !ground_first_block(ground, &leg, NULL)) {
                dense->costs[to] =
                    fmin(dense->costs[to], dense->costs[from] + ground_cost(ground, &leg));
            }
            if (!done[to] && dense->costs[to] < (next < 0 ? INFINITY : dense->costs[next])) {
                next = to;
            }
        }
        from = next;
    }
}

enum { GOALS = 20 };

static void compare_with_dense_search(const Ground *ground, Point start, Random *random)
{
    Dense dense = {0};
    for (int i = 0; i < GOALS; i++) {
        dense_add(&dense, ground, random_free_point(ground, random));
    }
    dense_search(&dense, ground, start);
    for (int i = 0; i < GOALS; i++) {
        const double allowed = dense.costs[i] * 1.015;
        assert_between(route_cost(ground, start, dense.points[i], INFINITY), 0, allowed);
        assert_between(route_cost(ground, start, dense.points[i], allowed), 0, allowed);
    }
}

TEST(routes_over_terrain_are_as_cheap_as_a_dense_search_finds)
{
    Random random = random_new(6, 0);
    Ground ground;
    for (int round = 0; round < 25; round++) {
        random_ground(&ground, &random, 10, inches(5));
        compare_with_dense_search(&ground, random_free_point(&ground, &random), &random);
    }
}

/* A free place in contact with one of the bases, or nearly. */
static Point place_in_brawl(const Ground *ground, Random *random)
{
    Point at;
    do {
        const Point other = ground->obstacles[random_below(random, ground->count)].shape.points[0];
        const Vec direction = random_direction(random);
        at = point_along(other, direction, BASE_WIDTH + random_below(random, 10));
    } while (ground_occupant(ground, at) || !box_contains(ground->bounds, at));
    return at;
}

static Point begin_brawl(Ground *ground, Random *random)
{
    ground_begin(ground, box_around(ORIGIN, inches(4)));
    add_base(ground, ORIGIN);
    for (int i = 0; i < 12; i++) {
        add_base(ground, place_in_brawl(ground, random));
    }
    return place_in_brawl(ground, random);
}

TEST(routes_out_of_a_brawl_are_as_cheap_as_a_dense_search_finds)
{
    Random random = random_new(7, 0);
    Ground ground;
    for (int round = 0; round < 20; round++) {
        const Point start = begin_brawl(&ground, &random);
        compare_with_dense_search(&ground, start, &random);
    }
}

static void compare_with_every_spot(const Ground *ground, Point start, Point target)
{
    double least = INFINITY;
    for (Angle angle = 0; angle < ANGLE_FULL_TURN; angle += 500) {
        const Point spot = point_along(target, angle_direction(angle), BASE_WIDTH + 1.5);
        if (!ground_occupant(ground, spot)) {
            least = fmin(least, route_cost(ground, start, spot, least));
        }
    }
    assert_between(contact_cost(ground, start, target, INFINITY), 0, least * 1.015 + 3);
}

TEST(contact_is_as_cheap_as_the_route_to_any_spot_round_the_target)
{
    Random random = random_new(8, 0);
    Ground ground;
    for (int round = 0; round < 60; round++) {
        const Point start = begin_brawl(&ground, &random);
        compare_with_every_spot(&ground, start, ground.obstacles[round % 13].shape.points[0]);

        random_ground(&ground, &random, 10, inches(5));
        const Point target = random_free_point(&ground, &random);
        add_base(&ground, target);
        compare_with_every_spot(&ground, random_free_point(&ground, &random), target);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_straight_line_may_use_the_whole_budget_and_end_on_a_hurdle),
        cmocka_unit_test(contact_with_a_rectangle_is_found_in_a_crowd),
        cmocka_unit_test(reach_from_several_starts_counts_what_each_has_cost),
        cmocka_unit_test(a_goal_in_a_solid_off_the_table_or_walled_in_has_no_route),
        cmocka_unit_test(a_base_gets_round_one_that_it_touches_within_a_hundredth_of_the_best),
        cmocka_unit_test(a_gap_three_units_wider_than_a_base_is_open_at_any_angle),
        cmocka_unit_test(a_slow_area_is_crossed_or_skirted_whichever_is_cheaper),
        cmocka_unit_test(a_route_enters_a_slow_area_at_the_best_angle),
        cmocka_unit_test(a_start_outside_the_bounds_comes_in),
        cmocka_unit_test(a_winding_route_is_made_to_fit_a_path),
        cmocka_unit_test(contact_is_made_head_on_when_the_way_is_clear),
        cmocka_unit_test(contact_takes_the_last_place_round_a_target_if_a_base_fits),
        cmocka_unit_test(routes_over_terrain_are_as_cheap_as_a_dense_search_finds),
        cmocka_unit_test(routes_out_of_a_brawl_are_as_cheap_as_a_dense_search_finds),
        cmocka_unit_test(contact_is_as_cheap_as_the_route_to_any_spot_round_the_target),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
