/* The top bar of layout.h. */
#include "ui/game/layout.h"

#include <limits.h>

#include "ui/screens/picker.h"

static void draw_buttons(Shell *shell, GameScreen *game, Rect *bar)
{
    Gui *gui = &shell->gui;
    Session *session = &game->session;
    if (shell_bar_button(gui, bar, (Button){"save", .icon = "save", .tip = "Save (Ctrl+S)"}) ||
        gui_ctrl_key(gui, SDLK_s)) {
        if (session->replay) {
            session_seek(session, INT_MAX); /* or the save would lack all that follows */
        }
        picker_save_game(shell, session->match);
    }
    shell_export_buttons(shell, bar,
                         (Job){.setup = match_setup(session->match), .match = session->match},
                         match_recipe(session->match));
    game->menu_open |=
        shell_bar_button(gui, bar,
                         (Button){"menu", .icon = "settings",
                                  .tip = "Bots, umpire, replay, settings, concede, leave"});
    game->right_shut ^= shell_bar_button(
        gui, bar, (Button){"right-panel", .icon = "panel-right", .tip = "Cards and log"});
    game->left_shut ^=
        shell_bar_button(gui, bar, (Button){"left-panel", .icon = "panel-left", .tip = "Rosters"});
    cut_right(bar, 12);
    const bool shift = gui->input.pointer.shift;
    if (shell_bar_button(
            gui, bar,
            (Button){"redo", .icon = "redo", .tip = "Redo (Ctrl+Y)",
                     .disabled = !session_may_undo(session) || !match_can_redo(session->match)}) ||
        gui_ctrl_key(gui, SDLK_y) || (shift && gui_ctrl_key(gui, SDLK_z))) {
        session_redo(session);
    }
    const bool can_undo = session_may_undo(session) && match_can_undo(session->match);
    const char *tip = can_undo
                          ? "Undo (Ctrl+Z)"
                          : "Undo stops at dice, at reveals and at the other player's decisions.";
    if (shell_bar_button(gui, bar,
                         (Button){"undo", .icon = "undo", .tip = tip, .disabled = !can_undo}) ||
        gui_ctrl_key(gui, SDLK_z)) {
        session_undo(session);
    }
}

void toolbar_draw(Shell *shell, GameScreen *game, Rect *screen)
{
    Gui *gui = &shell->gui;
    Session *session = &game->session;
    Rect bar = shell_top_bar(shell, screen, session->now.view.setup->title, LEFT_WIDTH + 30);
    draw_buttons(shell, game, &bar);
    if (!secret_banner_draw(gui, session, bar) && !session->presenting) {
        turn_draw(gui, &session->now.view, bar);
    }
}
