/* The floors, in SDL alone. It opens a window, presents a frame and says so; with an argument it
 * then prints the milliseconds of each of 40 full-window blits and presents. */
#include <SDL.h>
#include <stdio.h>
#include <string.h>

enum { WIDTH = 1920, HEIGHT = 1080, WARMING = 5, FRAMES = 40 };

static int time_blits(SDL_Renderer *renderer)
{
    SDL_Texture *texture = SDL_CreateTexture(renderer, SDL_PIXELFORMAT_RGB888,
                                             SDL_TEXTUREACCESS_STREAMING, WIDTH, HEIGHT);
    void *pixels = NULL;
    int pitch = 0;
    if (SDL_LockTexture(texture, NULL, &pixels, &pitch) != 0) {
        return 1;
    }
    memset(pixels, 0x55, (size_t)pitch * HEIGHT);
    SDL_UnlockTexture(texture);
    for (int i = -WARMING; i < FRAMES; i++) {
        const Uint64 start = SDL_GetPerformanceCounter();
        SDL_RenderCopy(renderer, texture, NULL, NULL);
        SDL_RenderPresent(renderer);
        const Uint64 ticks = SDL_GetPerformanceCounter() - start;
        if (i >= 0) {
            printf("%f\n", 1000.0 * (double)ticks / (double)SDL_GetPerformanceFrequency());
        }
    }
    return 0;
}

int main(int argc, char **argv)
{
    (void)argv;
    /* As in the program. Otherwise SDL would load OpenGL, and be several times slower. */
    SDL_SetHint(SDL_HINT_FRAMEBUFFER_ACCELERATION, "0");
    SDL_Window *window =
        SDL_Init(SDL_INIT_VIDEO) == 0 ? SDL_CreateWindow("Floor", 0, 0, WIDTH, HEIGHT, 0) : NULL;
    SDL_Renderer *renderer = SDL_CreateRenderer(window, -1, SDL_RENDERER_SOFTWARE);
    if (!renderer) {
        return 1;
    }
    SDL_RenderClear(renderer);
    SDL_RenderPresent(renderer);
    puts("{\"type\":\"shown\"}");
    fflush(stdout);
    const int status = argc > 1 ? time_blits(renderer) : 0;
    SDL_Quit();
    return status;
}
