#include "ui/forces/rows.h"

#include <ctype.h>

#include "base/text.h"

enum { LINE_HEIGHT = 36, ENTRY_HEIGHT = 54, OPTION_HEIGHT = 54, OPTION_COLUMNS = 3, SPACE = 6 };

typedef struct {
    Gui *gui;
    Rect *flow;
    const Form *form;
    const Setup *setup;
    Touch *touch;
} Sheaf;

static Word name_of(const FormRow *row)
{
    static const char *const PANES[PANE_COUNT] = {"force", "list", "entry"};
    Word name;
    TEXT_FORMAT(name.text, "%s %s", PANES[row->pane], row->key);
    if (row->kind == ROW_ENTRY) {
        TEXT_APPEND(name.text, "%d", row->number + 1);
    }
    return name;
}

static void touch_if(const Sheaf *sheaf, const FormRow *row, bool touched, int number)
{
    if (touched) {
        *sheaf->touch = (Touch){row, .number = number};
    }
}

/* How many rows of its kind there are from this one on. */
static int run_of(const Form *form, const FormRow *row)
{
    int count = 1;
    while (row + count < form->rows + form->count && row[count].kind == row->kind &&
           row[count].pane == row->pane) {
        count++;
    }
    return count;
}

static void draw_heading(const Sheaf *sheaf, const FormRow *row)
{
    Word capitals = text_capitalised(row->label);
    for (char *at = capitals.text; *at; at++) {
        *at = (char)toupper((unsigned char)*at);
    }
    cut_top(sheaf->flow, SPACE);
    gui_caption(sheaf->gui, sheaf->flow, capitals.text);
}

static void draw_entry(const Sheaf *sheaf, const FormRow *row)
{
    Gui *gui = sheaf->gui;
    Rect line = cut_top(sheaf->flow, ENTRY_HEIGHT);
    touch_if(
        sheaf, row,
        gui_row(gui, inset(line, 0, 1), name_of(row).text, row->number == sheaf->form->selected),
        0);
    line = inset(line, 8, 5);
    const Rect portrait = centred(cut_left(&line, 36), 36, 36);
    if (row->piece) {
        gui_piece(gui, portrait, &sheaf->setup->pieces[row->piece], NULL);
    }
    cut_left(&line, GAP);
    Rect top = cut_top(&line, 24);
    cut_right(&top, gui_text(gui, top, pen_right(gui, TYPE_BODY, INK_DIM), row->price) + GAP);
    gui_text(gui, top, (Pen){TYPE_STRONG, gui_tone(gui, row->tone), ALIGN_LEFT}, row->label);
    gui_text(gui, line, pen(gui, TYPE_SMALL, INK_DIM), row->text);
}

static void draw_text(const Sheaf *sheaf, const FormRow *row)
{
    char text[FORM_TEXT_SIZE];
    TEXT_COPY(text, row->text);
    Rect box = *sheaf->flow;
    /* An empty box shows its label inside. */
    if (row->text[0]) {
        Rect label = cut_left(&box, fmin(box.width * 0.4, 130));
        gui_text(sheaf->gui, cut_top(&label, LINE_HEIGHT), pen(sheaf->gui, TYPE_BODY, INK_TEXT),
                 row->label);
    }
    if (gui_textbox(sheaf->gui, &box, name_of(row).text, row->label, text, sizeof text) ==
            TYPED_ALL &&
        !text_equal(text, row->text)) {
        touch_if(sheaf, row, true, 0);
        TEXT_COPY(sheaf->touch->text, text);
    }
    cut_top(sheaf->flow, box.y - sheaf->flow->y + SPACE);
}

static int draw_stats(const Sheaf *sheaf, const FormRow *first)
{
    Gui *gui = sheaf->gui;
    const int count = run_of(sheaf->form, first);
    Rect strip = cut_top(sheaf->flow, 100);
    cut_top(sheaf->flow, SPACE);
    gui_fill(gui, strip, GUI_RADIUS, gui_ink(gui, INK_CARD));
    strip = inset(strip, 4, 4);
    const double width = strip.width / count;
    for (const FormRow *row = first; row < first + count; row++) {
        char more[NAME_SIZE], less[NAME_SIZE], value[KEY_SIZE];
        TEXT_FORMAT(more, "more %s", name_of(row).text);
        TEXT_FORMAT(less, "less %s", name_of(row).text);
        TEXT_FORMAT(value, "%d", row->number);
        Rect cell = cut_left(&strip, width);
        gui_text(gui, cut_top(&cell, 20), pen_centre(gui, TYPE_CAPTION, INK_DIM), row->label);
        int step = gui_button(gui, cut_top(&cell, 24),
                              (Button){more, .icon = "chevron-up", .look = LOOK_QUIET,
                                       .disabled = row->number >= row->range.high});
        gui_text(gui, cut_top(&cell, 24), pen_centre(gui, TYPE_LEAD, INK_TEXT), value);
        step -= gui_button(gui, cell,
                           (Button){less, .icon = "chevron-down", .look = LOOK_QUIET,
                                    .disabled = row->number <= row->range.low});
        touch_if(sheaf, row, step != 0, row->number + step);
    }
    return count;
}

static int draw_buttons(const Sheaf *sheaf, const FormRow *first)
{
    const int count = run_of(sheaf->form, first);
    Rect line = {0};
    for (const FormRow *row = first; row < first + count; row++) {
        const Word name = name_of(row);
        const Button button = {name.text, .label = row->label};
        if (gui_button_width(sheaf->gui, button) > line.width) {
            line = cut_top(sheaf->flow, LINE_HEIGHT);
            cut_top(sheaf->flow, SPACE);
        }
        touch_if(sheaf, row, gui_button_left(sheaf->gui, &line, button), 0);
    }
    return count;
}

static void draw_item(const Sheaf *sheaf, const FormRow *row)
{
    Gui *gui = sheaf->gui;
    Rect words = *sheaf->flow;
    Rect corner = cut_right(&words, 30);
    touch_if(sheaf, row,
             gui_button(gui, cut_top(&corner, 28),
                        (Button){name_of(row).text, .icon = "close", .tip = "Take this away",
                                 .look = LOOK_QUIET}),
             0);
    cut_right(&words, SPACE);
    Rect top = cut_top(&words, row->label[0] ? 28 : 4);
    if (row->label[0]) {
        cut_right(&top, gui_text(gui, top, pen_right(gui, TYPE_BODY, INK_DIM), row->price) + GAP);
        gui_text(gui, top, (Pen){TYPE_BODY, gui_tone(gui, row->tone), ALIGN_LEFT}, row->label);
    }
    gui_paragraph(gui, &words, pen(gui, TYPE_SMALL, row->label[0] ? INK_DIM : INK_TEXT), row->text);
    cut_top(sheaf->flow, fmax(corner.y, words.y) - sheaf->flow->y + 2);
}

static void draw_pick(const Sheaf *sheaf, const FormRow *row)
{
    cut_top(sheaf->flow, SPACE / 2.0);
    Rect line = cut_top(sheaf->flow, LINE_HEIGHT);
    cut_top(sheaf->flow, SPACE);
    const Word name = name_of(row);
    Button button = {name.text, row->label, .icon = "plus"};
    if (row->text[0]) {
        gui_text(sheaf->gui, cut_left(&line, fmin(line.width * 0.4, 130)),
                 pen(sheaf->gui, TYPE_BODY, INK_TEXT), row->label);
        button = (Button){name.text, row->text, .icon = "chevron-down"};
    }
    button.disabled =
        row + 1 == sheaf->form->rows + sheaf->form->count || row[1].kind != ROW_OPTION;
    touch_if(sheaf, row, gui_button(sheaf->gui, line, button), 0);
}

static void draw_picture(const Sheaf *sheaf, const FormRow *row)
{
    Gui *gui = sheaf->gui;
    Rect line = cut_top(sheaf->flow, LINE_HEIGHT);
    cut_top(sheaf->flow, SPACE);
    touch_if(sheaf, row,
             gui_button_left(gui, &line,
                             (Button){name_of(row).text, "Choose a picture", "image",
                                      .tip = "Or drop one on the window"}),
             1);
    if (row->text[0]) {
        touch_if(sheaf, row,
                 gui_button_left(gui, &line, (Button){"no-picture", .label = "Use the icon"}), 0);
        gui_text(gui, line, pen(gui, TYPE_SMALL, INK_BAD),
                 file_exists(row->text) ? "" : "Its file is missing.");
    }
}

/* Returns how many rows it has drawn. */
static int draw_row(const Sheaf *sheaf, const FormRow *row)
{
    Gui *gui = sheaf->gui;
    switch (row->kind) {
    case ROW_HEADING:
        draw_heading(sheaf, row);
        break;
    case ROW_REMARK:
        gui_paragraph(gui, sheaf->flow, (Pen){TYPE_SMALL, gui_tone(gui, row->tone), ALIGN_LEFT},
                      row->text);
        cut_top(sheaf->flow, SPACE);
        break;
    case ROW_ENTRY:
        draw_entry(sheaf, row);
        break;
    case ROW_TEXT:
        draw_text(sheaf, row);
        break;
    case ROW_NUMBER: {
        const int number =
            gui_number(gui, sheaf->flow, name_of(row).text, row->label, row->number, row->range);
        touch_if(sheaf, row, number != row->number, number);
        break;
    }
    case ROW_STAT:
        return draw_stats(sheaf, row);
    case ROW_SWITCH:
        touch_if(sheaf, row,
                 gui_switch(gui, cut_top(sheaf->flow, LINE_HEIGHT), name_of(row).text, row->label,
                            row->number),
                 !row->number);
        break;
    case ROW_BUTTON:
        return draw_buttons(sheaf, row);
    case ROW_ITEM:
        draw_item(sheaf, row);
        break;
    case ROW_PICK:
        draw_pick(sheaf, row);
        break;
    case ROW_OPTION:
        break;
    case ROW_PICTURE:
        draw_picture(sheaf, row);
        break;
    }
    return 1;
}

void rows_draw(Gui *gui, Rect *flow, const Form *form, Pane pane, const Setup *setup, Touch *touch)
{
    const Sheaf sheaf = {gui, flow, form, setup, touch};
    for (const FormRow *row = form->rows; row < form->rows + form->count;) {
        row += row->pane == pane ? draw_row(&sheaf, row) : 1;
    }
}

bool rows_draw_choice(Gui *gui, Rect rect, const char *name, Legend legend)
{
    gui_fill(gui, rect, GUI_RADIUS, gui_ink(gui, legend.barred ? INK_WINDOW : INK_CARD));
    const bool clicked = gui_row(gui, rect, name, false);
    const bool has_detail = legend.detail && legend.detail[0];
    Rect words = inset(rect, 12, 3);
    Rect top = has_detail ? cut_top(&words, words.height * 0.55) : words;
    cut_right(&top, gui_text(gui, top, pen_right(gui, TYPE_BODY, INK_ACTION),
                             legend.price ? legend.price : "") +
                        SPACE);
    gui_text(gui, top, pen(gui, TYPE_STRONG, legend.barred ? INK_DIM : INK_TEXT), legend.label);
    gui_text(gui, words, pen(gui, TYPE_SMALL, INK_DIM), has_detail ? legend.detail : "");
    return clicked;
}

static void draw_option_grid(Gui *gui, Rect *flow, const FormRow *first, int count, Tone tone,
                             Touch *touch)
{
    const double width = (flow->width + SPACE) / OPTION_COLUMNS;
    Rect line = {0};
    for (const FormRow *row = first; row < first + count; row++) {
        if (row->tone != tone) {
            continue;
        }
        if (line.width < width / 2 && line.height == 0 && tone == TONE_BAD) {
            gui_caption(gui, flow, "AGAINST ITS LIST, BUT YOURS BY AGREEMENT");
        }
        line = line.width < width / 2 ? cut_top(flow, OPTION_HEIGHT + SPACE) : line;
        Rect cell = cut_left(&line, width);
        cell = (Rect){cell.x, cell.y, width - SPACE, OPTION_HEIGHT};
        char name[NAME_SIZE];
        TEXT_FORMAT(name, "option %s", row->key);
        if (rows_draw_choice(gui, cell, name,
                             (Legend){row->label, row->text, row->price, tone == TONE_BAD})) {
            *touch = (Touch){.row = row};
        }
    }
}

bool rows_draw_options(Gui *gui, const Form *form, const FormRow *pick, Scroll *scroll,
                       Touch *touch)
{
    Rect inside = gui_dialog(gui, 1100, fmin(760, BUTTON_HEIGHT + GAP + scroll->content));
    const bool closed = gui_dialog_title(gui, &inside, pick->label);
    Rect flow = gui_begin_scroll(gui, scroll, inside);
    draw_option_grid(gui, &flow, pick + 1, run_of(form, pick + 1), TONE_PLAIN, touch);
    draw_option_grid(gui, &flow, pick + 1, run_of(form, pick + 1), TONE_BAD, touch);
    gui_end_scroll(gui, scroll, flow);
    return !closed;
}
