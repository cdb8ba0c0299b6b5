/* The bar under the board, which says what the pointer will do, and where it is. */
#include "ui/editor/workbench.h"

#include "base/text.h"
#include "input/drafting/laying.h"

typedef struct {
    char title[LINE_SIZE];
    const char *hint;
} Advice;

static Advice advise_laying(const Drafting *drafting, const Setup *setup)
{
    const Implement *implement = &drafting->implement;
    const bool is_ware = implement->kind == IMPLEMENT_WARE;
    Advice advice = {.hint = "Q and E turn it. With Shift held, it stays in hand for another."};
    if (implement->kind == IMPLEMENT_PIECE) {
        TEXT_FORMAT(advice.title, "Click where %s stands.", setup->pieces[implement->piece].name);
        advice.hint = "Q and E turn it. The next one then comes to hand.";
    } else if (is_ware && feature_joins_levels(drafting->in_hand.features)) {
        TEXT_COPY(advice.title, "Click its foot, and then a spot on an upper floor.");
        advice.hint = "It takes its heights from the floors under its ends.";
    } else if (laying_by_points(drafting)) {
        TEXT_COPY(advice.title, laying_has_corners(drafting)
                                    ? "Click each corner."
                                    : "Click point by point, or drag a straight line.");
        advice.hint =
            "Click the last point again, or press Enter, to finish. Backspace takes one back.";
    } else if (!is_ware && implement->note == NOTE_LABEL) {
        advice = (Advice){"Click where the label goes.", "Then type its words."};
    } else {
        TEXT_COPY(advice.title, "Click to put it down, or drag out its size.");
    }
    return advice;
}

static Advice advise(const Drafting *drafting, Setup *setup)
{
    const Shape *shape = selection_shape(&drafting->selection, setup);
    const int count = selection_count(&drafting->selection);
    if (drafting->implement.kind) {
        return advise_laying(drafting, setup);
    }
    if (drafting->boxing) {
        return (Advice){"Drag a box round several things, or click them.", ""};
    }
    if (shape && shape->count > 1 && (drafting->reshaping || !shape->closed)) {
        return (Advice){"Drag it, or any of its points.",
                        "Drag a small dot to add a point. Click a point and Delete to remove it."};
    }
    if (count) {
        return (Advice){"Drag to move it. The handles stretch and turn it.",
                        count > 1 && !piece_set_count(&drafting->selection.pieces)
                            ? "Click one part of it to pick out that part."
                            : ""};
    }
    return setup->table.feature_count
               ? (Advice){"Pick something on the left, or click what is on the table.",
                          "The wheel zooms, and dragging bare ground pans."}
               : (Advice){"Pick some terrain on the left.",
                          "Or have it generated, on the Table tab."};
}

static void draw_readout(Gui *gui, const Drafting *drafting, Unit unit, Rect *row)
{
    const Point at =
        drafting_snapped(drafting, camera_to_table(&drafting->camera, drafting->pointer));
    char line[NAME_SIZE];
    TEXT_FORMAT(line, "%s, %s", length_label(at.x, unit).text, length_label(at.y, unit).text);
    const Rect room = cut_right(row, unit == UNIT_CM ? 130 : 90);
    if (box_contains(table_box(&draft_setup(drafting->draft)->table), at) &&
        rect_contains(drafting->camera.viewport, drafting->pointer)) {
        gui_text(gui, room, pen_right(gui, TYPE_SMALL, INK_DIM), line);
    }
}

void advice_draw(Gui *gui, Editor *editor, Rect bar)
{
    Drafting *drafting = &editor->drafting;
    Setup *setup = editor_setup(editor);
    gui_fill(gui, bar, 0, gui_ink(gui, INK_CARD));
    Rect row = centred(inset(bar, PAD, 0), bar.width, BUTTON_HEIGHT);
    if (drafting->implement.kind) {
        editor_button(gui, editor, cut_right(&row, BUTTON_HEIGHT), EDIT_CANCEL, NULL);
        cut_right(&row, 6);
    }
    if (drafting->trail.count) {
        editor_button(gui, editor, cut_right(&row, 108), EDIT_FINISH, "Finish");
        editor_button(gui, editor, cut_right(&row, BUTTON_HEIGHT + 6), EDIT_DELETE, NULL);
    } else if (laying_has_corners(drafting)) {
        drafting->by_corners ^= gui_button_right(gui, &row,
                                                 (Button){"by-corners", "By corners", "reshape",
                                                          "Draw its outline corner by corner",
                                                          .on = drafting->by_corners});
    }
    draw_readout(gui, drafting, setup->table.unit, &row);
    const Advice advice = advise(drafting, setup);
    if (drafting->problem.code) {
        gui_lines(gui, &row, pen(gui, TYPE_STRONG, INK_BAD), drafting->problem.message, 2);
        return;
    }
    gui_text(gui, cut_top(&row, 22), pen(gui, TYPE_STRONG, INK_TEXT), advice.title);
    gui_text(gui, row, pen(gui, TYPE_SMALL, INK_DIM), advice.hint);
}
