#include "base/random.h"

#include <assert.h>

static uint64_t scramble(uint64_t bits)
{
    bits = (bits ^ (bits >> 30U)) * 0xBF58476D1CE4E5B9U;
    bits = (bits ^ (bits >> 27U)) * 0x94D049BB133111EBU;
    return bits ^ (bits >> 31U);
}

Random random_new(uint64_t seed, uint64_t stream)
{
    return (Random){scramble(scramble(seed) + stream)};
}

uint64_t random_next(Random *random)
{
    random->state += 0x9E3779B97F4A7C15U;
    return scramble(random->state);
}

int random_below(Random *random, int bound)
{
    assert(bound > 0);
    /* The bias of a remainder is below one part in 2^33, far under what any game could show. */
    return (int)(random_next(random) % (uint64_t)bound);
}

double random_between(Random *random, double low, double high)
{
    return low + (high - low) * ((double)(random_next(random) >> 11U) * 0x1p-53);
}

void random_shuffle(Random *random, int *values, int count)
{
    for (int i = count - 1; i > 0; i--) {
        const int other = random_below(random, i + 1);
        const int value = values[i];
        values[i] = values[other];
        values[other] = value;
    }
}
