/* The editor's gestures, with no window. */
#include "support/check.h"

#include <stdlib.h>
#include <string.h>

#include "input/drafting/laying.h"

static int open_board(void **fixture)
{
    static const Library LIBRARY = {.root = {SOURCE_ROOT}};
    Drafting *drafting = calloc(1, sizeof *drafting);
    drafting_begin(drafting,
                   draft_open(&LIBRARY, SOURCE_ROOT "/scenarios/plain/mordheim.json", NULL));
    drafting_set_viewport(drafting, (Rect){0, 0, 1200, 1200}, 1);
    *fixture = drafting;
    return 0;
}

static int close_board(void **fixture)
{
    draft_free(((Drafting *)*fixture)->draft);
    free(*fixture);
    return 0;
}

static Vec pixel(const Drafting *drafting, double x, double y)
{
    return camera_to_pixel(&drafting->camera, (Vec){x * LENGTH_INCH, y * LENGTH_INCH});
}

static void drag_pixels(Drafting *drafting, Vec from, Vec to)
{
    drafting_pointer(drafting, (Pointer){POINTER_PRESS, .at = from});
    drafting_pointer(drafting, (Pointer){POINTER_MOVE, .at = to});
    drafting_pointer(drafting, (Pointer){POINTER_RELEASE, .at = to});
}

static void drag(Drafting *drafting, double x, double y, double to_x, double to_y)
{
    drag_pixels(drafting, pixel(drafting, x, y), pixel(drafting, to_x, to_y));
}

static void click(Drafting *drafting, double x, double y)
{
    drag(drafting, x, y, x, y);
}

static void take(Drafting *drafting, Ware ware)
{
    laying_take_up(drafting, (Implement){IMPLEMENT_WARE, .ware = ware});
}

static const Table *table_of(const Drafting *drafting)
{
    return &draft_setup(drafting->draft)->table;
}

static void assert_bounds(const Drafting *drafting, int west, int north, int east, int south)
{
    const Box wanted = {{inches(west), inches(north)}, {inches(east), inches(south)}};
    assert_memory_equal(&table_of(drafting)->features[0].shape.bounds, &wanted, sizeof wanted);
}

static void a_house_is_put_down_moved_stretched_turned_copied_and_deleted(void **fixture)
{
    Drafting *drafting = *fixture;
    take(drafting, WARE_HOUSE);
    click(drafting, 20.1, 19.9);
    assert_bounds(drafting, 17, 18, 23, 22);
    drag(drafting, 20, 20, 25.1, 21.9);
    assert_bounds(drafting, 22, 20, 28, 24);
    const Vec corner =
        grips_of(&drafting->selection, draft_setup(drafting->draft), &drafting->camera, false)
            .grips[2]
            .pixel;
    drag_pixels(drafting, corner,
                vec_add(corner, vec_sub(pixel(drafting, 2.1, 0), pixel(drafting, 0, 0))));
    assert_bounds(drafting, 22, 20, 30, 24);
    for (int i = 0; i < 6; i++) {
        drafting_edit(drafting, EDIT_TURN_RIGHT);
    }
    assert_near(table_of(drafting)->features[0].shape.bounds.min.y, inches(18), 3);
    drafting_edit(drafting, EDIT_DUPLICATE);
    assert_int_equal(table_of(drafting)->feature_count, 2);
    drafting_edit(drafting, EDIT_DELETE);
    assert_int_equal(table_of(drafting)->feature_count, 1);
}

static void a_building_moves_whole_and_a_second_click_picks_out_a_part(void **fixture)
{
    Drafting *drafting = *fixture;
    take(drafting, WARE_TOWER);
    click(drafting, 20, 20);
    drafting_edit(drafting, EDIT_CANCEL);
    drag(drafting, 18.5, 21.5, 28.5, 21.5);
    assert_int_equal(selection_count(&drafting->selection), table_of(drafting)->feature_count);
    assert_null(terms_find(draft_terms(drafting->draft), TERM_BROKEN));
    click(drafting, 28.5, 21.5);
    assert_int_equal(selection_feature(&drafting->selection, draft_setup(drafting->draft))->kind,
                     TERRAIN_FLOOR);
}

static void a_ladder_takes_its_heights_from_the_floors_whichever_way_it_is_drawn(void **fixture)
{
    Drafting *drafting = *fixture;
    take(drafting, WARE_FLOOR);
    click(drafting, 20, 20);
    take(drafting, WARE_LADDER);
    drag(drafting, 21, 20, 24, 20);
    const Place head = feature_head(&table_of(drafting)->features[1]);
    assert_true(head.at.x == inches(21) && head.level == inches(3));
    assert_null(terms_find(draft_terms(drafting->draft), TERM_BROKEN));
}

static void an_outline_cannot_be_made_to_cross_itself_and_no_corner_is_lost(void **fixture)
{
    Drafting *drafting = *fixture;
    drafting->by_corners = true;
    take(drafting, WARE_WOOD);
    click(drafting, 10, 10);
    click(drafting, 20, 10);
    click(drafting, 20, 20);
    click(drafting, 14, 5);
    assert_non_null(strstr(drafting->problem.message, "cross itself"));
    assert_int_equal(drafting->trail.count, 3);
    click(drafting, 10, 20);
    click(drafting, 10, 10);
    assert_bounds(drafting, 10, 10, 20, 20);

    drafting_edit(drafting, EDIT_RESHAPE);
    drag(drafting, 10, 10, 25, 15);
    assert_non_null(strstr(drafting->problem.message, "cross itself"));
    assert_bounds(drafting, 10, 10, 20, 20);
    drag(drafting, 10, 10, 25, 20); /* folded back along a side */
    assert_bounds(drafting, 10, 10, 20, 20);
    drag(drafting, 20, 15, 25, 15);
    assert_int_equal(table_of(drafting)->features[0].shape.count, 5);
    drafting_edit(drafting, EDIT_DELETE);
    assert_bounds(drafting, 10, 10, 20, 20);
}

static void cancelling_a_drag_puts_the_thing_back(void **fixture)
{
    Drafting *drafting = *fixture;
    take(drafting, WARE_HOUSE);
    click(drafting, 20, 20);
    drafting_pointer(drafting, (Pointer){POINTER_PRESS, .at = pixel(drafting, 20, 20)});
    drafting_pointer(drafting, (Pointer){POINTER_MOVE, .at = pixel(drafting, 30, 20)});
    assert_bounds(drafting, 27, 18, 33, 22);
    drafting_edit(drafting, EDIT_CANCEL);
    assert_bounds(drafting, 17, 18, 23, 22);
}

#define ON_BOARD(name) cmocka_unit_test_setup_teardown(name, open_board, close_board)

int main(void)
{
    const struct CMUnitTest tests[] = {
        ON_BOARD(a_house_is_put_down_moved_stretched_turned_copied_and_deleted),
        ON_BOARD(a_building_moves_whole_and_a_second_click_picks_out_a_part),
        ON_BOARD(a_ladder_takes_its_heights_from_the_floors_whichever_way_it_is_drawn),
        ON_BOARD(an_outline_cannot_be_made_to_cross_itself_and_no_corner_is_lost),
        ON_BOARD(cancelling_a_drag_puts_the_thing_back),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
