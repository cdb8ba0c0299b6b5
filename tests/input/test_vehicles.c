/* The Pickup's wagon serves as the vehicle: it stands at 10,24 heading east, with two aboard. */
#include "input/rig.h"

#include "input/hit.h"
#include "scenarios/the_pickup/arrange.h"

enum { EAST = 90 };

static Rig *wagon(void)
{
    return rig_new(arrange_wagon(""));
}

static void drag_knob(Rig *rig, double x, double y)
{
    Knob knob;
    assert_true(control_knob(&rig->control, &knob));
    control_pointer(&rig->control, (Pointer){.kind = POINTER_PRESS, .at = knob.at});
    rig_send(rig, POINTER_RELEASE, BUTTON_LEFT, x, y);
}

static void assert_ghost_waits(const Rig *rig, double x, int degrees)
{
    const Pose ghost = hand_ghost(&rig->control.hand);
    assert_int_equal(rig->control.hand.stage, HAND_CONFIRMING);
    assert_int_equal(rig->played, 0);
    assert_true(point_distance(ghost.at, rig_point(x, 24)) < LENGTH_INCH / 10.0);
    assert_int_equal(ghost.heading, degrees * ANGLE_DEGREE);
}

static Vec seat_inches(const Rig *rig, const char *key)
{
    const Point seat = situation_pose(&rig->now, stage_id(rig->stage, key)).at;
    return vec_scale(vec_of(seat), 1.0 / LENGTH_INCH);
}

TEST(a_drop_waits_and_the_knob_changes_only_the_heading)
{
    Rig *rig = wagon();
    rig_drag(rig, 11.5, 24, 17.5, 25);
    assert_ghost_waits(rig, 16, EAST);
    drag_knob(rig, 26, 24 + 10 * tan(20 * FULL_CIRCLE / 360));
    assert_ghost_waits(rig, 16, EAST + 20);
    drag_knob(rig, 26, 24.2);
    assert_ghost_waits(rig, 16, EAST);
    drag_knob(rig, 16, 14);
    assert_ghost_waits(rig, 16, EAST - 45);
    rig_command(rig, COMMAND_CONFIRM);
    assert_true(rig_stands_at(rig, "wagon", 16, 24));
    assert_int_equal(stage_heading(rig->stage, "wagon"), EAST - 45);
    rig_free(rig);
}

TEST(the_ghost_can_be_dragged_again_and_keeps_its_turn)
{
    Rig *rig = wagon();
    rig_drag(rig, 8.5, 24, 14.5, 24);
    rig_command(rig, COMMAND_TURN_RIGHT);
    rig_click(rig, 17, 24.3);
    assert_ghost_waits(rig, 16, EAST + 15);
    rig_drag(rig, 17, 24.3, 19, 24.3);
    assert_ghost_waits(rig, 18, EAST + 15);
    rig_free(rig);
}

TEST(keys_turn_no_further_than_the_rules_allow_and_come_straight_back)
{
    Rig *rig = wagon();
    rig_drag(rig, 8.5, 24, 14.5, 24);
    for (int i = 0; i < 6; i++) {
        rig_command(rig, COMMAND_TURN_RIGHT);
    }
    rig_command(rig, COMMAND_TURN_LEFT);
    assert_ghost_waits(rig, 16, EAST + 30);
    rig_free(rig);
}

TEST(cancel_forgets_the_move_and_the_turn)
{
    Rig *rig = wagon();
    rig_drag(rig, 8.5, 24, 14.5, 24);
    rig_command(rig, COMMAND_TURN_RIGHT);
    rig_command(rig, COMMAND_CANCEL);
    rig_click(rig, 18, 24);
    assert_ghost_waits(rig, 18, EAST);
    rig_free(rig);
}

TEST(a_turn_on_the_spot_waits_for_confirm)
{
    Rig *rig = wagon();
    rig_click(rig, 8.5, 24);
    drag_knob(rig, 20, 24 + 10 * tan(10 * FULL_CIRCLE / 360));
    assert_ghost_waits(rig, 10, EAST + 10);
    rig_command(rig, COMMAND_TURN_RIGHT);
    assert_ghost_waits(rig, 10, EAST + 25);
    rig_command(rig, COMMAND_CONFIRM);
    assert_int_equal(stage_heading(rig->stage, "wagon"), EAST + 25);
    rig_free(rig);
}

TEST(the_base_is_hit_as_a_rectangle_and_its_riders_on_their_seats)
{
    Stage *stage = arrange_wagon("");
    arrange_wagon_at(stage, 10, 24, 45);
    Rig *rig = rig_new(stage);
    const Vec seat = seat_inches(rig, "d3");
    const struct {
        Vec at;
        PieceId piece;
    } cases[] = {{{11.3, 22.7}, stage_id(stage, "wagon")},
                 {{11.3, 25.3}, NO_PIECE},
                 {seat, stage_id(stage, "d3")}};
    for (int i = 0; i < COUNT_OF(cases); i++) {
        rig_move(rig, cases[i].at.x, cases[i].at.y);
        assert_int_equal(rig->control.hovered, cases[i].piece);
    }
    assert_int_equal(hit_piece(&rig->now, &rig->control.camera, rig_pixel(rig, seat.x, seat.y),
                               stage_id(stage, "wagon")),
                     NO_PIECE);
    rig_free(rig);
}

TEST(a_rider_is_dragged_off_and_a_warrior_is_dropped_aboard)
{
    Stage *stage = arrange_wagon("");
    stage_put(stage, "d4", 9, 21);
    Rig *rig = rig_new(stage);
    const Vec seat = seat_inches(rig, "d3");
    rig_drag(rig, seat.x, seat.y, 10, 25.6);
    assert_true(stage_on_table(stage, "d3"));
    rig_drag(rig, 9, 21, 9, 24);
    assert_int_equal(rig->control.hand.stage, HAND_IDLE);
    assert_int_equal(situation_token(&rig->now, stage_id(stage, "d4"))->carrier,
                     stage_id(stage, "wagon"));
    rig_free(rig);
}

TEST(a_shot_aimed_at_a_rider_is_aimed_at_his_vehicle)
{
    Rig *rig = rig_new(arrange_last_wound(""));
    const Vec shooter = seat_inches(rig, "a4");
    const Vec seat = seat_inches(rig, "d3");
    rig_click(rig, shooter.x, shooter.y);
    rig_move(rig, seat.x, seat.y);
    assert_int_equal(rig->control.hand.aim.over, stage_id(rig->stage, "wagon"));
    assert_true(rig->control.hand.preview.legal);
    assert_int_equal(rig->played, 0);
    rig_free(rig);
}

TEST(the_ruler_and_its_rings_start_at_the_edge_of_the_rectangle)
{
    Rig *rig = wagon();
    const Vec seat = seat_inches(rig, "d3");
    const Shape base = state_base(stage_state(rig->stage), stage_id(rig->stage, "wagon"));
    rig->ctrl = true;
    rig_drag(rig, seat.x, seat.y, 20, 24);
    assert_true(fabs(tape_length(&rig->now.view, rig->control.ruler.tape) -
                     (inches(10) - millimetres(50))) < 2);
    rig_command(rig, COMMAND_RINGS);
    Marks *marks = &rig->control.hand.shade;
    ruler_marks(&rig->control.ruler, &rig->now.view, NO_PIECE, marks);
    const Mark *ring = &marks->marks[2];
    assert_int_equal(ring->kind, MARK_OUTLINE);
    for (int i = 0; i < ring->point_count; i++) {
        assert_true(fabs(shape_distance(&base, vec_of(marks->points[ring->first_point + i])) -
                         inches(6)) < 2);
    }
    rig_free(rig);
}

TEST(a_drag_off_the_table_may_overshoot_the_board)
{
    Stage *stage = arrange_wagon("");
    arrange_wagon_at(stage, 24, 44, 180);
    arrange_relic_on(stage, "wagon");
    Rig *rig = rig_new(stage);
    assert_false(rect_contains(rig->control.camera.viewport, rig_pixel(rig, 24, 53)));
    rig_drag(rig, 24, 45.5, 24, 53);
    assert_int_equal(rig->control.hand.stage, HAND_CONFIRMING);
    rig_command(rig, COMMAND_CONFIRM);
    assert_false(stage_on_table(stage, "wagon"));
    assert_null(situation_token(&rig->now, stage_id(stage, "d2")));
    rig_free(rig);
}

TEST(a_vehicle_that_arrives_shows_its_handle_at_once)
{
    Stage *stage = arrange_apart("", ROBBERS, BEARERS);
    arrange_next_turn(stage, "");
    arrange_next_turn(stage, "");
    arrange_next_turn(stage, "6 4");
    Rig *rig = rig_new(stage);
    drag_knob(rig, 12, 34);
    assert_in_range(stage_heading(stage, "wagon"), EAST + 40, EAST + 50);
    rig_free(rig);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_drop_waits_and_the_knob_changes_only_the_heading),
        cmocka_unit_test(the_ghost_can_be_dragged_again_and_keeps_its_turn),
        cmocka_unit_test(keys_turn_no_further_than_the_rules_allow_and_come_straight_back),
        cmocka_unit_test(cancel_forgets_the_move_and_the_turn),
        cmocka_unit_test(a_turn_on_the_spot_waits_for_confirm),
        cmocka_unit_test(the_base_is_hit_as_a_rectangle_and_its_riders_on_their_seats),
        cmocka_unit_test(a_rider_is_dragged_off_and_a_warrior_is_dropped_aboard),
        cmocka_unit_test(a_shot_aimed_at_a_rider_is_aimed_at_his_vehicle),
        cmocka_unit_test(the_ruler_and_its_rings_start_at_the_edge_of_the_rectangle),
        cmocka_unit_test(a_drag_off_the_table_may_overshoot_the_board),
        cmocka_unit_test(a_vehicle_that_arrives_shows_its_handle_at_once),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
