/* Dice movement, terrain, turns and zones of control. */
#include "support/hosts.h"

#include <string.h>

/* a1 at 10,10 faces south, on its Lord's card. a2, d1 and d2 are for the test to place. */
static Stage *marching(const char *terrain)
{
    Stage *stage = hosts_stage(terrain, "3 soldiers soldiers", "2 soldiers soldiers");
    hosts_put(stage, "a1", 10, 10, SOUTH);
    hosts_attach(stage, "an1", "a1");
    hosts_deal(stage, "an1");
    return stage;
}

TEST(example_1_d_mov_3_to_5_a_move_with_2_shock)
{
    static const struct {
        const char *terrain;
        int rolled;
        double gone;
    } cases[] = {{"", 8, 8},
                 {PATCH("marsh", 14, 16), 5, 5},
                 {PATCH("wood", 14, 16), 5, 5},
                 {EARTHWORK_AT(13), 3, 2},
                 {HEDGE_AT(13), 6, 6},
                 {HEDGE_AT(13) "," EARTHWORK_AT(20), 1, 1}};
    for (int i = 0; i < COUNT_OF(cases); i++) {
        Stage *stage = marching(cases[i].terrain);
        hosts_company(stage, "a1")->shock = 2;
        stage_do(stage, "5 3 2", "move a1 10,22");
        assert_int_equal(hosts_number(stage, "move", "inches"), cases[i].rolled);
        assert_at(stage, "a1", 10, 10 + cases[i].gone);
        stage_free(stage);
    }
}

TEST(d_mov_1_d_mov_5_it_goes_to_the_end_point_or_as_far_as_it_rolls)
{
    Stage *stage = marching("");
    stage_do(stage, "6 6 6", "move a1 13,14");
    assert_at(stage, "a1", 13, 14);
    hosts_next_turn(stage, "an1");
    hosts_company(stage, "a1")->shock = 6;
    stage_do(stage, "1 1 1", "move a1 23,14");
    assert_at(stage, "a1", 13, 14); /* D-GEN-1: never below 0 */
    stage_free(stage);
}

TEST(d_mov_5_terrain_counts_on_the_declared_path_and_no_farther)
{
    Stage *stage = marching(PATCH("marsh", 20, 22));
    assert_near(stage_preview(stage, "move a1 10,19")->chances[0].chance, 160 / 216.0, 1e-9);
    stage_do(stage, "2 2 2", "move a1 10,19.01");
    assert_at(stage, "a1", 10, 13);
    stage_free(stage);
}

TEST(d_mov_5_d_mov_6_a_block_needs_its_own_depth_to_clear_the_earthwork)
{
    static const char *const rolls[] = {"6 2 1", "6 2 2"};
    for (int i = 0; i < COUNT_OF(rolls); i++) {
        Stage *stage = marching(EARTHWORK_AT(13));
        stage_do(stage, rolls[i], "move a1 10,20");
        assert_at(stage, "a1", 10, i ? 14 : 12);
        stage_free(stage);
    }
}

TEST(d_mov_2_d_mov_4_a_last_turn_and_friends_each_cost_a_die_and_a_lone_die_is_halved)
{
    Stage *stage = marching(EARTHWORK_AT(30));
    hosts_put(stage, "a2", 10, 13, SOUTH);
    const Game start = stage->game;
    stage_do(stage, "4 4 4", "move a1 90 18,10"); /* it is going east anyway */
    stage->game = start;
    stage_do(stage, "4 3", "move a1 0 18,10");
    assert_at(stage, "a1", 17, 10);
    assert_int_equal(state_pose(stage_state(stage), stage_id(stage, "a1")).heading, 0);
    stage->game = start;
    stage_do(stage, "4 4", "move a1 10,20");
    assert_at(stage, "a1", 10, 18);
    stage->game = start;
    stage_do(stage, "5", "move a1 0 10,34");
    assert_int_equal(hosts_number(stage, "move", "inches"), 3);
    stage_free(stage);
}

TEST(d_mov_5_it_stops_at_the_near_side_of_a_friend_and_at_the_edge)
{
    Stage *stage = marching("");
    hosts_put(stage, "a2", 11, 15, SOUTH);
    stage_do(stage, "3 3", "move a1 10,20");
    assert_at(stage, "a1", 10, 13);
    hosts_put(stage, "a2", 11, 18, SOUTH);
    stage_do(stage, "6 6 6", "move a2 -9,18");
    assert_at(stage, "a2", 1, 18);
    stage_free(stage);
}

TEST(d_mov_5_a_turn_may_not_end_on_a_neighbour_but_is_shifted_off_an_obstacle)
{
    Stage *stage = marching(EARTHWORK_AT(11));
    hosts_put(stage, "a2", 13, 10, SOUTH);
    stage_refuse(stage, "D-MOV-5", "move a1 5,5");
    stage_refuse(stage, "D-MOV-5", "turn a1 170");
    stage_do(stage, "1 1 1", "move a1 5,10");
    assert_at(stage, "a1", 7, 9.503);
    stage_free(stage);
}

TEST(d_mov_2_a_turn_on_the_spot_rolls_nothing_and_is_the_whole_move)
{
    Stage *stage = marching("");
    stage_do(stage, "", "turn a1 45");
    assert_int_equal(state_pose(stage_state(stage), stage_id(stage, "a1")).heading,
                     45 * ANGLE_DEGREE);
    stage_refuse(stage, "D-ACT-2", "move a1 12,8");
    stage_free(stage);
}

TEST(d_mov_7_a_unit_halts_on_entering_a_zone_and_can_then_only_turn_charge_or_go_back)
{
    Stage *stage = marching("");
    hosts_put(stage, "d1", 20, 13, NORTH);
    stage_do(stage, "6 6 6", "move a1 28,10");
    assert_at(stage, "a1", 17.6, 10);
    hosts_next_turn(stage, "an1");
    stage_refuse(stage, "D-MOV-7", "move a1 28,10");
    stage_refuse(stage, "D-MOV-7", "move a1 10,10");
    assert_true(stage_preview(stage, "turn a1 180")->legal);
    assert_true(stage_preview(stage, "charge a1 d1")->legal);
    assert_true(stage_preview(stage, "move a1 17.6,4")->legal);
    assert_true(stage_preview(stage, "move a1 15.2,7")->legal);
    stage_free(stage);
}

TEST(d_mov_7_the_zone_is_4_inches_deep_and_only_free_melee_groups_have_one)
{
    enum { JUST_OUTSIDE, JUST_INSIDE, BROKEN, LOCKED, CASES };
    for (int i = 0; i < CASES; i++) {
        Stage *stage = marching("");
        hosts_put(stage, "d1", 20, i == JUST_OUTSIDE ? 16.5 : 16.49, NORTH);
        hosts_company(stage, "d1")->broken = i == BROKEN;
        if (i == LOCKED) {
            hosts_put(stage, "a2", 20, 18.49, NORTH);
            hosts_lock(stage, "a2", "d1");
        }
        stage_do(stage, "6 6 6", "move a1 28,10");
        assert_at(stage, "a1", i == JUST_INSIDE ? 17.6 : 28, 10);
        stage_free(stage);
    }
}

TEST(a_drag_goes_straight_on_where_there_is_no_room_to_turn_and_says_why)
{
    Stage *stage = marching("");
    hosts_put(stage, "a2", 13, 10, SOUTH);
    const Preview *preview = stage_drag(stage, "a1", (Point){inches(7), inches(18)}, NULL);
    assert_true(preview->legal && preview->confirm);
    assert_int_equal(preview->action.points[0].x, inches(10));
    assert_string_equal(preview->problem.rule, "D-MOV-5");
    stage_free(stage);
}

TEST(a_drag_onto_the_earthwork_stops_at_it_with_no_die_lost)
{
    Stage *stage = marching(EARTHWORK_AT(21));
    const Preview *preview = stage_drag(stage, "a1", (Point){inches(10), inches(21)}, NULL);
    assert_int_equal(preview->action.points[0].y, inches(20));
    assert_near(preview->chances[0].chance, 135 / 216.0, 1e-9);
    stage_free(stage);
}

TEST(d_mov_5_a_hedge_that_is_never_reached_costs_its_die_and_the_preview_says_so)
{
    Stage *stage = marching(HEDGE_AT(17));
    assert_null(strstr(stage_preview(stage, "move a1 10,16")->detail, "stops sooner"));
    assert_non_null(
        strstr(stage_preview(stage, "move a1 10,20")->detail,
               "less the lowest for the hedge in its path. That holds even if it stops sooner"));
    stage_do(stage, "2 2 1", "move a1 10,20");
    assert_at(stage, "a1", 10, 14);
    stage_free(stage);
}

TEST(d_mov_5_a_move_that_falls_short_says_why)
{
    static const char *const cases[][2] = {
        {"6 1 1", "moves 2\", and falls short: it needed 10\""},
        {"6 2 1", "moves 2\": 3\" cannot clear the earthwork, which takes 4\""}};
    for (int i = 0; i < COUNT_OF(cases); i++) {
        Stage *stage = marching(EARTHWORK_AT(13));
        stage_do(stage, cases[i][0], "move a1 10,20");
        assert_non_null(strstr(stage_event(stage, "move", 0)->text, cases[i][1]));
        stage_free(stage);
    }
}

static double chance_of_drag(Stage *stage, Vec way, double farther)
{
    const Point to = point_along(stage_at(stage, "a1"), vec_unit(way), vec_length(way) + farther);
    return stage_preview(stage, "move a1 %s", stage_spot(to).text)->chances[0].chance;
}

TEST(d_mov_4_the_shaded_chances_are_those_of_the_preview_whatever_is_in_the_way)
{
    static const double CHANCES[] = {0.9, 0.5, 0.1};
    Stage *stage = marching(HEDGE_AT(27) "," PATCH("marsh", 14, 18));
    hosts_put(stage, "a1", 24, 22, SOUTH);
    hosts_put(stage, "a2", 18, 22, SOUTH);
    Marks *marks = test_calloc(1, sizeof *marks);
    Offers offers;
    stage_prompt(stage);
    view_offers(&stage->view, stage_id(stage, "a1"), &offers);
    view_shade(&stage->view, offers_main_gesture(&offers), marks);
    for (int zone = 0; zone < COUNT_OF(CHANCES); zone++) {
        const Mark *area = &marks->marks[zone];
        assert_true(area->kind == MARK_AREA && area->recedes);
        for (int i = 0; i < area->point_count; i++) {
            const Vec way =
                vec_from_to(stage_at(stage, "a1"), marks->points[area->first_point + i]);
            assert_true(chance_of_drag(stage, way, -LENGTH_INCH / 10.0) >= CHANCES[zone]);
        }
    }
    /* Straight on, with the lowest die lost, 9" is the most that half of all rolls make. */
    assert_near(marks->points[marks->marks[1].first_point].y, inches(22 + 9), 2);
    test_free(marks);
    stage_free(stage);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(example_1_d_mov_3_to_5_a_move_with_2_shock),
        cmocka_unit_test(d_mov_1_d_mov_5_it_goes_to_the_end_point_or_as_far_as_it_rolls),
        cmocka_unit_test(d_mov_5_terrain_counts_on_the_declared_path_and_no_farther),
        cmocka_unit_test(d_mov_5_d_mov_6_a_block_needs_its_own_depth_to_clear_the_earthwork),
        cmocka_unit_test(
            d_mov_2_d_mov_4_a_last_turn_and_friends_each_cost_a_die_and_a_lone_die_is_halved),
        cmocka_unit_test(d_mov_5_it_stops_at_the_near_side_of_a_friend_and_at_the_edge),
        cmocka_unit_test(d_mov_5_a_turn_may_not_end_on_a_neighbour_but_is_shifted_off_an_obstacle),
        cmocka_unit_test(d_mov_2_a_turn_on_the_spot_rolls_nothing_and_is_the_whole_move),
        cmocka_unit_test(
            d_mov_7_a_unit_halts_on_entering_a_zone_and_can_then_only_turn_charge_or_go_back),
        cmocka_unit_test(d_mov_7_the_zone_is_4_inches_deep_and_only_free_melee_groups_have_one),
        cmocka_unit_test(a_drag_goes_straight_on_where_there_is_no_room_to_turn_and_says_why),
        cmocka_unit_test(a_drag_onto_the_earthwork_stops_at_it_with_no_die_lost),
        cmocka_unit_test(
            d_mov_5_a_hedge_that_is_never_reached_costs_its_die_and_the_preview_says_so),
        cmocka_unit_test(d_mov_5_a_move_that_falls_short_says_why),
        cmocka_unit_test(
            d_mov_4_the_shaded_chances_are_those_of_the_preview_whatever_is_in_the_way),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
