/* Warmaster lists: typed ones, and the army selector's links, text and army definitions. */
#include "fuzz/readers/trial.h"

static void sow(const Bench *bench, bool thorough, Seeds *seeds)
{
    (void)bench;
    (void)thorough;
    seeds_add_folder(seeds, SOURCE_ROOT "/tests/fuzz/readers/samples", ".txt .json", NULL);
}

const Target FUZZ_TARGET = {.quick_mutants = 300, .sow = sow, .read = trial_import};
