/* Opening and closing, of shell.h. */
#include "ui/shell.h"

#include <stdlib.h>

#include "base/memory.h"
#include "base/platform.h"
#include "base/text.h"
#include "ui/room/room.h"
#include "ui/screens/preferences.h"
#include "ui/study/study.h"

static bool load_assets(Shell *shell, Error *err)
{
    Gui *gui = &shell->gui;
    const FilePath assets = library_assets(shell->options.library);
    size_t size = 0;
    if (!rulebook_load(shell->options.library, &shell->rules, err)) {
        return false;
    }
    shell->credits = file_read(file_path("%s/CREDITS.md", assets.text).text, &size, err);
    gui->art = shell->credits ? art_load(assets.text, err) : NULL;
    gui->setter = gui->art ? typesetter_new(assets.text, err) : NULL;
    if (gui->setter) {
        typesetter_set_scale(gui->setter, 1); /* the first use of each font is the slow one */
    }
    return gui->setter != NULL;
}

typedef struct {
    Shell *shell;
    Error *err;
} Reading;

static int read_files(void *data)
{
    const Reading *reading = data;
    AppOptions *options = &reading->shell->options;
    platform_pin_locale();
    return (!options->complete || options->complete(options, reading->err)) &&
           load_assets(reading->shell, reading->err);
}

/* Starting the display takes as long as reading all the files, so the two go on together. A fault
 * in a file is the one to tell of. */
static bool load(Shell *shell, Error *err)
{
    Reading reading = {shell, err};
    SDL_Thread *thread =
        SDL_CreateThreadWithStackSize(read_files, "files", PLATFORM_STACK_BYTES, &reading);
    if (!thread) {
        abort(); /* out of memory */
    }
    Error display;
    const bool started = window_start_display(&display);
    int read = false;
    SDL_WaitThread(thread, &read);
    return read && (started || fail(err, display.code, "%s", display.message)) &&
           window_open(&shell->window, err) && trace_open(&shell->trace, err);
}

Shell *shell_open(const AppOptions *given, Error *err)
{
    Shell *shell = memory_zeroed(1, sizeof *shell);
    const AppOptions *options = &shell->options;
    shell->options = *given;
    shell->gui.sheet = sheet_new();
    shell->gui.rules = &shell->rules;
    shell->gui.pointer = shell->gui.pressed_at = (Vec){-1, -1};
    const bool loaded = load(shell, err);
    shell->occasion = options->occasion;
    shell->room = (Room){.presenting = options->presents, .watches_one = options->match != NULL};
    shell->replay_viewer = options->viewer;
    shell_go(shell,
             options->replays ? GO_REPLAY
             : options->match ? GO_GAME
                              : GO_HOME,
             options->match);
    if (options->draft) {
        shell_go_edit(shell, options->draft, NULL);
    }
    if (!loaded) {
        shell_close(shell, NULL);
        return NULL;
    }
    TEXT_COPY(shell->caption, options->caption ? options->caption : "");
    if (options->occasion == OCCASION_WATCH && !options->match) {
        room_watch_next(shell, NULL);
    }
    shell_travel(shell);
    preferences_load(shell);
    room_project(shell, options->projects);
    return shell;
}

bool shell_close(Shell *shell, Error *err)
{
    const bool saved = shell_flush(shell, err);
    if (shell->worker) {
        worker_finish(shell->worker, NULL);
    }
    shell_clear(shell);
    shell_go(shell, GO_NOWHERE, NULL);
    draft_free(shell->draft);
    study_free(shell->study);
    room_project(shell, false);
    typesetter_free(shell->gui.setter);
    art_free(shell->gui.art);
    sheet_free(shell->gui.sheet);
    rulebook_free(&shell->rules);
    free(shell->credits);
    trace_close(&shell->trace);
    window_close(&shell->window);
    free(shell);
    return saved;
}
