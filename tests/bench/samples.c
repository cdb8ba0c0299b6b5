#include "bench/samples.h"

#include <SDL.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>

void require(bool ok, const char *message)
{
    if (!ok) {
        fprintf(stderr, "%s\n", message);
        exit(2);
    }
}

void samples_add(Samples *samples, uint64_t start)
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

double samples_percentile(Samples *samples, int percent)
{
    qsort(samples->milliseconds, (size_t)samples->count, sizeof(double), compare);
    return samples->milliseconds[(samples->count - 1) * percent / 100];
}

bool samples_report(const char *name, Samples *samples, int percent, double floor, double limit)
{
    const double time = samples_percentile(samples, percent);
    printf("%-34s %7.2f ms %5.2f x, of %d", name, time, time / floor, samples->count);
    if (limit < INFINITY) {
        printf(" (limit %g)", limit);
    }
    printf("\n");
    return time <= limit * floor;
}
