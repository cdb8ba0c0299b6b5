#include "input/rig.h"

#include <string.h>

/* With the enemy out of reach, no move forfeits a charge. */
static Rig *open_field(const char *terrain)
{
    Stage *stage = stage_battle(terrain, "sword; sword; sword", "sword");
    stage_put(stage, "a1", 10, 10);
    stage_put(stage, "a2", 10, 14);
    stage_put(stage, "a3", 10, 18);
    stage_put(stage, "d1", 44, 44);
    stage_start(stage, "");
    return rig_new(stage);
}

TEST(a_drag_keeps_its_grip_and_two_clicks_do_the_same)
{
    Rig *rig = open_field("");
    rig_drag(rig, 10.3, 10, 13.3, 10);
    assert_true(rig_stands_at(rig, "a1", 13, 10));
    rig_click(rig, 10, 14);
    assert_int_equal(rig->played, 1);
    rig_click(rig, 13, 14);
    assert_true(rig_stands_at(rig, "a2", 13, 14));
    rig_click(rig, 14, 17);
    assert_int_equal(rig->played, 2);
    rig_free(rig);
}

TEST(a_drop_out_of_reach_plays_the_ghost_and_says_why_it_stopped)
{
    Rig *rig = open_field("");
    rig_click(rig, 10, 10);
    rig_move(rig, 30, 10);
    const Preview *preview = &rig->control.hand.preview;
    assert_true(preview->legal);
    assert_int_equal(preview->problem.code, ERR_REFUSED);
    rig_click(rig, 30, 10);
    assert_true(rig_stands_at(rig, "a1", 18, 10));
    rig_free(rig);
}

TEST(escape_and_right_click_cancel_and_a_drop_on_a_panel_plays_nothing)
{
    Rig *rig = open_field("");
    for (int way = 0; way < 2; way++) {
        rig_send(rig, POINTER_PRESS, BUTTON_LEFT, 10, 10);
        rig_move(rig, 13, 10);
        if (way) {
            rig_send(rig, POINTER_PRESS, BUTTON_RIGHT, 13, 10);
            rig_send(rig, POINTER_RELEASE, BUTTON_RIGHT, 13, 10);
        } else {
            rig_command(rig, COMMAND_CANCEL);
        }
        rig_send(rig, POINTER_RELEASE, BUTTON_LEFT, 13, 10);
        assert_int_equal(rig->control.hand.piece, NO_PIECE);
    }
    rig_drag(rig, 10, 10, -40, 10);
    assert_int_equal(rig->played, 0);
    rig_free(rig);
}

TEST(waypoints_bend_the_path_and_can_be_taken_back)
{
    Rig *rig = open_field("");
    rig_click(rig, 10, 10);
    rig_move(rig, 10, 8);
    rig_command(rig, COMMAND_WAYPOINT);
    rig_move(rig, 8, 8);
    rig_command(rig, COMMAND_WAYPOINT);
    rig_command(rig, COMMAND_WAYPOINT_BACK);
    rig_command(rig, COMMAND_WAYPOINT_BY_CLICK);
    rig_click(rig, 12, 8);
    assert_int_equal(rig->played, 0);
    rig_click(rig, 12, 10);
    assert_int_equal(rig->last.point_count, 3);
    assert_true(point_equal(rig->last.points[0], rig_point(10, 8)));
    assert_true(point_equal(rig->last.points[1], rig_point(12, 8)));
    rig_free(rig);
}

TEST(nudges_add_up_to_one_move_that_waits_for_confirm)
{
    Rig *rig = open_field("");
    rig_command(rig, COMMAND_NEXT_PIECE);
    rig_command(rig, COMMAND_NEXT_PIECE);
    rig_command(rig, COMMAND_NUDGE_EAST);
    rig_command(rig, COMMAND_NUDGE_EAST);
    rig_command(rig, COMMAND_NUDGE_NORTH);
    rig_move(rig, 30, 30);
    assert_int_equal(rig->played, 0);
    rig_command(rig, COMMAND_CONFIRM);
    assert_true(rig_stands_at(rig, "a2", 10.2, 13.9));
    rig_free(rig);
}

TEST(a_key_or_the_handle_turns_a_piece)
{
    /* Only a stupid warrior's facing matters. */
    Stage *stage = stage_battle("", "sword +stupidity", "sword");
    stage_put(stage, "a1", 10, 10);
    stage_put(stage, "d1", 44, 44);
    stage_start(stage, "1 1");
    Rig *rig = rig_new(stage);
    const Pose *pose = &rig->stage->game.pieces[stage_id(rig->stage, "a1")].pose;
    const Angle before = pose->heading;
    rig_click(rig, 10, 10);
    rig_command(rig, COMMAND_TURN_RIGHT);
    assert_int_equal(pose->heading, (before + 15 * ANGLE_DEGREE) % ANGLE_FULL_TURN);
    Knob knob;
    assert_true(control_knob(&rig->control, &knob));
    control_pointer(&rig->control, (Pointer){.kind = POINTER_PRESS, .at = knob.at});
    rig_send(rig, POINTER_RELEASE, BUTTON_LEFT, 2, 10);
    assert_int_equal(pose->heading, 270 * ANGLE_DEGREE);
    assert_true(rig_stands_at(rig, "a1", 10, 10));
    rig_free(rig);
}

TEST(several_pieces_move_as_one_action_each_the_foremost_first)
{
    Rig *rig = open_field("");
    rig->shift = true;
    rig_drag(rig, 7, 7, 13, 16);
    rig_click(rig, 10, 18);
    rig->shift = false;
    rig_drag(rig, 10, 18, 10, 22);
    assert_int_equal(rig->played, 3);
    assert_true(rig_stands_at(rig, "a1", 10, 14));
    assert_true(rig_stands_at(rig, "a2", 10, 18));
    assert_true(rig_stands_at(rig, "a3", 10, 22));
    rig_free(rig);
}

TEST(a_follower_who_cannot_keep_up_is_named_before_the_drop)
{
    Rig *rig = open_field("{'kind': 'house', 'at': [16, 15], 'size': [6, 6]}");
    rig->shift = true;
    rig_click(rig, 10, 10);
    rig_click(rig, 10, 14);
    rig->shift = false;
    rig_drag(rig, 10, 10, 16, 10);
    assert_int_equal(rig->played, 0);
    assert_non_null(strstr(rig->control.hand.preview.warning, "cannot keep up"));
    rig_command(rig, COMMAND_CONFIRM);
    assert_int_equal(rig->played, 2);
    rig_free(rig);
}

TEST(shading_worked_out_on_hover_is_not_used_once_the_game_has_changed)
{
    Rig *rig = open_field("");
    Hand *hand = &rig->control.hand;
    Marks *fresh = &rig->stage->preview.marks;
    rig_command(rig, COMMAND_NEXT_PIECE);
    rig_command(rig, COMMAND_NUDGE_SOUTH);
    rig_move(rig, 10, 14);
    rig_command(rig, COMMAND_CONFIRM);
    rig_click(rig, 10, 14);
    marks_clear(fresh);
    view_shade(&rig->now.view, &hand->offer, fresh);
    assert_true(fresh->point_count > 0);
    assert_int_equal(hand->shade.point_count, fresh->point_count);
    assert_memory_equal(hand->shade.points, fresh->points,
                        sizeof(Point) * (size_t)fresh->point_count);
    rig_free(rig);
}

TEST(a_move_that_forfeits_the_charges_waits_for_confirm)
{
    Rig *rig = rig_skirmish("");
    rig_drag(rig, 10, 14, 8, 14);
    assert_int_equal(rig->control.hand.stage, HAND_CONFIRMING);
    assert_true(rig->control.hand.preview.warning[0]);
    rig_move(rig, 10, 17);
    assert_int_equal(rig->played, 0);
    rig_command(rig, COMMAND_CONFIRM);
    assert_true(rig_stands_at(rig, "a2", 8, 14));
    rig_free(rig);
}

/* Presses the main button, and confirms it, until that step is asked. */
static void pass_until(Rig *rig, const char *step)
{
    for (int i = 0; i < 8 && strcmp(rig->now.prompt.step, step) != 0; i++) {
        rig_command(rig, COMMAND_CONFIRM);
    }
    assert_string_equal(rig->now.prompt.step, step);
}

TEST(a_drop_on_an_enemy_charges_and_one_click_fights)
{
    Rig *rig = rig_skirmish("");
    rig_drag(rig, 10, 10, 16, 10);
    if (!rig->played) {
        rig_command(rig, COMMAND_CONFIRM);
    }
    assert_string_equal(rig->last.verb, "charge");
    pass_until(rig, "combat");
    const int played = rig->played;
    rig_drag(rig, 16, 10, 20, 20); /* a drag is no click */
    assert_int_equal(rig->played, played);
    rig_click(rig, 16, 10); /* either side's fighter will do */
    assert_string_equal(rig->last.verb, "fight");
    rig_free(rig);
}

TEST(a_click_shoots_a_marked_target_and_another_enemy_gives_the_refusal)
{
    Rig *rig = rig_skirmish("");
    pass_until(rig, "shooting");
    const int played = rig->played;
    const Hand *hand = &rig->control.hand;
    rig_command(rig, COMMAND_MAIN_BUTTON);
    assert_int_equal(hand->stage, HAND_CONFIRMING); /* the shot is unused */
    rig_command(rig, COMMAND_CANCEL);
    rig_click(rig, 10, 10);
    rig_click(rig, 44, 44);
    assert_int_equal(rig->played, played);
    assert_true(hand->refusal.rule[0]);
    rig_move(rig, 16, 10);
    assert_true(hand->aimed && hand->preview.legal);
    rig_click(rig, 16, 10);
    assert_string_equal(rig->last.verb, "shoot");
    rig_free(rig);
}

TEST(nothing_can_be_done_while_the_prompt_is_withheld)
{
    Rig *rig = open_field("");
    situation_withhold(&rig->now);
    control_refresh(&rig->control);
    rig_drag(rig, 10, 10, 13, 10);
    rig_command(rig, COMMAND_CONFIRM);
    assert_int_equal(rig->played, 0);
    rig_free(rig);
}

/* Whatever the hand yields the judge must accept, which rig_settle asserts. */
TEST(random_input_yields_only_legal_actions)
{
    Rig *rig = rig_skirmish("{'kind': 'house', 'at': [13, 14], 'size': [2, 3]}");
    Random random = random_new(1, 0);
    for (int i = 0; i < 3000 && rig->now.prompt.side; i++) {
        const Point near = rig->stage->game.pieces[1 + random_below(&random, 4)].pose.at;
        const double spread = random_below(&random, 2) ? 0.3 : 5;
        rig->shift = random_below(&random, 12) == 0;
        if (random_below(&random, 6) == 0) {
            rig_command(rig, (Command)random_below(&random, COMMAND_COUNT));
        }
        rig_send(rig, (PointerKind)random_below(&random, 3),
                 random_below(&random, 10) ? BUTTON_LEFT : BUTTON_RIGHT,
                 (double)near.x / LENGTH_INCH + random_between(&random, -spread, spread),
                 (double)near.y / LENGTH_INCH + random_between(&random, -spread, spread));
    }
    assert_true(rig->played > 10);
    rig_free(rig);
}

TEST(taking_another_piece_says_that_the_waiting_move_was_not_played)
{
    Rig *rig = rig_skirmish("");
    rig_drag(rig, 10, 14, 8, 14);
    assert_int_equal(rig->control.hand.stage, HAND_CONFIRMING);
    rig_click(rig, 10, 10);
    assert_int_equal(rig->played, 0);
    assert_non_null(strstr(rig->control.hand.refusal.message, "not confirmed"));
    rig_free(rig);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_drag_keeps_its_grip_and_two_clicks_do_the_same),
        cmocka_unit_test(a_drop_out_of_reach_plays_the_ghost_and_says_why_it_stopped),
        cmocka_unit_test(escape_and_right_click_cancel_and_a_drop_on_a_panel_plays_nothing),
        cmocka_unit_test(waypoints_bend_the_path_and_can_be_taken_back),
        cmocka_unit_test(nudges_add_up_to_one_move_that_waits_for_confirm),
        cmocka_unit_test(a_key_or_the_handle_turns_a_piece),
        cmocka_unit_test(several_pieces_move_as_one_action_each_the_foremost_first),
        cmocka_unit_test(a_follower_who_cannot_keep_up_is_named_before_the_drop),
        cmocka_unit_test(shading_worked_out_on_hover_is_not_used_once_the_game_has_changed),
        cmocka_unit_test(a_move_that_forfeits_the_charges_waits_for_confirm),
        cmocka_unit_test(a_drop_on_an_enemy_charges_and_one_click_fights),
        cmocka_unit_test(a_click_shoots_a_marked_target_and_another_enemy_gives_the_refusal),
        cmocka_unit_test(nothing_can_be_done_while_the_prompt_is_withheld),
        cmocka_unit_test(random_input_yields_only_legal_actions),
        cmocka_unit_test(taking_another_piece_says_that_the_waiting_move_was_not_played),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
