#include "match/batch.h"

#include <inttypes.h>
#include <pthread.h>
#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "base/platform.h"
#include "match/thread.h"
#include "match/witness.h"

/* Threads may run this many games each ahead of the one to be reported next. */
enum { GAMES_AHEAD = 4 };

typedef struct {
    bool done;
    Match *match;
    int actions;
    Heat heat;
    Error problem;
} Outcome;

typedef struct {
    const Batch *batch;
    pthread_mutex_t lock; /* guards the rest */
    pthread_cond_t changed;
    int begun, reported;
    bool stopping;
    int ring_size;
    Outcome *ring;
} Run;

uint64_t batch_game_seed(uint64_t seed, int number)
{
    Random random = random_new(seed, (uint64_t)number);
    return number == 1 ? seed : random_next(&random);
}

static int turns_begun(const Game *game)
{
    return game->turns[SIDE_FIRST] + game->turns[SIDE_SECOND];
}

static bool is_cancelled(const Batch *batch)
{
    return batch->cancelled && atomic_load(batch->cancelled);
}

static bool play_action(const Batch *batch, Match *match, Random choices[SIDE_SLOTS],
                        Outcome *outcome)
{
    const State state = match_state(match);
    const EventLog *log = &match_history(match)->log;
    const Side side = match_decider(match);
    const int first_event = log->count;
    Piece before[MAX_PIECES + 1];
    memcpy(before, state.game->pieces, sizeof before);
    if (!match_apply_bot(match, batch->bots[side], &choices[side], &outcome->problem) ||
        !state_verify(state, &outcome->problem)) {
        return false;
    }
    witness_action(before, state, log->events + first_event, log->count - first_event,
                   &outcome->heat);
    outcome->actions++;
    match_forget_undo(match); /* nobody will use it, and it is most of a game's memory */
    return true;
}

static bool play_out(const Batch *batch, Match *match, uint64_t seed, Outcome *outcome)
{
    /* Streams apart from the dice's, which is 0, and from those that give other games' seeds. */
    Random choices[SIDE_SLOTS] = {
        {0}, random_new(seed, UINT64_MAX), random_new(seed, UINT64_MAX - 1)};
    const Game *game = match_state(match).game;
    int in_turn = 0;
    while (match_decider(match) && game_turn(game) <= FINDINGS_MAX_TURNS &&
           outcome->actions != batch->stop_after && !is_cancelled(batch)) {
        const int turn = turns_begun(game);
        if (!play_action(batch, match, choices, outcome)) {
            return false;
        }
        in_turn = turns_begun(game) == turn ? in_turn + 1 : 0;
        if (in_turn == BATCH_MAX_TURN_ACTIONS) {
            return fail(&outcome->problem, ERR_INTERNAL, "One turn has taken %d actions.", in_turn);
        }
    }
    return true;
}

static Outcome play_game(const Batch *batch, int number)
{
    const uint64_t seed = batch_game_seed(batch->seed, number);
    Outcome outcome = {.done = true};
    Error *err = &outcome.problem;
    Match *match = batch->resumes ? match_copy(batch->start, err)
                                  : match_new(match_recipe(batch->start), seed, err);
    if (match && batch->resumes) {
        match_reseed(match, seed);
        FOR_EACH_SIDE (side) {
            match_seat_bot(match, side, false);
        }
    }
    if (!match || (batch->quick && !match_quick_start(match, err)) ||
        !play_out(batch, match, seed, &outcome)) {
        err->code = ERR_INTERNAL;
        error_prefix(err, "Game %d (seed %" PRIu64 "), after %d actions", number, seed,
                     outcome.actions);
    }
    outcome.match = match;
    return outcome;
}

Match *batch_game(const Batch *batch, int number, Error *err)
{
    const Outcome outcome = play_game(batch, number);
    if (outcome.problem.code) {
        match_free(outcome.match);
        error_set(err, outcome.problem.code, "", "%s", outcome.problem.message);
        return NULL;
    }
    return outcome.match;
}

Batch batch_usual(const Match *start)
{
    return (Batch){.start = start,
                   .games = 1,
                   .seed = 1,
                   .bots = {[SIDE_FIRST] = BOT_VETERAN, [SIDE_SECOND] = BOT_VETERAN},
                   .jobs = platform_processor_count(),
                   .stop_after = -1};
}

static void *work(void *argument)
{
    Run *run = argument;
    pthread_mutex_lock(&run->lock);
    while (!run->stopping && run->begun < run->batch->games) {
        if (run->begun - run->reported == run->ring_size) {
            pthread_cond_wait(&run->changed, &run->lock);
            continue;
        }
        const int index = run->begun++;
        pthread_mutex_unlock(&run->lock);
        const Outcome outcome = play_game(run->batch, index + 1);
        pthread_mutex_lock(&run->lock);
        run->ring[index % run->ring_size] = outcome;
        pthread_cond_broadcast(&run->changed);
    }
    pthread_mutex_unlock(&run->lock);
    return NULL;
}

static Outcome take_next(Run *run)
{
    pthread_mutex_lock(&run->lock);
    Outcome *slot = &run->ring[run->reported % run->ring_size];
    while (!slot->done) {
        pthread_cond_wait(&run->changed, &run->lock);
    }
    const Outcome outcome = *slot;
    *slot = (Outcome){0};
    run->reported++;
    pthread_cond_broadcast(&run->changed);
    pthread_mutex_unlock(&run->lock);
    return outcome;
}

static bool count_game(const Batch *batch, int number, const Outcome *outcome, Findings *findings,
                       Error *err)
{
    const bool sound = outcome->match && !outcome->problem.code;
    if (sound) {
        findings_add(findings, outcome->match);
        findings->actions += outcome->actions;
        heat_add(&findings->heat, &outcome->heat);
    }
    const bool reported = !outcome->match || !batch->report ||
                          batch->report(batch->context, number, outcome->match, err);
    return sound ? reported : fail(err, ERR_INTERNAL, "%s", outcome->problem.message);
}

/* Returns how many started. */
static int start_threads(Run *run, pthread_t *threads, int wanted)
{
    int started = 0;
    while (started < wanted && thread_start(&threads[started], work, run)) {
        started++;
    }
    return started;
}

static void stop_threads(Run *run, const pthread_t *threads, int count)
{
    pthread_mutex_lock(&run->lock);
    run->stopping = true;
    pthread_cond_broadcast(&run->changed);
    pthread_mutex_unlock(&run->lock);
    for (int i = 0; i < count; i++) {
        pthread_join(threads[i], NULL);
    }
}

bool batch_run(const Batch *batch, Findings *findings, Error *err)
{
    *findings = (Findings){0};
    const int jobs = int_clamp(int_min(batch->jobs, batch->games), 1, BATCH_MAX_JOBS);
    Run *run = memory_zeroed(1, sizeof *run);
    run->batch = batch;
    run->ring_size = jobs * GAMES_AHEAD;
    run->ring = memory_zeroed((size_t)run->ring_size, sizeof(Outcome));
    pthread_mutex_init(&run->lock, NULL);
    pthread_cond_init(&run->changed, NULL);

    pthread_t threads[BATCH_MAX_JOBS];
    const int started = start_threads(run, threads, jobs);
    bool sound = started > 0 || fail(err, ERR_IO, "Cannot start a thread.");
    for (int number = 1; sound && number <= batch->games && !is_cancelled(batch); number++) {
        const Outcome outcome = take_next(run);
        /* A game that was cut short must not count as unfinished. */
        sound = is_cancelled(batch) || count_game(batch, number, &outcome, findings, err);
        match_free(outcome.match);
    }
    stop_threads(run, threads, started);

    for (int i = 0; i < run->ring_size; i++) {
        match_free(run->ring[i].match);
    }
    pthread_cond_destroy(&run->changed);
    pthread_mutex_destroy(&run->lock);
    free(run->ring);
    free(run);
    return sound;
}
