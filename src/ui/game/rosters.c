#include "ui/game/panels.h"

#include "base/text.h"

enum { TALLEST_ROW = 36, LOWEST_ROW = 24, HEADING_HEIGHT = 96, RESERVE_FRAME = 72 };

static void draw_heading(Gui *gui, Rect *flow, const Situation *now, Side side)
{
    Rect text = *flow;
    const Rect stripe = cut_left(&text, 4);
    cut_left(&text, GAP);
    gui_text(gui, cut_top(&text, 26), pen(gui, TYPE_HEADING, INK_TEXT),
             now->view.setup->sides[side].force);
    gui_paragraph(gui, &text, pen(gui, TYPE_SMALL, INK_DIM), now->scene.rosters[side].status);
    const double height = cut_top(flow, text.y - flow->y).height;
    gui_fill(gui, (Rect){stripe.x, stripe.y + 2, stripe.width, height - 3}, 2, theme_side(side));
    cut_top(flow, GAP);
}

/* A row stands for a whole unit, so it has each state that any of the unit's stands has. */
static TokenLook look_of(const Session *session, PieceId piece)
{
    const Setup *setup = session->now.view.setup;
    const Hand *hand = &session->control.hand;
    TokenLook look = {0};
    PieceId first = piece;
    while (first > 1 && setup_same_unit(setup, piece, first - 1)) {
        first--;
    }
    for (PieceId id = first; id <= setup->piece_count && setup_same_unit(setup, piece, id); id++) {
        look.ready |= piece_set_has(&session->now.prompt.ready, id);
        look.selected |= hand_holds(hand, id);
        look.targeted |= piece_set_has(&hand->offer.targets, id);
        look.hovered |= session->control.hovered == id;
    }
    return look;
}

static void take_input(Gui *gui, Session *session, Rect rect, PieceId piece, TokenLook look)
{
    Control *control = &session->control;
    char name[NAME_SIZE];
    TEXT_FORMAT(name, "roster %s", session->now.view.setup->pieces[piece].key);
    gui_row(gui, rect, name, look.selected);
    if (gui_hovers(gui, rect)) {
        control_hover_piece(control, piece);
    } else if (look.hovered) {
        gui_fill(gui, rect, GUI_RADIUS, colour_alpha(gui_ink(gui, INK_TEXT), 0.06));
    }
    if (look.targeted) {
        gui_outline(gui, inset(rect, 0, 1), GUI_RADIUS, gui_role(gui, ROLE_ATTACK));
    }
    if (gui_pressed(gui, rect) && gui->input.pointer.shift) {
        hand_toggle(&control->hand, piece);
    } else if (gui_pressed(gui, rect)) {
        control_press_piece(control, piece, gui->input.pointer.at);
    }
}

static void draw_row(Gui *gui, Session *session, Rect rect, Side side, const RosterRow *row)
{
    if (!rect_overlaps(rect, gui->clip)) {
        return;
    }
    const TokenLook look = look_of(session, row->piece);
    if (row->piece) {
        take_input(gui, session, inset(rect, -4, 0), row->piece, look);
    }
    rect = inset(rect, 4, 0);
    const double diameter = 2 * floor(rect.height * 0.39);
    const Rect portrait = centred(cut_left(&rect, diameter), diameter, diameter);
    PieceInfo info = row->piece ? session->now.view.setup->pieces[row->piece]
                                : (PieceInfo){.kind = PIECE_FIGURE};
    info.side = side;
    TEXT_COPY(info.icon, row->icon);
    gui_piece(gui, portrait, &info, NULL);
    if (look.ready) {
        gui_outline(gui, rect_grow(portrait, 3), diameter / 2 + 2, gui_ink(gui, INK_ACTION));
    }
    if (row->out) {
        gui_fill(gui, rect_grow(portrait, 1), diameter / 2,
                 colour_alpha(gui_ink(gui, INK_PANEL), 0.66));
    }
    cut_left(&rect, GAP);
    const Pen status = {TYPE_SMALL, gui_tone(gui, row->tone == TONE_PLAIN ? TONE_DIM : row->tone),
                        ALIGN_RIGHT};
    cut_right(&rect, gui_text(gui, rect, status, row->status) + 6);
    gui_text(gui, rect, pen(gui, TYPE_BODY, row->out ? INK_DIM : INK_TEXT), row->name);
}

static void draw_side(Gui *gui, Session *session, Rect *flow, Side side, double row_height)
{
    const Scene *scene = &session->now.scene;
    cut_top(flow, 18);
    draw_heading(gui, flow, &session->now, side);
    for (int i = 0; i < scene->rosters[side].row_count; i++) {
        draw_row(gui, session, cut_top(flow, row_height), side, &scene->rosters[side].rows[i]);
    }
    for (const Tray *tray = scene->trays; tray < scene->trays + scene->tray_count; tray++) {
        if (tray->reserve_of == side) {
            reserve_draw(gui, session, flow, tray);
        }
    }
    cut_top(flow, 4);
}

void rosters_draw(Gui *gui, Session *session, Rect *flow)
{
    /* Rows close up to show both forces at once; past that, the panel scrolls. */
    const Scene *scene = &session->now.scene;
    const Roster *rosters = scene->rosters;
    const int rows = int_max(1, rosters[SIDE_FIRST].row_count + rosters[SIDE_SECOND].row_count);
    double room = flow->height - 2 * HEADING_HEIGHT;
    for (const Tray *tray = scene->trays; tray < scene->trays + scene->tray_count; tray++) {
        room -= tray->reserve_of ? RESERVE_FRAME + tray->row_count * RESERVE_LINE_HEIGHT : 0;
    }
    const double height = fmax(LOWEST_ROW, fmin(TALLEST_ROW, floor(room / rows)));

    /* Of two armies, the second would be mostly out of sight, so the one in play goes on top. */
    const Game *game = &session->now.view.game;
    const Side in_play = game->active ? game->active : game_decider(game);
    const Side top = in_play && room < rows * LOWEST_ROW * 3 / 4.0 ? in_play : SIDE_FIRST;
    draw_side(gui, session, flow, top, height);
    draw_side(gui, session, flow, side_other(top), height);
}
