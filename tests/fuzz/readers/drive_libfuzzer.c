/* Hands a target to libFuzzer. The seeds are kept in $FUZZ_SEEDS, which is filled if it is empty.
 */
#include <stdlib.h>
#include <string.h>

#include "fuzz/readers/target.h"

/* NOLINTBEGIN(readability-identifier-naming) */
int LLVMFuzzerInitialize(int *argc, char ***argv);
int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size);
size_t LLVMFuzzerCustomMutator(uint8_t *bytes, size_t size, size_t most, unsigned seed);
size_t LLVMFuzzerMutate(uint8_t *bytes, size_t size, size_t most);
/* NOLINTEND(readability-identifier-naming) */

enum { LEAST_ROOM = 2048 };

/* libFuzzer's calls carry no context. */
static struct {
    Bench bench;
    Seeds seeds;
    size_t longest; /* of a mutant: long ones are slow, and show little more */
    long accepted;
} run;

static void finish(void)
{
    fprintf(stderr, "stat::accepted_inputs: %ld\n", run.accepted);
    bench_close(&FUZZ_TARGET, &run.bench);
}

static void sow(const char *folder)
{
    FUZZ_TARGET.sow(&run.bench, true, &run.seeds);
    for (int i = 0; i < run.seeds.count; i++) {
        const Input seed = run.seeds.seeds[i].input;
        Error err;
        insist(file_write(file_path("%s/%d.seed", folder, i).text, seed.bytes, seed.size, &err),
               "a seed can be written", &err);
    }
}

int LLVMFuzzerInitialize(int *argc, char ***argv)
{
    (void)argc;
    (void)argv;
    run.bench = bench_open(&FUZZ_TARGET);
    atexit(finish);
    const char *folder = getenv("FUZZ_SEEDS"); /* not needed for repeating one input */
    if (folder) {
        seeds_add_folder(&run.seeds, folder, ".seed", NULL);
        if (run.seeds.count == 0) {
            sow(folder);
        }
    }
    run.longest = LEAST_ROOM;
    for (int i = 0; i < run.seeds.count; i++) {
        const size_t room = LEAST_ROOM + 2 * run.seeds.seeds[i].input.size;
        run.longest = room > run.longest ? room : run.longest;
    }
    return 0;
}

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size)
{
    run.accepted += bench_feed(&FUZZ_TARGET, &run.bench, bytes, size);
    return 0;
}

/* libFuzzer's own changes to bytes seldom leave JSON whole, so JSON gets few of them. */
size_t LLVMFuzzerCustomMutator(uint8_t *bytes, size_t size, size_t most, unsigned seed)
{
    Random random = random_new(seed, 0);
    most = most < run.longest ? most : run.longest;
    size = size < most ? size : most;
    if (run.seeds.count == 0 || random_below(&random, size && bytes[0] == '{' ? 10 : 2) == 0) {
        return LLVMFuzzerMutate(bytes, size, most);
    }
    /* The corpus fills with what is refused, and changing that seldom makes it sound. */
    const Input sound = run.seeds.seeds[random_below(&random, run.seeds.count)].input;
    const Input input =
        random_below(&random, 2) ? input_copy(bytes, size) : input_copy(sound.bytes, sound.size);
    const Input mutant = bench_mutate(&FUZZ_TARGET, &run.bench, &run.seeds, input, &random);
    if (mutant.size <= most) {
        size = mutant.size;
        memcpy(bytes, mutant.bytes, size);
    }
    free(input.bytes);
    free(mutant.bytes);
    return size;
}
