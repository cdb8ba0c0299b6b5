#include "ui/game/panels.h"

#include "base/text.h"

enum { ROW_HEIGHT = 44, SLOT_SIZE = 34, CHIP_HEIGHT = 32, LINE_HEIGHT = 28 };

static void pick(Session *session, const Tray *tray, const TrayRow *row, const Slot *slot)
{
    Action action;
    if (tray_pick(&session->pick, tray, row, slot, &action)) {
        hand_play(&session->control.hand, &action);
    }
}

static void draw_slot(Gui *gui, Session *session, Rect rect, const Tray *tray, const TrayRow *row,
                      const Slot *slot)
{
    const bool usable = tray->use != TRAY_SHOW && !slot->locked;
    const bool picked = slot == session->pick.slot;
    if (slot->kind == SLOT_PIECE) {
        const PieceInfo *info = &session->now.view.setup->pieces[slot->value];
        Rect chip = inset(rect, 4, 4);
        gui_fill(gui, rect, GUI_RADIUS, gui_ink(gui, INK_LINE));
        gui_piece(gui, cut_left(&chip, chip.height), info, NULL);
        cut_left(&chip, 6);
        gui_text(gui, chip, pen(gui, TYPE_SMALL, INK_TEXT), info->name);
        if (gui_hovers(gui, rect)) {
            session->control.hovered = slot->value;
        }
    } else if (slot->kind == SLOT_DIE) {
        gui_die(gui, rect, slot->value,
                picked         ? TONE_ACTION
                : slot->locked ? TONE_DIM
                               : TONE_PLAIN);
    } else {
        char number[KEY_SIZE];
        TEXT_FORMAT(number, "%d", slot->value);
        gui_fill(gui, rect, GUI_RADIUS, gui_ink(gui, INK_LINE));
        gui_text(gui, rect, pen_centre(gui, TYPE_LEAD, INK_TEXT), slot->value ? number : "?");
    }
    if (picked || (usable && gui_hovers(gui, rect))) {
        gui_outline(gui, rect_grow(rect, 2), GUI_RADIUS + 1,
                    gui_ink(gui, picked ? INK_ACTION : INK_DIM));
    }
    char name[NAME_SIZE];
    TEXT_FORMAT(name, "slot %s %d", tray->verb, slot->kind == SLOT_PIECE ? slot->value : slot->key);
    if (usable && gui_clicked(gui, rect, name)) {
        pick(session, tray, row, slot);
    }
}

static Pen status_pen(const Gui *gui, const TrayRow *row)
{
    return (Pen){TYPE_SMALL, gui_tone(gui, row->tone == TONE_PLAIN ? TONE_DIM : row->tone),
                 ALIGN_RIGHT};
}

/* A row that only tells of a piece. The name gives way first when there is too little room. */
static void draw_line(Gui *gui, Rect line, const PieceInfo *info, const TrayRow *row)
{
    gui_piece(gui, centred(cut_left(&line, 22), 22, 22), info, NULL);
    cut_left(&line, 8);
    cut_right(&line, gui_text(gui, line, status_pen(gui, row), row->status) + 6);
    Rect name = line;
    cut_right(&name, gui_text_width(gui, TYPE_SMALL, row->total) + 8);
    cut_left(&line, gui_text(gui, name, pen(gui, TYPE_BODY, INK_TEXT), info->name) + 6);
    gui_text(gui, line, pen(gui, TYPE_SMALL, INK_DIM), row->total);
}

/* Its token, or its label; then at the right, its status. */
static void draw_row_ends(Gui *gui, const Situation *now, Rect *line, const TrayRow *row)
{
    const Token *token = situation_token(now, row->piece);
    if (row->piece) {
        gui_piece(gui, centred(cut_left(line, 32), 32, 32), &now->view.setup->pieces[row->piece],
                  token ? token->tag : NULL);
    } else {
        cut_left(line, fmax(32, gui_text(gui, *line, pen(gui, TYPE_STRONG, INK_TEXT), row->label)));
    }
    cut_left(line, 14);
    cut_right(line, gui_text(gui, *line, status_pen(gui, row), row->status));
}

static void draw_row(Gui *gui, Session *session, Rect *flow, const Tray *tray, const TrayRow *row)
{
    if (tray->use == TRAY_SHOW && row->piece && !row->slot_count) {
        draw_line(gui, cut_top(flow, LINE_HEIGHT), &session->now.view.setup->pieces[row->piece],
                  row);
        return;
    }
    const int place = sheet_reserve(gui->sheet);
    const double top = flow->y;
    const bool of_pieces =
        tray->use == TRAY_ASSIGN || (row->slot_count && row->slots[0].kind == SLOT_PIECE);
    Rect line = cut_top(flow, of_pieces ? 32 : ROW_HEIGHT);
    draw_row_ends(gui, &session->now, &line, row);
    Rect rest = of_pieces ? (Rect){0} : line;
    for (int i = 0; i < row->slot_count; i++) {
        const double width = of_pieces ? flow->width / 2 - 3 : SLOT_SIZE;
        if (rest.width < width - 1) {
            rest = cut_top(flow, of_pieces ? CHIP_HEIGHT + 5 : ROW_HEIGHT);
        }
        const Rect rect =
            centred(cut_left(&rest, width), width, of_pieces ? CHIP_HEIGHT : SLOT_SIZE);
        draw_slot(gui, session, rect, tray, row, &row->slots[i]);
        cut_left(&rest, 6);
    }
    gui_text(gui, of_pieces ? line : inset(rest, 6, 0),
             pen(gui, of_pieces ? TYPE_BODY : TYPE_LEAD, INK_TEXT), row->total);
    if (tray->use != TRAY_ASSIGN) {
        return;
    }
    cut_top(flow, 6);
    const Rect whole = {flow->x - 8, top, flow->width + 16, flow->y - top - 2};
    char name[NAME_SIZE];
    TEXT_FORMAT(name, "row %s %d", tray->verb, row->key);
    if (session->pick.slot && session->pick.slot->kind == SLOT_PIECE && session->pick.row != row) {
        gui_fill_behind(
            gui, place, whole, GUI_RADIUS,
            colour_alpha(gui_ink(gui, INK_ACTION), gui_hovers(gui, whole) ? 0.24 : 0.1));
    }
    if (gui_clicked(gui, whole, name)) {
        pick(session, tray, row, NULL);
    }
}

void trays_draw(Gui *gui, Session *session, Rect *flow)
{
    for (int i = 0; i < session->now.scene.tray_count; i++) {
        const Tray *tray = &session->now.scene.trays[i];
        if (tray->reserve_of) {
            continue;
        }
        Panel card = gui_begin_card(gui, *flow, 12);
        gui_text(gui, cut_top(&card.inside, 30), pen(gui, TYPE_HEADING, INK_TEXT), tray->title);
        gui_paragraph(gui, &card.inside, pen(gui, TYPE_SMALL, INK_DIM), tray->hint);
        cut_top(&card.inside, 6);
        for (int row = 0; row < tray->row_count; row++) {
            draw_row(gui, session, &card.inside, tray, &tray->rows[row]);
        }
        gui_end_card(gui, flow, card);
    }
}

void reserve_draw(Gui *gui, Session *session, Rect *flow, const Tray *tray)
{
    cut_top(flow, 6);
    Panel card = gui_begin_card(gui, *flow, 8);
    gui_text(gui, cut_top(&card.inside, 22), pen(gui, TYPE_STRONG, INK_TEXT), tray->title);
    gui_text(gui, cut_top(&card.inside, 22), pen(gui, TYPE_SMALL, INK_DIM), tray->hint);
    for (const TrayRow *row = tray->rows; row < tray->rows + tray->row_count; row++) {
        const Rect line = cut_top(&card.inside, RESERVE_LINE_HEIGHT);
        draw_line(gui, line, &session->now.view.setup->pieces[row->piece], row);
        if (gui_hovers(gui, line)) {
            session->control.hovered = row->piece;
        }
    }
    gui_end_card(gui, flow, card);
}
