/* Times the real window against a bare blit and present, in the same run. Needs a 1920x1080
 * display: xvfb-run -a -s '-screen 0 1920x1080x24' build/tests/bench/bench_window [SCENARIO] */
#include <stdlib.h>
#include <sys/resource.h>

#include "base/text.h"
#include "ui/game/game_screen.h"

enum {
    WIDTH = 1920,
    HEIGHT = 1080,
    MOST_SAMPLES = 8192,
    ROUNDS = 7,
    DRAG_STEPS = 60,
    CROWD = 16,
    MOVERS = 6,
    BRIGADE = 12,
    PERCENT_STANDING = 95
};

typedef struct {
    int count;
    double milliseconds[MOST_SAMPLES];
} Samples;

typedef struct {
    Samples floor, hover, pickup, sudden_pickup, drag;
} Timings;

static void require(bool ok, const char *message)
{
    if (!ok) {
        fprintf(stderr, "%s\n", message);
        exit(2);
    }
}

static void record(Samples *samples, uint64_t start)
{
    require(samples->count < MOST_SAMPLES, "Too many samples.");
    samples->milliseconds[samples->count++] = 1000.0 *
                                              (double)(SDL_GetPerformanceCounter() - start) /
                                              (double)SDL_GetPerformanceFrequency();
}

static int compare(const void *a, const void *b)
{
    return (*(const double *)a > *(const double *)b) - (*(const double *)a < *(const double *)b);
}

static double percentile(Samples *samples, int percent)
{
    qsort(samples->milliseconds, (size_t)samples->count, sizeof(double), compare);
    return samples->milliseconds[(samples->count - 1) * percent / 100];
}

/* The pieces that a drag would move. */
static PieceSet movers(const View *view)
{
    Prompt prompt;
    Offers offers;
    PieceSet set = {0};
    view_prompt(view, &prompt);
    FOR_EACH_PIECE (piece, &prompt.ready) {
        view_offers(view, piece, &offers);
        const Offer *offer = offers_main_gesture(&offers);
        if (offer && offer->gesture == GESTURE_MOVE) {
            piece_set_add(&set, piece);
        }
    }
    return set;
}

static bool has_stands(const Setup *setup)
{
    return piece_is_stand(&setup->pieces[setup->piece_count]);
}

static bool all_have_come(const View *view)
{
    for (PieceId id = 1; id <= view->setup->piece_count; id++) {
        if (view->game.pieces[id].presence == PRESENCE_WAITING) {
            return false;
        }
    }
    return true;
}

/* Both armies are there almost whole, and a brigade has its order, with an enemy in reach. */
static bool is_battle(const View *view, int figures, const PieceSet *stands)
{
    Offers offers;
    view_offers(view, piece_set_next(stands, NO_PIECE), &offers);
    return 100 * figures >= PERCENT_STANDING * view->setup->piece_count &&
           piece_set_count(stands) >= BRIGADE && piece_set_count(&offers.offers[0].targets) > 0;
}

static bool is_crowded(const View *view)
{
    int figures = 0;
    for (PieceId id = 1; id <= view->setup->piece_count; id++) {
        figures += view->game.pieces[id].presence != PRESENCE_WAITING &&
                   view->game.pieces[id].presence != PRESENCE_GONE &&
                   view->setup->pieces[id].kind == PIECE_FIGURE;
    }
    const PieceSet set = movers(view);
    return has_stands(view->setup) ? is_battle(view, figures, &set)
                                   : figures >= CROWD && piece_set_count(&set) >= MOVERS;
}

/* A random game, at a movement phase with most of both forces on the table. */
static Match *crowded_game(const Library *library, const char *scenario, View *view)
{
    for (uint64_t seed = 1; seed < 100; seed++) {
        Error err;
        Random random = random_new(seed, 1);
        Match *match = match_open(library, scenario, seed, &err);
        require(match, err.message);
        match_view(match, VIEWER_PUBLIC, view);
        while (has_stands(view->setup) && !all_have_come(view) && match_decider(match)) {
            Prompt prompt;
            view_prompt(view, &prompt);
            require(match_apply(match, &prompt.usual, &err), err.message);
            match_view(match, VIEWER_PUBLIC, view);
        }
        while (match_apply_bot(match, BOT_RANDOM, &random, NULL)) {
            match_view(match, VIEWER_PUBLIC, view);
            if (is_crowded(view)) {
                return match;
            }
        }
        match_free(match);
    }
    require(false, "No game grew crowded.");
    return NULL;
}

/* SDL's software renderer copies a full-window texture and presents it, in a window of its own. */
static void time_floor(Samples *samples)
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
            record(samples, start);
        }
    }
    SDL_DestroyTexture(texture);
    SDL_DestroyRenderer(renderer);
    SDL_DestroyWindow(window);
}

/* From the event to the end of the present. An event that changes no pixel is not counted. */
static void send(Shell *shell, SDL_Event event, Samples *samples)
{
    const long frames = shell->window.frames;
    const uint64_t start = SDL_GetPerformanceCounter();
    SDL_PushEvent(&event);
    shell_pump(shell);
    if (samples && shell->window.frames > frames) {
        record(samples, start);
    }
}

static SDL_Event motion(Vec at)
{
    return (SDL_Event){.motion = {.type = SDL_MOUSEMOTION, .x = (int)at.x, .y = (int)at.y}};
}

static SDL_Event button(Vec at, bool down)
{
    return (SDL_Event){.button = {.type = down ? SDL_MOUSEBUTTONDOWN : SDL_MOUSEBUTTONUP,
                                  .button = SDL_BUTTON_LEFT,
                                  .state = down,
                                  .x = (int)at.x,
                                  .y = (int)at.y}};
}

static void cancel(Shell *shell, Vec at)
{
    send(shell, (SDL_Event){.key = {.type = SDL_KEYDOWN, .keysym.sym = SDLK_ESCAPE}}, NULL);
    send(shell, button(at, false), NULL);
}

/* A press with no pointing before it, as on a touch screen: nothing has been worked out ahead. */
static void time_sudden_pickup(Shell *shell, Point piece, Timings *timings)
{
    const Vec centre = camera_to_pixel(game_camera(shell->game), vec_of(piece));
    send(shell, button(centre, true), &timings->sudden_pickup);
    cancel(shell, centre);
}

/* Picks the piece up, takes it round a spiral out to ten inches, and cancels. */
static void time_drag(Shell *shell, Point piece, Timings *timings)
{
    const Camera *camera = game_camera(shell->game);
    const Vec centre = camera_to_pixel(camera, vec_of(piece));
    send(shell, motion(centre), &timings->hover);
    send(shell, button(centre, true), &timings->pickup);
    for (int step = 1; step <= DRAG_STEPS; step++) {
        const double radius = inches(10) * camera->zoom * step / DRAG_STEPS;
        const Vec at = vec_add(centre, vec_scale((Vec){cos(step * 0.2), sin(step * 0.2)}, radius));
        send(shell, motion(at), &timings->drag);
    }
    cancel(shell, centre);
}

static long peak_megabytes(void)
{
    struct rusage usage;
    getrusage(RUSAGE_SELF, &usage);
    return usage.ru_maxrss / 1024;
}

static long count_idle_frames(Shell *shell)
{
    shell_pump(shell);
    const long frames = shell->window.frames;
    for (const uint64_t end = SDL_GetTicks64() + 3000; SDL_GetTicks64() < end;) {
        shell_pump(shell);
    }
    return shell->window.frames - frames;
}

static bool report(const char *name, Samples *samples, int percent, double floor, double limit)
{
    const double time = percentile(samples, percent);
    printf("%-24s %6.2f ms %5.2f x floor, of %d", name, time, time / floor, samples->count);
    if (limit < INFINITY) {
        printf(" (limit %.1f)", limit);
    }
    printf("\n");
    return time <= limit * floor;
}

int main(int argc, char **argv)
{
    const char *scenario = argc > 1 ? argv[1] : "wine-and-dash";
    const Library library = {.root = file_path("%s", SOURCE_ROOT)};
    /* Keep its autosaves out of the player's own. */
    setenv("XDG_DATA_HOME", BENCH_DATA, 1);
    View view;
    Error err;
    Timings timings = {0};
    Shell *shell =
        shell_open(&(AppOptions){&library, .match = crowded_game(&library, scenario, &view)}, &err);
    require(shell, err.message);
    require(shell->window.pixels->w == WIDTH && shell->window.pixels->h == HEIGHT,
            "The display must be 1920x1080.");
    const PieceSet pieces = movers(&view);
    for (int round = 0; round < ROUNDS; round++) {
        time_floor(&timings.floor);
        shell_pump(shell);
        FOR_EACH_PIECE (piece, &pieces) {
            time_drag(shell, state_at(view_state(&view), piece), &timings);
        }
        FOR_EACH_PIECE (piece, &pieces) {
            time_sudden_pickup(shell, state_at(view_state(&view), piece), &timings);
        }
    }
    const long idle = count_idle_frames(shell);
    shell_close(shell, NULL);

    const double floor = percentile(&timings.floor, 50);
    printf("%-24s %6.2f ms\n", "Floor, median", floor);
    bool met = report("Drag frame, p95", &timings.drag, 95, floor, 2.5);
    met &= report("Picking up, median", &timings.pickup, 50, floor, 6);
    report("Picking up, p95", &timings.pickup, 95, floor, INFINITY);
    report("Sudden pick-up, median", &timings.sudden_pickup, 50, floor, INFINITY);
    report("Sudden pick-up, p95", &timings.sudden_pickup, 95, floor, INFINITY);
    report("Pointing at it, p95", &timings.hover, 95, floor, INFINITY);
    printf("%-24s %6ld (limit 0)\n", "Frames in 3 idle seconds", idle);
    printf("%-24s %6ld MB (limit 100)\n", "Peak memory", peak_megabytes());
    return met && idle == 0 && peak_megabytes() < 100 ? EXIT_SUCCESS : EXIT_FAILURE;
}
