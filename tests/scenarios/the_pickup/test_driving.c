/* PU-8 and PU-9. */
#include "arrange.h"

#include <string.h>

static const char *ahead(const Stage *stage, Length distance, Spot *spot)
{
    *spot = stage_east(stage, "wagon", distance);
    return spot->text;
}

TEST(pu_8_ten_inches_ahead_or_two_back_and_then_45_degrees)
{
    static const struct {
        Length distance;
        int turn;
    } limits[] = {{10 * LENGTH_INCH, 45}, {-2 * LENGTH_INCH, -45}};
    for (int i = 0; i < COUNT_OF(limits); i++) {
        Stage *stage = arrange_wagon("");
        const int way = limits[i].turn / 45;
        Spot spot;
        stage_refuse(stage, "PU-8", "drive wagon %s",
                     ahead(stage, limits[i].distance + way, &spot));
        stage_refuse(stage, "PU-8", "drive wagon %d %s", limits[i].turn + way,
                     ahead(stage, limits[i].distance, &spot));
        stage_refuse(stage, "PU-8", "drive wagon 11,25");
        stage_do(stage, "", "drive wagon %d %s", limits[i].turn,
                 ahead(stage, limits[i].distance, &spot));
        assert_true(point_equal(stage_at(stage, "wagon"),
                                (Point){inches(10) + limits[i].distance, inches(24)}));
        assert_int_equal(stage_heading(stage, "wagon"), 90 + limits[i].turn);
        assert_int_equal(stage_heading(stage, "d2"), 90 + limits[i].turn);
        stage_refuse(stage, "PU-8", "turn wagon 5");
        stage_free(stage);
    }
}

TEST(pu_8_it_needs_a_driver_and_enemies_do_not_slow_it)
{
    Stage *stage = arrange_wagon("");
    arrange_alongside(stage, "a1", 0, 0);
    assert_true(stage_preview(stage, "drive wagon 20,24")->legal);
    stage_refuse(stage, "", "charge wagon a1");
    arrange_empty_seat(stage, SEAT_DRIVER);
    stage_refuse(stage, "PU-8", "drive wagon 20,24");
    stage_free(stage);

    stage = arrange_ambush("", ROBBERS, BEARERS);
    stage_refuse(stage, "PU-8", "drive wagon 20,24");
    stage_free(stage);
}

TEST(pu_8_barriers_difficult_ground_and_stairs_cut_the_lane_short)
{
    static const char *const terrains[] = {
        "{'kind':'rubble','at':[16.5,24.9],'size':[1,1]}",
        "{'kind':'fence','line':[[16.1,24],[16.1,24.5]],'width':0.2}",
        "{'kind':'house','at':[16.5,23],'size':[1,1]}",
        "{'kind':'stairs','line':[[16.5,24],[16.5,27]],'width':1},"
        "{'kind':'floor','at':[16.5,28],'size':[2,3]}",
    };
    for (int i = 0; i < COUNT_OF(terrains); i++) {
        Stage *stage = arrange_wagon(terrains[i]);
        const Length room = inches(6) - WAGON_LENGTH / 2;
        Spot spot;
        stage_refuse(stage, "PU-8", "drive wagon %s", ahead(stage, room + 5, &spot));
        stage_refuse(stage, "PU-8", "drive wagon 20,24");
        assert_true(stage_preview(stage, "drive wagon %s", ahead(stage, room, &spot))->legal);
        stage_free(stage);
    }
}

TEST(pu_8_the_turn_may_not_sweep_a_wall_even_if_it_ends_clear)
{
    /* A post that only the front right corner's arc meets. */
    Stage *stage = arrange_wagon("{'kind':'wall','line':[[11.55,25.5],[11.56,25.51]],'width':0.1}");
    stage_refuse(stage, "PU-8", "turn wagon 45");
    assert_true(stage_preview(stage, "turn wagon 10")->legal);
    stage_do(stage, "", "turn wagon -45");
    assert_true(stage_pickup(stage)->wagon_moved);
    assert_true(stage_warrior(stage, "d3")->turn.moved);
    stage_free(stage);
}

static const Preview *aim_wagon(Stage *stage, double x, double y, int degrees)
{
    Offers offers;
    stage_prompt(stage);
    view_offers(&stage->view, stage_id(stage, "wagon"), &offers);
    const Aim aim = {.at = {length_from_units(x, UNIT_INCH), length_from_units(y, UNIT_INCH)},
                     .heading = degrees * ANGLE_DEGREE};
    view_aim(&stage->view, offers_main_gesture(&offers), &aim, &stage->preview);
    return &stage->preview;
}

TEST(pu_8_a_drag_keeps_to_the_lane_offers_a_handle_and_waits_for_confirm)
{
    Stage *stage = arrange_wagon("");
    const Preview *drag = aim_wagon(stage, 40, 30, 200);
    assert_true(drag->legal && drag->confirm && drag->handle.reach > 0);
    assert_string_equal(drag->problem.rule, "PU-8");
    assert_true(point_equal(drag->action.points[0], (Point){inches(20), inches(24)}));
    assert_int_equal(drag->handle.pose.heading, 135 * ANGLE_DEGREE);
    assert_int_equal(aim_wagon(stage, 0, 0, 70)->action.points[0].x, inches(8));
    assert_int_equal(stage->preview.action.numbers[0], -20);
    stage_free(stage);
}

TEST(pu_8_every_drag_on_a_crowded_table_is_legal_or_says_why_not)
{
    Stage *stage = arrange_wagon("{'kind':'rubble','at':[14,19],'radius':1},"
                                 "{'kind':'wall','line':[[3,29],[17,30]],'width':0.4}");
    Random random = random_new(7, 0);
    int legal = 0;
    for (int i = 0; i < 400; i++) {
        const double y = 22 + random_below(&random, 400) / 100.0;
        arrange_wagon_at(stage, 9, y, random_below(&random, 360));
        const double x = random_below(&random, 30);
        const double depth = random_below(&random, 48);
        const Preview *drag = aim_wagon(stage, x, depth, random_below(&random, 360));
        assert_true(drag->legal || (drag->action.point_count == 0 && drag->problem.message[0]));
        legal += drag->legal;
    }
    assert_true(legal > 350);
    stage_free(stage);
}

static bool has_label(const Preview *preview, const char *text)
{
    for (int i = 0; i < preview->marks.count; i++) {
        if (strstr(preview->marks.marks[i].text, text)) {
            return true;
        }
    }
    return false;
}

TEST(pu_9_each_model_swept_tests_initiative_or_takes_a_strength_4_hit)
{
    Stage *stage = arrange_wagon("");
    stage_put(stage, "a1", 14, 24);
    stage_put(stage, "a2", 15.5, 24);
    stage_put(stage, "d1", 17, 24);
    assert_true(has_label(stage_preview(stage, "drive wagon 20,24"), "50% to run down"));
    /* a1 passes; a2 fails and a 2 does not wound; the friend fails, and a 3 does. */
    stage_do(stage, "3  4 2  4 3 5", "drive wagon 20,24");
    assert_int_equal(stage_warrior(stage, "a1")->condition, STANDING);
    assert_int_equal(stage_warrior(stage, "a2")->condition, STANDING);
    assert_int_equal(stage_warrior(stage, "d1")->condition, OUT_OF_ACTION);
    assert_int_equal(stage_at(stage, "wagon").x, inches(20));
    stage_free(stage);
}

TEST(pu_9_the_fallen_fail_without_a_roll_and_a_six_to_wound_is_no_critical)
{
    for (Condition condition = KNOCKED_DOWN; condition <= STUNNED; condition++) {
        Stage *stage = arrange_wagon("");
        stage_put(stage, "a1", 14, 24);
        stage_warrior(stage, "a1")->condition = condition;
        assert_true(has_label(stage_preview(stage, "drive wagon 20,24"), "100% to run down"));
        stage_do(stage, "6 5", "drive wagon 20,24");
        assert_int_equal(stage_warrior(stage, "a1")->condition, OUT_OF_ACTION);
        stage_free(stage);
    }
}

TEST(pu_9_the_turn_sweeps_too_with_one_test_a_move_and_a_touch_is_no_sweep)
{
    Stage *stage = arrange_wagon("{'kind':'floor','at':[14,24],'size':[2,6]}");
    Play play = {.setup = stage->setup, .game = &stage->game};
    arrange_alongside(stage, "a1", 3, 0);
    stage_put(stage, "a2", 21.2, 25.7); /* met by the turn alone */
    stage_put(stage, "a3", 21.2, 24.5); /* met by both */
    play_pose(&play, stage_id(stage, "a4"), (Pose){{inches(14), inches(24)}, inches(3), 0});
    stage_do(stage, "1 1", "drive wagon 45 20,24");
    assert_int_equal(stage_event(stage, "trample_test", 0)->actor, stage_id(stage, "a2"));
    assert_int_equal(stage_event(stage, "trample_test", 1)->actor, stage_id(stage, "a3"));
    stage_free(stage);
}

TEST(pu_9_victims_arrive_placed_and_each_owner_accepts_once)
{
    Stage *stage = arrange_wagon("");
    stage_put(stage, "a1", 14, 24);
    stage_put(stage, "a2", 20, 24);
    stage_put(stage, "d1", 17, 24);
    stage_do(stage, "1 1 1", "drive wagon 20,24");
    static const char *const victims[] = {"a1", "a2", "d1"};
    for (int i = 0; i < COUNT_OF(victims); i++) {
        assert_float_equal(stage_gap(stage, victims[i], "wagon"), LENGTH_INCH / 2.0, 1);
    }
    stage_expect(stage, "set-aside", ATTACKER);
    const Point side = {inches(21), inches(24) + WAGON_WIDTH / 2 + LENGTH_INCH / 2 + BASE / 2};
    stage_refuse(stage, "PU-9", "place a2 %s",
                 stage_spot((Point){side.x, side.y + CONTACT_SLACK + 1}).text);
    stage_refuse(stage, "PU-9", "place a2 %s", stage_spot((Point){inches(23), side.y}).text);
    stage_refuse(stage, "PU-9", "place d1 %s", stage_spot(side).text);
    stage_do(stage, "", "place a2 %s", stage_spot(side).text);
    stage_refuse(stage, "PU-9", "stay a2"); /* the wagon is there */
    stage_do(stage, "", "stay a1");
    assert_int_equal(stage_at(stage, "a1").x, inches(14));
    stage_do(stage, "", "accept");
    stage_expect(stage, "set-aside", DEFENDER);
    stage_do(stage, "", "all-stay");
    assert_int_equal(stage_at(stage, "d1").x, inches(17));
    stage_refuse(stage, "PU-9", "all-stay");
    stage_do(stage, "", "accept");
    stage_expect(stage, "movement", DEFENDER);
    stage_free(stage);
}

TEST(pu_9_a_melee_that_is_driven_through_stands_unless_an_owner_leaves_it)
{
    Stage *stage = arrange_wagon("");
    Play play = {.setup = stage->setup, .game = &stage->game};
    stage_put(stage, "a1", 14, 24);
    stage_put_beside(stage, "d1", "a1", 0);
    warrior_engage(&play, stage_id(stage, "a1"), stage_id(stage, "d1"));
    stage_do(stage, "1 1", "drive wagon 20,24");
    assert_true(warrior_engaged(stage_state(stage), stage_id(stage, "d1")));
    const Point spot = stage_drag(stage, "a1", (Point){inches(20), 0}, NULL)->action.points[0];
    stage_do(stage, "", "place a1 %s", stage_spot(spot).text);
    assert_false(warrior_engaged(stage_state(stage), stage_id(stage, "d1")));
    stage_free(stage);
}

TEST(pu_9_with_no_room_at_its_sides_a_victim_takes_the_nearest_spot)
{
    Stage *stage = arrange_wagon("{'kind':'house','at':[12,21.9],'size':[10,1]},"
                                 "{'kind':'house','at':[12,26.1],'size':[10,1]}");
    stage_put(stage, "a1", 14, 24);
    stage_do(stage, "1", "drive wagon 14,24");
    assert_true(stage_gap(stage, "a1", "wagon") >= 0);
    stage_do(stage, "", "accept");
    stage_free(stage);
}

TEST(pu_9_the_wagon_drives_out_of_a_fight_freely)
{
    Stage *stage = arrange_wagon("");
    arrange_alongside(stage, "a1", 0, 0);
    stage_do(stage, "", "drive wagon 20,24");
    stage_expect(stage, "movement", DEFENDER);
    stage_free(stage);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(pu_8_ten_inches_ahead_or_two_back_and_then_45_degrees),
        cmocka_unit_test(pu_8_it_needs_a_driver_and_enemies_do_not_slow_it),
        cmocka_unit_test(pu_8_barriers_difficult_ground_and_stairs_cut_the_lane_short),
        cmocka_unit_test(pu_8_the_turn_may_not_sweep_a_wall_even_if_it_ends_clear),
        cmocka_unit_test(pu_8_a_drag_keeps_to_the_lane_offers_a_handle_and_waits_for_confirm),
        cmocka_unit_test(pu_8_every_drag_on_a_crowded_table_is_legal_or_says_why_not),
        cmocka_unit_test(pu_9_each_model_swept_tests_initiative_or_takes_a_strength_4_hit),
        cmocka_unit_test(pu_9_the_fallen_fail_without_a_roll_and_a_six_to_wound_is_no_critical),
        cmocka_unit_test(pu_9_the_turn_sweeps_too_with_one_test_a_move_and_a_touch_is_no_sweep),
        cmocka_unit_test(pu_9_victims_arrive_placed_and_each_owner_accepts_once),
        cmocka_unit_test(pu_9_a_melee_that_is_driven_through_stands_unless_an_owner_leaves_it),
        cmocka_unit_test(pu_9_with_no_room_at_its_sides_a_victim_takes_the_nearest_spot),
        cmocka_unit_test(pu_9_the_wagon_drives_out_of_a_fight_freely),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
