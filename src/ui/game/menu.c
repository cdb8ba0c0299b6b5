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
    gui_text(gui, head, pen(gui, TYPE_HEADING, INK_TEXT), info->force);
    cut_top(&card.inside, 6);
    const bool bot = match_bot_sits(session->match, side);
    TEXT_FORMAT(name, "bot %s", info->key);
    if (gui_switch(gui, cut_top(&card.inside, 34), name, "The computer plays this side", bot)) {
        session_seat_bot(session, side, !bot);
    }
    TEXT_FORMAT(name, "ask %s", info->key);
    if (gui_switch(gui, cut_top(&card.inside, 34), name, "Ask me about choices that have a default",
                   view->game.asks[side])) {
        Action action = side_action(session, "ask", side);
        action_add_word(&action, view->game.asks[side] ? "off" : "on");
        session_play(session, &action);
    }
    Rect edge = inset(gui_end_card(gui, flow, card), 0, 10);
    gui_fill(gui, cut_left(&edge, 4), 0, theme_side(side));
    if (concedes) {
        const Action action = side_action(session, "concede", side);
        session->pace.paused = session_bot_decides(session);
        hand_play(&session->control.hand, &action);
    }
    return !concedes;
}

static const char *const WHERE_KEPT[] = {[OCCASION_GAME] =
                                             "Continue, on the first screen, brings it back.",
                                         [OCCASION_DEMO] = "A demo is kept under Open, Demos.",
                                         [OCCASION_WATCH] = "A game between bots is not kept."};

/* False if one is chosen. */
static bool draw_modes(Shell *shell, Session *session, Rect row)
{
    Gui *gui = &shell->gui;
    const bool umpires =
        gui_button_left(gui, &row,
                        (Button){"umpire", "Umpire", "umpire",
                                 "Move, remove or restore pieces, or rewind past dice",
                                 .on = session->umpiring, .disabled = session->replay});
    const bool replays = gui_button_left(
        gui, &row, (Button){"replay", "Replay this game", "replay", .disabled = session->replay});
    const bool sets =
        gui_button_left(gui, &row, (Button){"settings", "Settings", .icon = "settings"});
    if (sets) {
        shell->help = (Help){.open = true, .page = PAGE_SETTINGS};
    } else if (umpires) {
        session_umpire(session, !session->umpiring);
    } else if (replays) {
        session_open_replay(session, replay_usual_viewer(session->match));
    }
    return !umpires && !replays && !sets;
}

bool menu_draw(Shell *shell, Session *session)
{
    Gui *gui = &shell->gui;
    const bool in_play = !session->now.view.game.result.over && !session->replay;
    Rect inside = gui_dialog(gui, 560, in_play ? 520 : 208);
    bool open = !gui_dialog_title(gui, &inside, "This game");
    FOR_EACH_SIDE (side) {
        if (in_play) {
            open &= draw_side(gui, session, &inside, side);
        }
    }
    Rect row = cut_bottom(&inside, BUTTON_HEIGHT);
    if (gui_button_left(gui, &row, (Button){"leave", "Leave the table", .icon = "home"})) {
        shell_go(shell, shell->study ? GO_STUDY : GO_HOME, NULL);
    }
    gui_text(gui, inset(row, 4, 0), pen(gui, TYPE_SMALL, INK_DIM), WHERE_KEPT[shell->occasion]);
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
    cut_bottom(&inside, GAP);
    return draw_modes(shell, session, cut_bottom(&inside, BUTTON_HEIGHT)) && open;
}
