#include "taps.h"

#include <stdlib.h>
#include <string.h>
#include <time.h>

#include "barracks/builder.h"
#include "base/memory.h"
#include "match/autosave.h"
#include "monkey.h"
#include "ui/game/thinker.h"
#include "ui/shell.h"
#include "ui/study/runner.h"

enum { EXPORT_WIDTH = 400, EXPORT_POLLS = 16, PLAYTEST_GAMES = 2, AUTOSAVE_STRIDE = 8 };
enum { REPAINT_STRIDE = 8, SMOOTHING = 48 };

Taps taps;

/* Calls to `name` from other files come to tap_`as`, which can pass them on to real_`as`. */
#define TAP(name, as)                                   \
    __typeof__(name) tap_##as __asm__("__wrap_" #name); \
    __typeof__(name) real_##as __asm__("__real_" #name)

TAP(SDL_GetTicks64, ticks);
Uint64 tap_ticks(void)
{
    return taps.clock;
}

TAP(time, time);
time_t tap_time(time_t *copy)
{
    const time_t now = 1800000000 + (time_t)(taps.clock / 1000);
    if (copy) {
        *copy = now;
    }
    return now;
}

TAP(SDL_WaitEventTimeout, wait);
int tap_wait(SDL_Event *event, int milliseconds)
{
    (void)milliseconds;
    SDL_PumpEvents();
    return SDL_PeepEvents(event, 1, SDL_GETEVENT, SDL_FIRSTEVENT, SDL_LASTEVENT) == 1;
}

TAP(match_fresh_seed, seed);
uint64_t tap_seed(void)
{
    return taps.next_seed++;
}

TAP(window_present, present);

/* The window paints only what it takes to have changed, which must come to the same as painting
 * it all, but for the smoothing of an edge. */
static void check_against_repaint(Window *window, Sheet *sheet)
{
    const SDL_Surface *surface = window->pixels;
    const int size = surface->pitch * surface->h;
    const uint8_t *after = surface->pixels;
    uint8_t *before = memory_copy(after, (size_t)size, 1);
    window->stale = true;
    real_present(window, sheet);
    const bool same = memcmp(before, after, (size_t)size) == 0;
    for (int i = 0; !same && i < size; i++) {
        const bool is_padding = i % 4 == (SDL_BYTEORDER == SDL_LIL_ENDIAN ? 3 : 0);
        if (!is_padding && abs(before[i] - after[i]) > SMOOTHING) {
            fprintf(stderr, "Pixel %d,%d was left stale.\n", i % surface->pitch / 4,
                    i / surface->pitch);
            abort();
        }
    }
    free(before);
}

void tap_present(Window *window, Sheet *sheet)
{
    if (taps.paints) {
        real_present(window, sheet);
    }
    if (taps.paints && ++taps.paintings % REPAINT_STRIDE == 0) {
        check_against_repaint(window, sheet);
    }
}

/* Cairo answers a bad number or bad text by drawing nothing more, and says so only if asked. */
TAP(cairo_destroy, finish_drawing);
void tap_finish_drawing(cairo_t *cr)
{
    Error err;
    require(!cr || !cairo_status(cr) ||
                fail(&err, ERR_INTERNAL, "Cairo: %s.", cairo_status_to_string(cairo_status(cr))),
            &err);
    real_finish_drawing(cr);
}

/* Whoever hears that a thread is done goes on to wait for it. */
TAP(thinker_done, thinker_done);
bool tap_thinker_done(const Thinker *thinker)
{
    (void)thinker;
    return true;
}

TAP(worker_done, worker_done);
bool tap_worker_done(Worker *worker)
{
    (void)worker;
    return ++taps.export_polls % EXPORT_POLLS == 0;
}

TAP(worker_start, worker_start);
Worker *tap_worker_start(const Job *job, const Recipe *recipe, Error *err)
{
    Job small = *job;
    small.picture.width = EXPORT_WIDTH;
    taps.exports++;
    return real_worker_start(&small, recipe, err);
}

TAP(runner_start, runner_start);
Runner *tap_runner_start(Playtest *playtest)
{
    playtest->batch.games = PLAYTEST_GAMES;
    playtest->batch.jobs = 1;
    taps.playtests++;
    return real_runner_start(playtest);
}

TAP(runner_catch_up, catch_up);
void tap_catch_up(Runner *runner)
{
    for (real_catch_up(runner); runner_running(runner); real_catch_up(runner)) {
        SDL_Delay(1);
    }
}

TAP(autosaver_request, autosave);
void tap_autosave(Autosaver *saver, const Save *save, HistoryMark unchanged)
{
    taps.unchanged = history_earlier(taps.unchanged, unchanged);
    if (taps.autosaves++ % AUTOSAVE_STRIDE == 0) {
        real_autosave(saver, save, taps.unchanged);
        taps.unchanged = history_mark(&save->history);
        autosaver_wait(saver);
    }
}

TAP(trace_action, action);
void tap_action(Trace *trace, const Setup *setup, const Action *action)
{
    taps.actions++;
    real_action(trace, setup, action);
}

TAP(draft_commit, commit);
bool tap_commit(Draft *draft, uint64_t run, Error *err)
{
    const int version = draft_version(draft);
    const bool committed = real_commit(draft, run, err);
    taps.table_edits += draft_version(draft) != version;
    return committed;
}

TAP(builder_answer, answer);
bool tap_answer(Builder *builder, FormAnswer answer, Error *err)
{
    const bool taken = real_answer(builder, answer, err);
    taps.force_edits += taken;
    return taken;
}
