/* Times, and how they compare with a floor that was measured in the same run. */
#pragma once

#include <stdbool.h>
#include <stdint.h>

enum { MOST_SAMPLES = 16384 };

typedef struct {
    int count;
    double milliseconds[MOST_SAMPLES];
} Samples;

/* Ends the benchmark, with status 2, unless `ok`. */
void require(bool ok, const char *message);

/* Adds the time since `start`, which is from SDL_GetPerformanceCounter. */
void samples_add(Samples *samples, uint64_t start);
double samples_percentile(Samples *samples, int percent);
/* Prints one line. False if the percentile is over `limit` times the floor; that may be INFINITY.
 */
bool samples_report(const char *name, Samples *samples, int percent, double floor, double limit);
