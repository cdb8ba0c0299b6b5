#include "ui/app.h"

#include "base/text.h"
#include "ui/editor/editor.h"
#include "ui/forces/hall.h"
#include "ui/game/game_screen.h"
#include "ui/room/projector.h"
#include "ui/room/room.h"
#include "ui/screens/screens.h"
#include "ui/study/study.h"

/* An idle window wakes now and then, without drawing, to hear from its other threads. */
enum { FRAME_TIME = 12, IDLE_TIME = 500 };

static const Setup *current_setup(const Shell *shell)
{
    if (shell->game) {
        return match_setup(game_match(shell->game));
    }
    if (shell->editor) {
        return draft_setup(shell->draft);
    }
    if (shell->studying) {
        return study_setup(shell->study);
    }
    return shell->briefing ? briefing_setup(shell->briefing) : NULL;
}

/* From the bottom up; only the topmost layer has the input. */
static void draw_layers(Shell *shell)
{
    Gui *gui = &shell->gui;
    const bool on_notice = shell_notice_clicked(shell);
    const bool rule = gui->rule_asked;
    const bool picking = shell->picker;
    const bool helping = shell->help.open;
    const bool exporting = shell->exporter;
    const bool arranging = shell->room.dialog_open;
    gui->muted = on_notice || rule || picking || helping || exporting || arranging;
    if (shell->game) {
        game_draw(shell, shell->game);
    } else if (shell->editor) {
        editor_draw(shell, shell->editor);
    } else if (shell->briefing) {
        briefing_draw(shell, shell->briefing);
    } else if (shell->hall) {
        hall_draw(shell, shell->hall);
    } else if (shell->studying) {
        study_draw(shell, shell->study);
    } else {
        home_draw(shell, shell->home);
    }
    gui->muted = on_notice || rule || picking;
    if (arranging) {
        room_dialog_draw(shell);
    }
    if (exporting && !exporter_draw(shell, shell->exporter)) {
        exporter_free(shell->exporter);
        shell->exporter = NULL;
    }
    gui->muted = on_notice || rule;
    if (picking && !picker_draw(shell, shell->picker)) {
        picker_free(shell->picker);
        shell->picker = NULL;
    } else if (helping) {
        help_draw(shell, current_setup(shell));
    }
    gui->muted = on_notice;
    if (rule) {
        help_draw_rule(shell);
    }
    gui->muted = false;
    shell_draw_notice(shell);
    gui_draw_tip(gui);
}

static void run_pass(Shell *shell, const Input *input, bool painting)
{
    Gui *gui = &shell->gui;
    const Rect pixels = window_prepare(&shell->window);
    const bool large = shell->game && shell->room.presenting;
    gui_begin(gui, input, pixels,
              large ? window_room_scale(&shell->window)
                    : window_scale(&shell->window, settings_scale(shell->settings)));
    gui->theme = shell->settings.theme == SHADE_LIGHT ? THEME_LIGHT : THEME_COLOUR;
    gui->painting = painting;
    gui->laboured = shell->window.frames == 0; /* the window opens without waiting for any */
    if (!painting) {
        gui->now = SDL_GetTicks64();
        shell_watch_export(shell);
    }
    if (shell->game && !painting) {
        game_advance(shell, shell->game);
    }
    draw_layers(shell);
}

static void take_input(Shell *shell, const Input *input)
{
    Error err;
    trace_input(&shell->trace, input);
    if (input->in_second && shell->room.projector &&
        !projector_take(shell->room.projector, input)) {
        room_project(shell, false);
    }
    /* The projector takes the keyboard as it opens, so its keys must work the game too. */
    if (input->in_second && (input->kind != INPUT_KEY || input->key == SDLK_F11)) {
        return;
    }
    shell->closing |=
        input->kind == INPUT_QUIT || (input->kind == INPUT_CLOSE && shell_may_leave(shell));
    if (input->kind == INPUT_FILE && !shell->exporter &&
        !shell_go_file(shell, input->text.text, &err)) {
        shell_warn(shell, &err);
    }
    run_pass(shell, input, false);
    shell_travel(shell);
}

static const char *screen_name(const Shell *shell)
{
    if (shell->gui.rule_asked || shell->help.open || shell->picker) {
        return shell->picker ? "files" : "help";
    }
    if (shell->room.dialog_open || shell->studying) {
        return shell->room.dialog_open ? "room" : "playtest";
    }
    if (shell->exporter || shell->editor) {
        return shell->exporter ? "export" : "editor";
    }
    if (shell->game) {
        return game_screen_name(shell->game);
    }
    return shell->hall ? hall_screen_name(shell->hall) : shell->briefing ? "briefing" : "home";
}

static bool is_busy(const Shell *shell)
{
    return shell->worker || shell->gui.laboured || (shell->game && game_busy(shell->game)) ||
           (shell->editor && editor_busy(shell->editor)) ||
           (shell->studying && study_busy(shell->study)) ||
           (shell->room.projector && projector_busy(shell->room.projector));
}

static void show_room(Shell *shell)
{
    const bool watched = shell->room.projector || (shell->game && shell->room.presenting);
    if (watched && SDL_IsScreenSaverEnabled()) {
        SDL_DisableScreenSaver();
    } else if (!watched && !SDL_IsScreenSaverEnabled()) {
        SDL_EnableScreenSaver();
    }
    if (shell->room.projector) {
        projector_show(shell->room.projector, shell->game ? game_session(shell->game) : NULL,
                       shell->editor ? NULL : current_setup(shell), &shell->gui);
    }
}

void shell_pump(Shell *shell)
{
    const bool was_busy = is_busy(shell) || shell->window.stale;
    const long frames = shell->window.frames;
    Input input;
    bool heard = false;
    bool settled = false;
    for (int wait = shell->gui.laboured ? 0
                    : was_busy          ? FRAME_TIME
                                        : IDLE_TIME;
         window_wait(&shell->window, projector_window(shell->room.projector), wait, &input);
         wait = 0) {
        heard = true;
        settled = input.kind == INPUT_POINTER &&
                  (input.pointer.kind == POINTER_WHEEL ||
                   (input.pointer.kind == POINTER_MOVE && shell->gui.down));
        take_input(shell, &input);
    }
    /* One pass to settle what the last input began, and one to show it. A drag or the wheel begins
     * nothing. */
    if (!settled) {
        take_input(shell, &input);
    }
    run_pass(shell, &input, true);
    window_present(&shell->window, shell->gui.sheet);
    if (frames == 0) {
        trace_shown(&shell->trace);
        const FilePath assets = library_assets(shell->options.library);
        window_set_icon(&shell->window, file_path("%s/icons/sandtable.svg", assets.text).text);
    }
    show_room(shell);
    if (!is_busy(shell) && (heard || was_busy || shell->window.frames != frames)) {
        trace_rest(&shell->trace, screen_name(shell), &shell->window, &shell->gui,
                   shell->game     ? game_camera(shell->game)
                   : shell->editor ? editor_camera(shell->editor)
                                   : NULL);
    }
}

bool app_run(const AppOptions *options, Error *err)
{
    Shell *shell = shell_open(options, err);
    if (!shell) {
        return false;
    }
    while (!shell->closing) {
        shell_pump(shell);
    }
    return shell_close(shell, err);
}
