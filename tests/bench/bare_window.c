/* The floor for bench_start: SDL alone opens a window, presents one frame, and says so. */
#include <SDL.h>
#include <stdio.h>

int main(void)
{
    enum { WIDTH = 1920, HEIGHT = 1080 };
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
    SDL_Quit();
    return 0;
}
