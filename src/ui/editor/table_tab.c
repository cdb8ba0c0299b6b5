/* The table as a whole: generated terrain, size and ground. */
#include "ui/editor/workbench.h"

#include <inttypes.h>

#include "base/text.h"
#include "ui/screens/picker.h"

enum { ROW_HEIGHT = 36, SEEDS_OFFERED = 100000 };

static void generate(Shell *shell, Editor *editor)
{
    uint64_t seed = 0;
    if (!text_to_number(editor->seed, UINT64_MAX, &seed)) {
        Error err;
        error_set(&err, ERR_BAD_INPUT, "", "A seed is a whole number, such as 42, not \"%s\".",
                  editor->seed);
        shell_warn(shell, &err);
        return;
    }
    landscape_generate(editor_setup(editor), editor->landscape, seed);
    editor->drafting.selection = (Selection){0};
    editor_changed(editor, NULL);
}

static void draw_generator(Shell *shell, Editor *editor, Rect *flow)
{
    Gui *gui = &shell->gui;
    gui_caption(gui, flow, "GENERATE TERRAIN");
    const int theme = gui_choice(gui, flow, "landscape", LANDSCAPE_NAMES, LANDSCAPE_COUNT, 3,
                                 (int)editor->landscape);
    editor->landscape = theme < 0 ? editor->landscape : (Landscape)theme;
    Rect row = cut_top(flow, ROW_HEIGHT);
    cut_top(flow, 6);
    gui_text(gui, cut_left(&row, 50), pen(gui, TYPE_BODY, INK_TEXT), "Seed");
    const bool another = gui_button_right(
        gui, &row, (Button){"another", "Another", "dice", .tip = "Generate from a new seed"});
    gui_textbox(gui, &row, "seed", "", editor->seed, sizeof editor->seed);
    if (another) {
        TEXT_FORMAT(editor->seed, "%" PRIu64, match_fresh_seed() % SEEDS_OFFERED);
    }
    if (gui_button(gui, cut_top(flow, ROW_HEIGHT),
                   (Button){"generate", "Generate", .look = LOOK_MAIN}) ||
        another) {
        generate(shell, editor);
    }
    cut_top(flow, 4);
    gui_paragraph(gui, flow, pen(gui, TYPE_SMALL, INK_DIM),
                  "It replaces the terrain. Undo brings yours back.");
}

static void draw_size(Gui *gui, Editor *editor, Rect *flow)
{
    static const char *const SIZES[] = {"4' × 4'", "6' × 4'"};
    const Table *table = &editor_setup(editor)->table;
    const int usual = table->depth != inches(48)   ? -1
                      : table->width == inches(48) ? 0
                      : table->width == inches(72) ? 1
                                                   : -1;
    Point size = {table->width, table->depth};
    gui_caption(gui, flow, "SIZE");
    const int clicked =
        gui_choice(gui, flow, "size", SIZES, COUNT_OF(SIZES), COUNT_OF(SIZES), usual);
    size = clicked < 0 ? size : (Point){inches(clicked ? 72 : 48), inches(48)};
    LengthField field = {"table width",      "Width",
                         table->unit,        inches(24),
                         TABLE_LONGEST_SIDE, table->unit == UNIT_CM ? centimetres(10) : inches(6)};
    gui_length(gui, flow, field, &size.x);
    field.name = "table depth";
    field.label = "Depth";
    gui_length(gui, flow, field, &size.y);
    if (size.x != table->width || size.y != table->depth) {
        editor->pending.size = size;
    }
}

static bool use_picture(Shell *shell, void *editor, const char *path, Error *err)
{
    return editor_use_picture(shell, editor, path, err);
}

static void draw_ground(Shell *shell, Editor *editor, Rect *flow)
{
    Gui *gui = &shell->gui;
    Table *table = &editor_setup(editor)->table;
    gui_caption(gui, flow, "GROUND");
    const int chosen = table->picture[0] ? -1 : int_max(0, (int)table->ground - MATERIAL_GRASS);
    const int clicked =
        gui_choice(gui, flow, "ground", MATERIAL_NAMES + MATERIAL_GRASS, 3, 3, chosen);
    if (clicked >= 0) {
        table->ground = (Material)(MATERIAL_GRASS + clicked);
        table->picture[0] = '\0';
        editor_changed(editor, NULL);
    }
    if (gui_button(
            gui, cut_top(flow, ROW_HEIGHT),
            (Button){"ground picture",
                     table->picture[0] ? file_name(table->picture) : "A picture of your own…",
                     "image", .on = table->picture[0]})) {
        picker_open(
            shell,
            &(Errand){"A picture for the ground",
                      PHOTO_EXTENSIONS,
                      "PNG, JPEG or WebP. It is scaled to cover the table, and not stretched.",
                      2,
                      {USER_PICTURES, USER_HOME},
                      .accept = use_picture,
                      .context = editor});
    }
    cut_top(flow, 6);
    if (table->picture[0] && gui_switch(gui, inset(cut_top(flow, ROW_HEIGHT), 8, 0), "outlines",
                                        "Only outline the terrain", table->pictured_terrain)) {
        table->pictured_terrain ^= true;
        editor_changed(editor, NULL);
    }
}

void table_tab_draw(Shell *shell, Editor *editor, Rect *flow)
{
    draw_generator(shell, editor, flow);
    cut_top(flow, GAP);
    draw_size(&shell->gui, editor, flow);
    cut_top(flow, GAP);
    draw_ground(shell, editor, flow);
}
