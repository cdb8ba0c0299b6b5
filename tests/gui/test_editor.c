/* A table is built, saved, played and exported, in the real window. */
#include "gui/desk.h"

#include <stdlib.h>
#include <string.h>

static void click_table(Desk *desk, int x, int y)
{
    desk_click_at(desk, desk_pixel(desk, (Point){inches(x), inches(y)}));
}

static void type(Desk *desk, const char *letters)
{
    for (; *letters; letters++) {
        desk_key(desk, (char[]){*letters, '\0'});
    }
}

static void build(Desk *desk)
{
    desk_click(desk, "new-table");
    desk_click(desk, "blank mordheim");
    desk_click(desk, "Two storeys");
    click_table(desk, 14, 20);
    desk_click(desk, "House");
    click_table(desk, 30, 20);
    desk_hold(desk, desk_pixel(desk, (Point){inches(30), inches(20)}),
              desk_pixel(desk, (Point){inches(34), inches(26)}));
    desk_release(desk);
    desk_click(desk, "tab draw");
    desk_click(desk, "Label");
    click_table(desk, 24, 30);
    type(desk, "ford");
    desk_click(desk, "tab pieces");
    desk_click(desk, "piece a1");
    click_table(desk, 24, 16);
    desk_click(desk, "cancel");
    desk_click(desk, "tab story");
    desk_click(desk, "title");
    desk_key(desk, "ctrl+a");
    type(desk, "yard");
}

static char *export(Desk *desk, const char *name, size_t *size)
{
    desk_click(desk, "export-as");
    type(desk, name);
    desk_click(desk, "accept");
    char *bytes =
        file_read(file_path("%s/Pictures/%s.png", desk->home.text, name).text, size, NULL);
    assert_non_null(bytes);
    desk_click(desk, "close");
    return bytes;
}

static void a_table_is_built_saved_played_and_exported(void **fixture)
{
    Desk *desk = *fixture;
    desk_open(desk, (const char *[]){"--seed", "4", NULL});
    build(desk);
    desk_key(desk, "ctrl+s");
    desk_click(desk, "accept");
    desk_click(desk, "leave");

    const Library library = desk_library();
    desk->mirror = match_open(
        &library, file_path("%s/.local/share/sandtable/scenarios/yard.json", desk->home.text).text,
        4, NULL);
    assert_true(desk->mirror && match_quick_start(desk->mirror, NULL));
    const State state = match_state(desk->mirror);
    const Table *table = &state.setup->table;
    bool has_house = false;
    for (int i = 0; i < table->feature_count; i++) {
        has_house |= table->features[i].kind == TERRAIN_HOUSE &&
                     feature_covers(&table->features[i], (Point){inches(34), inches(26)});
    }
    assert_true(has_house);
    assert_int_equal(
        table_level_at(&state.setup->table, (Point){inches(12), inches(19)}, LENGTH_LIMIT),
        inches(3));
    assert_string_equal(state.setup->plan.notes[2].text, "ford");
    assert_true(point_equal(state_at(state, 1), (Point){inches(24), inches(16)}));

    desk_click(desk, "scenario yard");
    desk_click(desk, "quick-start");
    const Point from = state_at(
        state, setup_find_piece(state.setup, state.game->active == SIDE_FIRST ? "a1" : "d1"));
    desk_hold(desk, desk_pixel(desk, from),
              desk_pixel(desk, point_add(from, (Point){0, -inches(3)})));
    desk_release(desk);
    assert_true(desk_played(desk, "move"));

    /* The picture is the same whatever the window shows. */
    size_t sizes[2] = {0};
    char *pictures[2];
    for (int i = 0; i < 2; i++) {
        desk_click(desk, "export");
        desk_click(desk, "width 800");
        pictures[i] = export(desk, i ? "b" : "a", &sizes[i]);
        desk_click(desk, "zoom-in");
    }
    assert_int_equal(sizes[0], sizes[1]);
    assert_memory_equal(pictures[0], "\x89PNG", 4);
    assert_memory_equal(pictures[0], pictures[1], sizes[0]);
    free(pictures[0]);
    free(pictures[1]);
    desk_close(desk);
}

int main(void)
{
    const struct CMUnitTest tests[] = {DESK_TEST(a_table_is_built_saved_played_and_exported)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
