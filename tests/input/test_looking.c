/* Hit areas, the camera, the ruler and trays. */
#include "input/rig.h"

#include <string.h>

#include "input/hit.h"
#include "input/tray_pick.h"

TEST(a_small_base_is_hit_across_24_pixels)
{
    Rig *rig = rig_skirmish("");
    const Camera *camera = &rig->control.camera;
    const Vec centre = rig_pixel(rig, 10, 10);
    assert_true(BASE * camera->zoom < 12);
    assert_int_equal(hit_piece(&rig->now, camera, vec_add(centre, (Vec){11.9, 0}), NO_PIECE),
                     stage_id(rig->stage, "a1"));
    assert_int_equal(hit_piece(&rig->now, camera, vec_add(centre, (Vec){12.1, 0}), NO_PIECE),
                     NO_PIECE);
    rig_free(rig);
}

TEST(the_wheel_zooms_about_the_pointer_and_empty_ground_pans)
{
    Rig *rig = rig_skirmish("");
    const Camera fitted = rig->control.camera;
    const Vec spot = rig_pixel(rig, 20, 20);
    control_pointer(&rig->control, (Pointer){.kind = POINTER_WHEEL, .at = spot, .wheel = 3});
    assert_true(rig->control.camera.zoom > 1.5 * fitted.zoom);
    assert_true(vec_length(vec_sub(rig_pixel(rig, 20, 20), spot)) < 1);

    rig_click(rig, 10, 14);
    const Vec goal = rig_pixel(rig, 24, 22);
    rig_drag(rig, 20, 20, 24, 22);
    assert_true(vec_length(vec_sub(rig_pixel(rig, 20, 20), goal)) < 1);
    assert_int_equal(rig->played, 0);
    rig_command(rig, COMMAND_FIT);
    assert_true(camera_equal(&rig->control.camera, &fitted));
    rig_free(rig);
}

TEST(a_question_about_pieces_out_of_view_shows_the_whole_table)
{
    Rig *rig = rig_skirmish("");
    control_pointer(&rig->control,
                    (Pointer){.kind = POINTER_WHEEL, .at = rig_pixel(rig, 10, 12), .wheel = 6});
    control_refresh(&rig->control);
    assert_false(rig->control.whole_table);
    for (int i = 0; i < 8 && rig->now.prompt.side == SIDE_FIRST; i++) {
        rig_command(rig, COMMAND_CONFIRM);
    }
    assert_false(rig->control.whole_table); /* d1 is in view */
    camera_centre_on(&rig->control.camera, &rig->stage->setup->table, rig_point(40, 6));
    control_refresh(&rig->control);
    assert_true(rig->control.whole_table);
    rig_free(rig);
}

static int count_marks(Rig *rig, MarkKind kind, const char *text)
{
    Marks *marks = &rig->stage->preview.marks;
    int count = 0;
    marks_clear(marks);
    ruler_marks(&rig->control.ruler, &rig->now.view, rig->control.hand.piece, marks);
    for (int i = 0; i < marks->count; i++) {
        count += marks->marks[i].kind == kind && strstr(marks->marks[i].text, text);
    }
    return count;
}

TEST(the_ruler_snaps_to_base_edges_tells_sight_and_pins)
{
    Rig *rig = rig_skirmish("{'kind': 'house', 'at': [13, 14], 'size': [2, 3]}");
    rig->ctrl = true;
    rig_drag(rig, 10.2, 10.2, 15.8, 10.3);
    rig->ctrl = false;
    assert_true(fabs(tape_length(&rig->now.view, rig->control.ruler.tape) - (inches(6) - BASE)) <
                1);
    assert_int_equal(count_marks(rig, MARK_LABEL, "clear sight"), 1);
    rig_command(rig, COMMAND_PIN);

    rig_command(rig, COMMAND_RULER);
    rig_click(rig, 10, 14);
    rig_click(rig, 18, 14);
    rig_move(rig, 10, 20);
    assert_int_equal(count_marks(rig, MARK_LABEL, "no sight"), 1);
    assert_int_equal(count_marks(rig, MARK_PATH, ""), 2);
    rig_command(rig, COMMAND_RINGS);
    assert_int_equal(count_marks(rig, MARK_RING, ""), 4);
    rig_command(rig, COMMAND_CANCEL);
    rig_command(rig, COMMAND_PIN);
    assert_int_equal(count_marks(rig, MARK_PATH, ""), 0);
    assert_int_equal(rig->played, 0);
    rig_free(rig);
}

TEST(the_ruler_never_reads_a_hair_over_a_range_as_that_range)
{
    Rig *rig = rig_skirmish("");
    Ruler *ruler = &rig->control.ruler;
    *ruler = (Ruler){.out = true, .tape = {{.at = rig_point(20, 30)}, {.at = rig_point(32, 30)}}};
    assert_int_equal(count_marks(rig, MARK_LABEL, "12\""), 1);
    ruler->tape.to.at.x++;
    assert_int_equal(count_marks(rig, MARK_LABEL, "12.1\""), 1);
    rig_free(rig);
}

TEST(two_clicks_on_a_tray_swap_or_assign_and_locked_slots_do_neither)
{
    Tray tray = {.use = TRAY_SWAP, .verb = "swap", .row_count = 2};
    TrayRow *rows = tray.rows;
    rows[0] = (TrayRow){
        .key = 1, .slot_count = 2, .slots = {{.value = 7, .key = 3}, {.key = 4, .locked = true}}};
    rows[1] = (TrayRow){.key = 2, .slot_count = 1, .slots = {{.value = 8, .key = 5}}};
    TrayPick pick = {0};
    Action action;
    assert_false(tray_pick(&pick, &tray, &rows[0], &rows[0].slots[1], &action));
    assert_false(tray_pick(&pick, &tray, &rows[0], &rows[0].slots[0], &action));
    assert_true(tray_pick(&pick, &tray, &rows[1], &rows[1].slots[0], &action));
    assert_true(action_is(&action, "swap") && action.numbers[0] == 3 && action.numbers[1] == 5);

    tray.use = TRAY_ASSIGN;
    assert_false(tray_pick(&pick, &tray, &rows[0], &rows[0].slots[0], &action));
    assert_true(tray_pick(&pick, &tray, &rows[1], NULL, &action));
    assert_true(action.pieces[0] == 7 && action.numbers[0] == 2);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_small_base_is_hit_across_24_pixels),
        cmocka_unit_test(the_wheel_zooms_about_the_pointer_and_empty_ground_pans),
        cmocka_unit_test(a_question_about_pieces_out_of_view_shows_the_whole_table),
        cmocka_unit_test(the_ruler_snaps_to_base_edges_tells_sight_and_pins),
        cmocka_unit_test(the_ruler_never_reads_a_hair_over_a_range_as_that_range),
        cmocka_unit_test(two_clicks_on_a_tray_swap_or_assign_and_locked_slots_do_neither),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
