/* Force files and army lists. */
#include "fuzz/readers/trial.h"

static void sow(const Bench *bench, bool thorough, Seeds *seeds)
{
    seeds_add_folder(seeds, SOURCE_ROOT "/tests/saves/v1", ".json", "sandtable-force");
    seeds_add_folder(seeds, SOURCE_ROOT "/tests/saves/v1", ".json", "sandtable-army");
    if (thorough) {
        seeds_add_folder(seeds, library_ready_forces(&bench->library).text, ".json", NULL);
    }
}

static bool read_force(const Bench *bench, Input input, Random *random)
{
    Document force;
    Error err = {0};
    const bool accepted = document_parse(input.bytes, "force.json", &force, &err) &&
                          trial_force(bench, &force, random, &err);
    document_free(&force);
    return accepted || refused(&err);
}

const Target FUZZ_TARGET = {.quick_mutants = 100, .sow = sow, .read = read_force};
