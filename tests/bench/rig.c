#include "bench/rig.h"

#include <stdlib.h>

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

void rig_time_floor(Samples *samples)
{
    SDL_Window *window = SDL_CreateWindow("Floor", 0, 0, WIDTH, HEIGHT, 0);
    SDL_Renderer *renderer = SDL_CreateRenderer(window, -1, SDL_RENDERER_SOFTWARE);
    SDL_Texture *texture = SDL_CreateTexture(renderer, SDL_PIXELFORMAT_RGB888,
                                             SDL_TEXTUREACCESS_STREAMING, WIDTH, HEIGHT);
    void *pixels = NULL;
    int pitch = 0;
    require(texture && SDL_LockTexture(texture, NULL, &pixels, &pitch) == 0, SDL_GetError());
    memset(pixels, 0x55, (size_t)pitch * HEIGHT);
    SDL_UnlockTexture(texture);
    for (int i = -5; i < 40; i++) {
        const uint64_t start = SDL_GetPerformanceCounter();
        SDL_RenderCopy(renderer, texture, NULL, NULL);
        SDL_RenderPresent(renderer);
        if (i >= 0) {
            samples_add(samples, start);
        }
    }
    SDL_DestroyTexture(texture);
    SDL_DestroyRenderer(renderer);
    SDL_DestroyWindow(window);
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
