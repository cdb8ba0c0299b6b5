#include "ui/study/runner.h"

#include <SDL.h>
#include <stdlib.h>

#include "base/memory.h"
#include "base/platform.h"

struct Runner {
    Playtest *working; /* the thread's */
    SDL_Thread *thread;
    atomic_bool cancelled;
    GameNote *notes; /* each is written before the findings that count it are posted */

    SDL_mutex *lock; /* guards this group */
    Findings posted[PLAYTEST_MAX_TRIALS];
    bool ended;
    Error failure;

    Playtest shown; /* shares the working one's starts, which do not change */
    bool running;
    Error problem;
};

static bool post_game(void *context, int number, const Match *match, Error *err)
{
    (void)err;
    Runner *runner = context;
    const Playtest *working = runner->working;
    const Game *game = match_state(match).game;
    runner->notes[working->running * working->batch.games + number - 1] =
        (GameNote){findings_ending(game), game_length(game)};
    SDL_LockMutex(runner->lock);
    runner->posted[working->running] = working->trials[working->running].findings;
    SDL_UnlockMutex(runner->lock);
    return true;
}

static int work(void *data)
{
    Runner *runner = data;
    Error failure = {0};
    playtest_run(runner->working, &failure);
    SDL_LockMutex(runner->lock);
    runner->failure = failure;
    runner->ended = true;
    SDL_UnlockMutex(runner->lock);
    return 0;
}

Runner *runner_start(Playtest *playtest)
{
    Runner *runner = memory_zeroed(1, sizeof *runner);
    runner->shown = *playtest;
    runner->working = playtest;
    runner->running = true;
    runner->notes = memory_zeroed((size_t)playtest->trial_count * (size_t)playtest->batch.games,
                                  sizeof(GameNote));
    playtest->batch.report = post_game;
    playtest->batch.context = runner;
    playtest->batch.cancelled = &runner->cancelled;
    runner->lock = SDL_CreateMutex();
    runner->thread =
        runner->lock ? SDL_CreateThreadWithStackSize(work, "playtest", PLATFORM_STACK_BYTES, runner)
                     : NULL;
    if (!runner->thread) {
        abort(); /* out of memory */
    }
    return runner;
}

void runner_cancel(Runner *runner)
{
    atomic_store(&runner->cancelled, true);
}

void runner_free(Runner *runner)
{
    if (runner) {
        runner_cancel(runner);
        SDL_WaitThread(runner->thread, NULL);
        SDL_DestroyMutex(runner->lock);
        playtest_free(runner->working);
        free(runner->notes);
        free(runner);
    }
}

void runner_catch_up(Runner *runner)
{
    SDL_LockMutex(runner->lock);
    for (int i = 0; i < runner->shown.trial_count; i++) {
        if (runner->shown.trials[i].findings.games != runner->posted[i].games) {
            runner->shown.trials[i].findings = runner->posted[i];
        }
    }
    runner->running = !runner->ended;
    runner->problem = runner->failure;
    SDL_UnlockMutex(runner->lock);
}

bool runner_running(const Runner *runner)
{
    return runner->running;
}

const Error *runner_problem(const Runner *runner)
{
    return &runner->problem;
}

const Playtest *runner_playtest(const Runner *runner)
{
    return &runner->shown;
}

double runner_progress(const Runner *runner)
{
    double games = 0;
    for (int i = 0; i < runner->shown.trial_count; i++) {
        games += runner->shown.trials[i].findings.games;
    }
    return games / runner->shown.trial_count / runner->shown.batch.games;
}

const GameNote *runner_note(const Runner *runner, int trial, int number)
{
    return &runner->notes[trial * runner->shown.batch.games + number - 1];
}
