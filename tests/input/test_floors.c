#include "input/rig.h"

#include <string.h>

/* A floor 3" up from 8,8 to 16,16, with a ladder to it from the east, and a smaller one 6" up. */
static const char TOWER[] =
    "{'kind': 'floor', 'at': [12, 12], 'size': [8, 8], 'height': 3},"
    "{'kind': 'ladder', 'line': [[17, 14], [15, 14]], 'width': 0.6, 'height': 3},"
    "{'kind': 'floor', 'at': [9.5, 9.5], 'size': [3, 3], 'height': 6}";

/* a1 stands beneath the floor at 14,12, a2 on it straight above him, and a3 outside at 18,14. */
static Rig *tower(void)
{
    Stage *stage = stage_battle(TOWER, "sword; sword; sword", "sword");
    stage_put(stage, "a1", 14, 12);
    stage_put(stage, "a2", 14, 12);
    stage_put(stage, "a3", 18, 14);
    stage_put(stage, "d1", 44, 44);
    stage->game.pieces[stage_id(stage, "a2")].pose.level = inches(3);
    stage_start(stage, "");
    return rig_new(stage);
}

static Length level_of(const Rig *rig, const char *key)
{
    return state_level(stage_state(rig->stage), stage_id(rig->stage, key));
}

TEST(the_aim_is_on_the_surface_that_is_seen_and_the_keys_change_that_in_mid_drag)
{
    Rig *rig = tower();
    const Aim *aim = &rig->control.hand.aim;
    rig_send(rig, POINTER_PRESS, BUTTON_LEFT, 18, 14);
    rig_move(rig, 18, 10);
    assert_int_equal(aim->level, 0);
    rig_move(rig, 10, 10);
    assert_false(control_can(&rig->control, COMMAND_FLOOR_UP));
    for (int level = 6; level >= 0; level -= 3) {
        assert_int_equal(aim->level, inches(level));
        assert_int_equal(control_can(&rig->control, COMMAND_FLOOR_DOWN), level > 0);
        rig_command(rig, COMMAND_FLOOR_DOWN);
    }
    rig_command(rig, COMMAND_FIT);
    rig_command(rig, COMMAND_FLOOR_UP);
    assert_int_equal(aim->level, inches(3));
    rig_command(rig, COMMAND_WAYPOINT);
    assert_int_equal(aim->waypoint_levels[0], hand_ghost(&rig->control.hand).level);
    rig_free(rig);
}

TEST(a_drop_on_a_floor_goes_up_the_ladder)
{
    Rig *rig = tower();
    rig_drag(rig, 18, 14, 14.5, 14);
    assert_true(rig_stands_at(rig, "a3", 14.5, 14));
    assert_int_equal(level_of(rig, "a3"), inches(3));
    rig_free(rig);
}

TEST(a_second_click_takes_the_piece_beneath_and_it_walks_about_there)
{
    Rig *rig = tower();
    rig_click(rig, 14, 12);
    assert_int_equal(rig->control.hand.piece, stage_id(rig->stage, "a2"));
    rig_click(rig, 14, 12);
    assert_int_equal(rig->control.hand.piece, stage_id(rig->stage, "a1"));
    assert_int_equal(rig->control.camera.ceiling, 0);
    rig_drag(rig, 14, 12, 11, 12);
    assert_true(rig_stands_at(rig, "a1", 11, 12));
    assert_int_equal(level_of(rig, "a1"), 0);
    assert_int_equal(rig->control.camera.ceiling, LENGTH_LIMIT);
    rig_free(rig);
}

TEST(the_floors_come_back_once_a_piece_from_beneath_is_in_the_open)
{
    Rig *rig = tower();
    const Aim *aim = &rig->control.hand.aim;
    rig_click(rig, 14, 12);
    rig_click(rig, 14, 12);
    rig_send(rig, POINTER_PRESS, BUTTON_LEFT, 14, 12);
    rig_move(rig, 15, 14);
    assert_int_equal(aim->level, 0);
    rig_move(rig, 16.8, 14);
    rig_move(rig, 15, 14);
    assert_int_equal(aim->level, inches(3));
    rig_free(rig);
}

TEST(the_chosen_floor_is_picked_first_and_a_piece_above_it_is_shown_while_held)
{
    Rig *rig = tower();
    control_choose_floor(&rig->control, 0);
    rig_move(rig, 14, 12);
    assert_int_equal(rig->control.hovered, stage_id(rig->stage, "a1"));
    control_press_piece(&rig->control, stage_id(rig->stage, "a2"), (Vec){0, 0});
    assert_int_equal(rig->control.camera.ceiling, inches(3));
    rig_command(rig, COMMAND_CANCEL);
    assert_int_equal(rig->control.camera.ceiling, 0);
    rig_free(rig);
}

TEST(a_friend_beneath_does_not_draw_the_aim_off_the_floor)
{
    Rig *rig = tower();
    rig_send(rig, POINTER_PRESS, BUTTON_LEFT, 14, 12);
    rig_move(rig, 12, 12);
    rig_move(rig, 14.2, 12);
    assert_int_equal(rig->control.hand.aim.over, NO_PIECE);
    assert_int_equal(rig->control.hand.aim.level, inches(3));
    rig_free(rig);
}

TEST(the_ruler_measures_up_as_well_as_along)
{
    Rig *rig = tower();
    rig->ctrl = true;
    rig_drag(rig, 19, 9, 15, 9);
    assert_true(fabs(tape_length(&rig->now.view, rig->control.ruler.tape) - inches(5)) < 2);
    Marks *marks = &rig->control.hand.shade;
    ruler_marks(&rig->control.ruler, &rig->now.view, NO_PIECE, marks);
    assert_non_null(strstr(marks->marks[marks->count - 1].text, "(3\" up)"));
    rig_free(rig);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(
            the_aim_is_on_the_surface_that_is_seen_and_the_keys_change_that_in_mid_drag),
        cmocka_unit_test(a_drop_on_a_floor_goes_up_the_ladder),
        cmocka_unit_test(a_second_click_takes_the_piece_beneath_and_it_walks_about_there),
        cmocka_unit_test(the_floors_come_back_once_a_piece_from_beneath_is_in_the_open),
        cmocka_unit_test(the_chosen_floor_is_picked_first_and_a_piece_above_it_is_shown_while_held),
        cmocka_unit_test(a_friend_beneath_does_not_draw_the_aim_off_the_floor),
        cmocka_unit_test(the_ruler_measures_up_as_well_as_along),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
