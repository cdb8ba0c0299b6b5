/* The bars and buttons of shell.h that the screens share. */
#include "ui/shell.h"

#include "store/user_folders.h"
#include "ui/room/room.h"
#include "ui/screens/screens.h"

bool shell_bar_button(Gui *gui, Rect *bar, Button button)
{
    button.look = LOOK_QUIET;
    return gui_button(gui, centred(cut_right(bar, 44), 40, 40), button);
}

Rect shell_top_bar(Shell *shell, Rect *screen, const char *title, double title_width)
{
    Gui *gui = &shell->gui;
    Rect bar = cut_top(screen, TOP_BAR_HEIGHT);
    gui_fill(gui, bar, 0, gui_ink(gui, INK_PANEL));
    gui_fill(gui, cut_bottom(&bar, 1), 0, gui_ink(gui, INK_LINE));
    gui_text(gui, inset(cut_left(&bar, title_width), 20, 0), pen(gui, TYPE_HEADING, INK_TEXT),
             title);
    cut_right(&bar, 12);
    if (shell_bar_button(
            gui, &bar, (Button){"full-screen", .icon = "fullscreen", .tip = "Full screen (F11)"}) ||
        gui_key(gui, SDLK_F11)) {
        window_toggle_full_screen(&shell->window);
    }
    if (shell_bar_button(
            gui, &bar, (Button){"help", .icon = "help", .tip = "Help, rules and settings (F1)"}) ||
        gui_key(gui, SDLK_F1)) {
        shell->help.open = true;
    }
    room_bar_button(shell, &bar);
    if (shell_bar_button(gui, &bar, (Button){"open", .icon = "open", .tip = "Open (Ctrl+O)"}) ||
        gui_ctrl_key(gui, SDLK_o)) {
        picker_open_file(shell);
    }
    return bar;
}

Rect shell_footer(Gui *gui, Rect *screen)
{
    const Rect footer = cut_bottom(screen, 88);
    gui_fill(gui, footer, 0, gui_ink(gui, INK_CARD));
    return centred(inset(footer, 24, 0), footer.width, 46);
}

void shell_export_buttons(Shell *shell, Rect *bar, Job subject, const Recipe *recipe)
{
    Gui *gui = &shell->gui;
    Error err;
    subject.library = shell->options.library;
    if (shell_bar_button(gui, bar,
                         (Button){"export", .icon = "share",
                                  .tip = "Export a picture, a handout or a report (Ctrl+E)"}) ||
        gui_ctrl_key(gui, SDLK_e)) {
        gui->typing.name[0] = '\0';
        exporter_free(shell->exporter);
        shell->exporter = exporter_new(subject, recipe);
    }
    if ((shell_bar_button(gui, bar,
                          (Button){"screenshot", .icon = "camera", .tip = "Quick picture (F12)"}) ||
         gui_key(gui, SDLK_F12)) &&
        !shell->worker) {
        if (user_new_file(USER_PICTURES, "sandtable", ".png", &subject.path, &err)) {
            shell->worker = worker_start(&subject, recipe, &err);
        }
        if (shell->worker) {
            shell_tell(shell, "Saving a picture of the table…");
        } else {
            shell_warn(shell, &err);
        }
    }
}

void shell_watch_export(Shell *shell)
{
    if (!shell->worker || !worker_done(shell->worker)) {
        return;
    }
    const Job job = *worker_job(shell->worker);
    Error err;
    if (worker_finish(shell->worker, &err)) {
        shell_tell(shell, "Saved as %s%s%s", job.path.text,
                   job.maps.text[0] ? ", with its maps in " : "", file_name(job.maps.text));
    } else {
        shell_warn(shell, &err);
    }
    shell->worker = NULL;
}
