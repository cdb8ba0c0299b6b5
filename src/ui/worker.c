#include "ui/worker.h"

#include <SDL.h>
#include <stdlib.h>

#include "base/memory.h"
#include "base/platform.h"

struct Worker {
    Job job;
    Match *match; /* one of these two is there */
    Setup *setup;
    Labour labour;
    SDL_Thread *thread;
    atomic_bool done;
    Error error;
};

static int work(void *data)
{
    Worker *worker = data;
    Error warning; /* the window has already told of a missing ground */
    const bool made = job_run(&worker->job, &worker->labour, &warning, &worker->error);
    atomic_store(&worker->done, true);
    return made;
}

static void worker_free(Worker *worker)
{
    match_free(worker->match);
    setup_free(worker->setup);
    free(worker);
}

Worker *worker_start(const Job *job, const Recipe *recipe, Error *err)
{
    Worker *worker = memory_zeroed(1, sizeof *worker);
    worker->job = *job;
    if (job->match) {
        worker->job.match = worker->match = match_copy(job->match, err);
        worker->job.setup = worker->match ? match_setup(worker->match) : NULL;
    } else {
        worker->job.setup = worker->setup = recipe_draft(recipe, err);
    }
    if (worker->job.setup) {
        worker->thread =
            SDL_CreateThreadWithStackSize(work, "export", PLATFORM_STACK_BYTES, worker);
        error_set(worker->thread ? NULL : err, ERR_INTERNAL, "", "The export cannot begin: %s.",
                  SDL_GetError());
    }
    if (!worker->thread) {
        worker_free(worker);
        return NULL;
    }
    return worker;
}

bool worker_done(Worker *worker)
{
    return atomic_load(&worker->done);
}

Labour *worker_labour(Worker *worker)
{
    return &worker->labour;
}

const Job *worker_job(const Worker *worker)
{
    return &worker->job;
}

bool worker_finish(Worker *worker, Error *err)
{
    int made = 0;
    SDL_WaitThread(worker->thread, &made);
    if (!made && err) {
        *err = worker->error;
    }
    worker_free(worker);
    return made;
}
