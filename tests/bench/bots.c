/* How fast veterans play. docs/performance.md says how to run it. */
#include <stdio.h>
#include <stdlib.h>
#include <sys/resource.h>
#include <time.h>

#include "base/memory.h"
#include "base/text.h"
#include "match/batch.h"

enum { TIMED_GAMES = 40, FEW_GAMES = 100 };

static double seconds(void)
{
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (double)now.tv_sec + (double)now.tv_nsec / 1e9;
}

static void require(bool succeeded, const Error *err)
{
    if (!succeeded) {
        fprintf(stderr, "%s\n", err->message);
        exit(EXIT_FAILURE);
    }
}

static double time_batch(const Match *start, int games, int jobs)
{
    Batch batch = batch_usual(start);
    batch.games = games;
    batch.jobs = jobs;
    Findings findings;
    Error err;
    const double began = seconds();
    require(batch_run(&batch, &findings, &err), &err);
    return seconds() - began;
}

static int by_size(const void *a, const void *b)
{
    return (*(const double *)a > *(const double *)b) - (*(const double *)a < *(const double *)b);
}

static void time_decisions(const Match *start)
{
    double *times = NULL;
    int count = 0, capacity = 0;
    View view;
    Error err;
    for (uint64_t seed = 1; seed <= TIMED_GAMES; seed++) {
        Match *match = match_new(match_recipe(start), seed, &err);
        require(match, &err);
        while (match_decider(match) && game_turn(match_state(match).game) <= FINDINGS_MAX_TURNS) {
            Random random = match_bot_random(match);
            match_view(match, viewer_of(match_decider(match)), &view);
            const double began = seconds();
            const Choice choice = bot_choose(BOT_VETERAN, &view, &random);
            times = memory_reserve(times, &capacity, count + 1, sizeof *times);
            times[count++] = 1000 * (seconds() - began);
            require(match_apply(match, &choice.action, &err), &err);
        }
        match_free(match);
    }
    if (times) {
        qsort(times, (size_t)count, sizeof *times, by_size);
        printf("  %d decisions: median %.2f ms, p99 %.1f ms, longest %.1f ms\n", count,
               times[count / 2], times[count * 99 / 100], times[count - 1]);
    }
    free(times);
}

static double peak_megabytes(void)
{
    struct rusage usage;
    getrusage(RUSAGE_SELF, &usage);
    return (double)usage.ru_maxrss / 1024;
}

int main(int argc, char **argv)
{
    uint64_t games = 0;
    const bool weighs = argc == 4 && text_equal(argv[3], "memory");
    if ((argc != 3 && !weighs) || !text_to_number(argv[2], BATCH_MAX_GAMES, &games) || !games) {
        fputs("Usage: bench_bots SCENARIO GAMES [memory]\n", stderr);
        return EXIT_FAILURE;
    }
    const Library library = {.root = file_path("%s", SOURCE_ROOT)};
    Error err;
    Match *start = match_open(&library, argv[1], 1, &err);
    require(start, &err);
    puts(match_setup(start)->title);
    if (weighs) {
        time_batch(start, FEW_GAMES, 2);
        const double few = peak_megabytes();
        const double took = time_batch(start, (int)games, 2);
        printf(
            "  peak memory: %.1f MB after %d games, %.1f MB after %d more in %.0f s (%.2f times)\n",
            few, FEW_GAMES, peak_megabytes(), (int)games, took, peak_megabytes() / few);
    } else {
        const double alone = time_batch(start, (int)games, 1),
                     paired = time_batch(start, (int)games, 2);
        printf("  %d games: %.1f s with one job, %.1f s with two (%.2f times as fast; %.0f a "
               "minute)\n",
               (int)games, alone, paired, alone / paired, 60 * (double)games / paired);
        time_decisions(start);
    }
    match_free(start);
    return EXIT_SUCCESS;
}
