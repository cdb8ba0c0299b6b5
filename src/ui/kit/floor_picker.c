#include "ui/kit/floor_picker.h"

#include "base/text.h"
#include "render/rulers.h"

/* Narrow enough to stand beside a square table in the smallest window. */
enum { WIDTH = 64, ROW_HEIGHT = 32, TITLE_HEIGHT = 24, EDGE = 3 };

bool floor_picker_draw(Gui *gui, const Table *table, Length ceiling, Rect board, Length *chosen)
{
    bool clicked = false;
    Length levels[TABLE_MAX_LEVELS];
    const int count = table_levels(table, levels);
    if (count < 2) {
        return false;
    }
    board = inset(board, 0, RULER_BREADTH + 6);
    Rect box = cut_right(&board, WIDTH);
    box = cut_top(&box, TITLE_HEIGHT + count * ROW_HEIGHT + 2 * EDGE);
    gui_fill(gui, box, GUI_RADIUS + EDGE / 2.0, colour_alpha(gui_ink(gui, INK_PANEL), 0.96));
    Rect flow = inset(box, EDGE, EDGE);
    gui_text(gui, cut_top(&flow, TITLE_HEIGHT), pen_centre(gui, TYPE_CAPTION, INK_DIM), "SHOW");
    for (int i = count - 1; i >= 0; i--) {
        const bool shown = levels[i] <= ceiling;
        const bool topmost = shown && (i == count - 1 || levels[i + 1] > ceiling);
        const Rect row = cut_top(&flow, ROW_HEIGHT);
        char name[NAME_SIZE];
        char label[NAME_SIZE] = "Ground";
        TEXT_FORMAT(name, "floor %d", i);
        if (i > 0) {
            const Unit unit = table_shown_unit(table);
            TEXT_FORMAT(label, "%s%s", length_label(levels[i], unit).text,
                        unit == UNIT_INCH ? " up" : "");
        }
        if (gui_row(gui, row, name, topmost)) {
            *chosen = levels[i];
            clicked = true;
        }
        const Ink ink = shown ? INK_TEXT : INK_DIM;
        gui_text(gui, row, pen_centre(gui, TYPE_SMALL, topmost ? INK_ACTION : ink), label);
        gui_tip(gui, row,
                "Cut away the floors above, to see and move beneath them (PageUp, PageDown)");
    }
    gui->covered |= gui_hovers(gui, box);
    return clicked;
}
