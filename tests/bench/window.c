/* Frames of the real window against a bare blit and present: bench_window [SCENARIO] */
#include <stdlib.h>
#include <sys/resource.h>

#include "base/memory.h"
#include "bench/crowd.h"
#include "bench/rig.h"
#include "ui/game/game_screen.h"

enum { ROUNDS = 7, CAMERA_ROUNDS = 3, DRAG_STEPS = 60, NOTCHES = 6, PAN_RADIUS = 200 };

typedef struct {
    Samples floor, hover, pickup, sudden_pickup, drag, pan, zoom, rest;
} Timings;

static void cancel(Shell *shell, Vec at)
{
    rig_send(shell, rig_key(SDLK_ESCAPE, 0), NULL);
    rig_send(shell, rig_button(at, SDL_BUTTON_LEFT, false), NULL);
}

/* A press with no pointing before it, as on a touch screen: nothing has been worked out ahead. */
static void time_sudden_pickup(Shell *shell, Point piece, Timings *timings)
{
    const Vec centre = camera_to_pixel(game_camera(shell->game), vec_of(piece));
    rig_send(shell, rig_button(centre, SDL_BUTTON_LEFT, true), &timings->sudden_pickup);
    cancel(shell, centre);
}

/* Picks the piece up, takes it round a spiral out to ten inches, and cancels. */
static void time_drag(Shell *shell, Point piece, Timings *timings)
{
    const Camera *camera = game_camera(shell->game);
    const Vec centre = camera_to_pixel(camera, vec_of(piece));
    rig_send(shell, rig_motion(centre), &timings->hover);
    rig_send(shell, rig_button(centre, SDL_BUTTON_LEFT, true), &timings->pickup);
    for (int step = 1; step <= DRAG_STEPS; step++) {
        const double radius = inches(10) * camera->zoom * step / DRAG_STEPS;
        const Vec at = vec_add(centre, vec_scale((Vec){cos(step * 0.2), sin(step * 0.2)}, radius));
        rig_send(shell, rig_motion(at), &timings->drag);
    }
    cancel(shell, centre);
}

/* Until the table is sharp. Only the longest of those frames is counted. */
static void time_rest(Shell *shell, Samples *samples)
{
    Samples *frames = memory_zeroed(1, sizeof *frames);
    while (game_busy(shell->game)) {
        SDL_Delay(4);
        rig_send(shell, (SDL_Event){.type = SDL_USEREVENT}, frames);
    }
    if (frames->count) {
        samples->milliseconds[samples->count++] = samples_percentile(frames, 100);
    }
    free(frames);
}

static void time_zoom(Shell *shell, Vec at, float direction, Timings *timings)
{
    rig_send(shell, rig_motion(at), NULL);
    for (int notch = 0; notch < NOTCHES; notch++) {
        rig_send(shell, (SDL_Event){.wheel = {SDL_MOUSEWHEEL, .preciseY = direction}},
                 &timings->zoom);
    }
    time_rest(shell, &timings->rest);
}

/* Once round a circle with the middle button, at some 20 pixels a frame. */
static void time_pan(Shell *shell, Timings *timings)
{
    const Vec centre = rect_centre(game_camera(shell->game)->viewport);
    Vec at = vec_add(centre, (Vec){PAN_RADIUS, 0});
    rig_send(shell, rig_motion(at), NULL);
    rig_send(shell, rig_button(at, SDL_BUTTON_MIDDLE, true), NULL);
    for (int step = 1; step <= DRAG_STEPS; step++) {
        const double angle = FULL_CIRCLE * step / DRAG_STEPS;
        at = vec_add(centre, vec_scale((Vec){cos(angle), sin(angle)}, PAN_RADIUS));
        rig_send(shell, rig_motion(at), &timings->pan);
    }
    rig_send(shell, rig_button(at, SDL_BUTTON_MIDDLE, false), NULL);
    time_rest(shell, &timings->rest);
}

/* Pans the whole table, zooms in on the piece, pans there, and zooms out again. */
static void time_camera(Shell *shell, Point piece, Timings *timings)
{
    time_pan(shell, timings);
    const Vec at = camera_to_pixel(game_camera(shell->game), vec_of(piece));
    time_zoom(shell, at, 1, timings);
    time_pan(shell, timings);
    time_zoom(shell, at, -1, timings);
    rig_send(shell, rig_key(SDLK_0, 0), NULL);
    time_rest(shell, &timings->rest);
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

static bool report(Timings *timings)
{
    const double floor = samples_percentile(&timings->floor, 50);
    samples_report("Floor, median", &timings->floor, 50, floor, INFINITY);
    bool met = samples_report("Drag frame, p95", &timings->drag, 95, floor, 2);
    met &= samples_report("Pan frame, p95", &timings->pan, 95, floor, 4);
    met &= samples_report("Zoom frame, p95", &timings->zoom, 95, floor, 4);
    samples_report("Longest frame of sharpening, median", &timings->rest, 50, floor, INFINITY);
    met &= samples_report("Picking up, median", &timings->pickup, 50, floor, 6);
    samples_report("Picking up, p95", &timings->pickup, 95, floor, INFINITY);
    samples_report("Sudden pick-up, median", &timings->sudden_pickup, 50, floor, INFINITY);
    samples_report("Sudden pick-up, p95", &timings->sudden_pickup, 95, floor, INFINITY);
    samples_report("Pointing at it, p95", &timings->hover, 95, floor, INFINITY);
    return met;
}

int main(int argc, char **argv)
{
    const Library library = rig_library();
    View view;
    Timings *timings = memory_zeroed(1, sizeof *timings);
    Shell *shell =
        rig_open(&library, crowd_game(&library, argc > 1 ? argv[1] : "escalation", &view));
    const State state = view_state(&view);
    const PieceSet pieces = crowd_movers(&view);
    Prompt prompt;
    view_prompt(&view, &prompt);
    printf("%d pieces can move, at \"%s\"\n", piece_set_count(&pieces), prompt.title);
    for (int round = 0; round < ROUNDS; round++) {
        rig_time_floor(&timings->floor);
        shell_pump(shell);
        time_rest(shell, &timings->rest);
        FOR_EACH_PIECE (piece, &pieces) {
            time_drag(shell, state_at(state, piece), timings);
        }
        FOR_EACH_PIECE (piece, &pieces) {
            time_sudden_pickup(shell, state_at(state, piece), timings);
        }
        for (int i = 0; i < CAMERA_ROUNDS; i++) {
            rig_time_floor(&timings->floor);
            shell_pump(shell);
            time_camera(shell, state_at(state, piece_set_next(&pieces, NO_PIECE)), timings);
        }
    }
    const long idle = count_idle_frames(shell);
    shell_close(shell, NULL);

    const bool met = report(timings);
    free(timings);
    printf("%-34s %7ld (limit 0)\n", "Frames in 3 idle seconds", idle);
    printf("%-34s %7ld MB (limit 100)\n", "Peak memory", peak_megabytes());
    return met && idle == 0 && peak_megabytes() < 100 ? EXIT_SUCCESS : EXIT_FAILURE;
}
