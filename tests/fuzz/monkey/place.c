#include "place.h"

#include "ui/forces/hall.h"
#include "ui/game/game_screen.h"

const char *place_dialog(const Shell *shell)
{
    if (shell->gui.rule_asked || shell->picker) {
        return shell->gui.rule_asked ? "rule" : "files";
    }
    if (shell->help.open) {
        return shell->help.page == PAGE_SETTINGS ? "settings"
               : shell->help.page == PAGE_ABOUT  ? "about"
                                                 : "help";
    }
    return shell->exporter ? "export" : shell->room.dialog_open ? "room" : NULL;
}

const char *place_name(const Shell *shell)
{
    const char *dialog = place_dialog(shell);
    if (dialog) {
        return dialog;
    }
    if (shell->game) {
        return game_session(shell->game)->umpiring ? "umpire" : game_screen_name(shell->game);
    }
    return shell->hall       ? hall_screen_name(shell->hall)
           : shell->editor   ? "editor"
           : shell->studying ? "playtest"
           : shell->briefing ? "briefing"
                             : "home";
}
