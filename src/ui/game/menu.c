#include "ui/game/dialogs.h"

#include "base/text.h"

/* An action that names its side. */
static Action side_action(const Session *session, const char *verb, Side side)
{
    Action action = action_new(verb, NO_PIECE, NO_PIECE);
    action_add_word(&action, session->now.view.setup->sides[side].key);
    return action;
}

/* False if the side concedes, which the prompt line goes on to confirm. */
static bool draw_side(Gui *gui, Session *session, Rect *flow, Side side)
{
    const View *view = &session->now.view;
    const SideInfo *info = &view->setup->sides[side];
    char name[NAME_SIZE];
    Panel card = gui_begin_card(gui, *flow, 12);
    Rect head = cut_top(&card.inside, 38);
    TEXT_FORMAT(name, "concede %s", info->key);
    const bool concedes =
        gui_button(gui, cut_right(&head, 136), (Button){name, "Concede", .icon = "flag"});
    gui_text(gui, head, pen(TYPE_HEADING, INK_TEXT), info->force);
    cut_top(&card.inside, 6);
    TEXT_FORMAT(name, "ask %s", info->key);
    if (gui_switch(gui, cut_top(&card.inside, 38), name, "Ask me about choices that have a default",
                   view->game.asks[side])) {
        Action action = side_action(session, "ask", side);
        action_add_word(&action, view->game.asks[side] ? "off" : "on");
        session_play(session, &action);
    }
    Rect edge = inset(gui_end_card(gui, flow, card), 0, 10);
    gui_fill(gui, cut_left(&edge, 4), 0, theme_side(side));
    if (concedes) {
        const Action action = side_action(session, "concede", side);
        hand_play(&session->control.hand, &action);
    }
    return !concedes;
}

bool menu_draw(Shell *shell, Session *session)
{
    Gui *gui = &shell->gui;
    const bool over = session->now.view.game.result.over;
    Rect inside = gui_dialog(gui, 540, over ? 156 : 396);
    bool open = !gui_dialog_title(gui, &inside, "This game");
    FOR_EACH_SIDE (side) {
        if (!over && side != session->bot) {
            open &= draw_side(gui, session, &inside, side);
        }
    }
    Rect row = cut_bottom(&inside, BUTTON_HEIGHT);
    if (gui_button_left(gui, &row, (Button){"leave", "Leave the table", .icon = "home"})) {
        shell_go(shell, GO_HOME, NULL);
    }
    gui_text(gui, inset(row, 4, 0), pen(TYPE_SMALL, INK_DIM),
             "Continue, on the first screen, brings it back.");
    cut_bottom(&inside, GAP);
    row = cut_bottom(&inside, BUTTON_HEIGHT);
    if (gui_button_left(gui, &row,
                        (Button){"edit", "Edit a copy of this position", .icon = "edit"})) {
        Error err;
        shell_go_edit(shell, draft_of_match(shell->options.library, session->match, &err), &err);
    }
    if (shell->trying_out &&
        gui_button_left(gui, &row, (Button){"back", .label = "Back to the editor"})) {
        shell_go(shell, GO_EDITOR, NULL);
    }
    return open;
}
