/* An export that runs on a thread of its own, on copies of what it is of. */
#pragma once

#include "export/job.h"

typedef struct Worker Worker;

/* `recipe` is that of `job->setup`. NULL on failure. */
Worker *worker_start(const Job *job, const Recipe *recipe, Error *err);
bool worker_done(Worker *worker);
Labour *worker_labour(Worker *worker);
const Job *worker_job(const Worker *worker);
/* Waits for it, and frees it. */
bool worker_finish(Worker *worker, Error *err);
