#include "bench/rig.h"

#include <spawn.h>
#include <stdlib.h>
#include <sys/wait.h>
#include <unistd.h>

extern char **environ; /* NOLINT(cppcoreguidelines-avoid-non-const-global-variables) */

enum { WIDTH = 1920, HEIGHT = 1080 };

Library rig_library(void)
{
    setenv("XDG_DATA_HOME", BENCH_DATA, 1);
    setenv("XDG_CONFIG_HOME", BENCH_DATA, 1);
    return (Library){.root = file_path("%s", SOURCE_ROOT)};
}

Shell *rig_open(const Library *library, Match *match)
{
    Error err;
    Shell *shell = shell_open(&(AppOptions){library, .match = match}, &err);
    require(shell, err.message);
    require(shell->window.pixels->w == WIDTH && shell->window.pixels->h == HEIGHT,
            "The display must be 1920x1080.");
    return shell;
}

Child rig_spawn(char *const *command)
{
    int ends[2];
    Child child = {0};
    posix_spawn_file_actions_t actions;
    require(pipe(ends) == 0, "There is no pipe.");
    posix_spawn_file_actions_init(&actions);
    posix_spawn_file_actions_adddup2(&actions, ends[1], STDOUT_FILENO);
    require(posix_spawn(&child.id, command[0], &actions, NULL, command, environ) == 0, command[0]);
    posix_spawn_file_actions_destroy(&actions);
    close(ends[1]);
    child.output = fdopen(ends[0], "r");
    return child;
}

void rig_reap(Child child)
{
    waitpid(child.id, NULL, 0);
    fclose(child.output);
}

void rig_time_floor(Samples *samples)
{
    char program[] = BARE_WINDOW, argument[] = "blits", line[64];
    const Child child = rig_spawn((char *[]){program, argument, NULL});
    require(fgets(line, sizeof line, child.output), "The bare window will not open.");
    while (fgets(line, sizeof line, child.output)) {
        samples->milliseconds[samples->count++] = strtod(line, NULL);
    }
    rig_reap(child);
}

void rig_send(Shell *shell, SDL_Event event, Samples *samples)
{
    const long frames = shell->window.frames;
    const uint64_t start = SDL_GetPerformanceCounter();
    SDL_PushEvent(&event);
    shell_pump(shell);
    if (samples && shell->window.frames > frames) {
        samples_add(samples, start);
    }
}

SDL_Event rig_motion(Vec at)
{
    return (SDL_Event){.motion = {.type = SDL_MOUSEMOTION, .x = (int)at.x, .y = (int)at.y}};
}

SDL_Event rig_button(Vec at, Uint8 button, bool down)
{
    return (SDL_Event){.button = {.type = down ? SDL_MOUSEBUTTONDOWN : SDL_MOUSEBUTTONUP,
                                  .button = button,
                                  .state = down,
                                  .x = (int)at.x,
                                  .y = (int)at.y}};
}

SDL_Event rig_key(SDL_Keycode key, Uint16 modifiers)
{
    return (SDL_Event){.key = {.type = SDL_KEYDOWN, .keysym = {.sym = key, .mod = modifiers}}};
}
