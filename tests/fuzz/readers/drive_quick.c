/* Tries a target in the ordinary build, on a few seeds and seeded mutants of them. */
#include <stdlib.h>

#include "fuzz/readers/target.h"

int main(void)
{
    Bench bench = bench_open(&FUZZ_TARGET);
    Seeds seeds = {0};
    FUZZ_TARGET.sow(&bench, false, &seeds);
    insist(seeds.count > 0, "the target has seeds", NULL);
    for (int i = 0; i < seeds.count; i++) {
        const Input seed = seeds.seeds[i].input;
        insist(bench_feed(&FUZZ_TARGET, &bench, seed.bytes, seed.size), "a seed is accepted", NULL);
    }
    Random random = random_new(1, 0);
    int accepted = 0;
    for (int i = 0; i < FUZZ_TARGET.quick_mutants; i++) {
        const Input mutant =
            bench_mutate(&FUZZ_TARGET, &bench, &seeds, seeds.seeds[i % seeds.count].input, &random);
        accepted += bench_feed(&FUZZ_TARGET, &bench, mutant.bytes, mutant.size);
        free(mutant.bytes);
    }
    printf("%d seeds; %d of %d mutants accepted\n", seeds.count, accepted,
           FUZZ_TARGET.quick_mutants);
    insist(accepted > 0 && accepted < FUZZ_TARGET.quick_mutants,
           "some mutants are accepted, and some refused", NULL);
    seeds_free(&seeds);
    bench_close(&FUZZ_TARGET, &bench);
    return 0;
}
