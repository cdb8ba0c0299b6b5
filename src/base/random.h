/* A seeded generator (SplitMix64) that gives the same numbers on every platform. */
#pragma once

#include <stdint.h>

typedef struct {
    uint64_t state;
} Random;

/* Generators of one seed and different streams are unrelated. */
Random random_new(uint64_t seed, uint64_t stream);
uint64_t random_next(Random *random);
/* Uniform from 0 to `bound` - 1. */
int random_below(Random *random, int bound);
/* Uniform from `low` up to `high`. */
double random_between(Random *random, double low, double high);
void random_shuffle(Random *random, int *values, int count);
