/* The settings file. */
#include "fuzz/readers/target.h"

#include <string.h>

#include "store/settings.h"

static void sow(const Bench *bench, bool thorough, Seeds *seeds)
{
    (void)bench;
    (void)thorough;
    seeds_add_folder(seeds, SOURCE_ROOT "/tests/saves/v1", ".json", "sandtable-settings");
}

static bool read_settings(const Bench *bench, Input input, Random *random)
{
    (void)random;
    const FilePath path = bench_file(bench, "settings.json");
    Settings settings, again;
    Error err = {0};
    insist(file_write(path.text, input.bytes, input.size, &err), "it can be written", &err);
    if (!settings_read(path.text, &settings, &err)) {
        return refused(&err);
    }
    insist(settings_scale(settings) > 0 && settings_speed(settings) > 0, "each is in range", NULL);
    insist(settings_write(settings, path.text, &err) && settings_read(path.text, &again, &err) &&
               memcmp(&settings, &again, sizeof again) == 0,
           "what is written reads the same", &err);
    return true;
}

const Target FUZZ_TARGET = {.quick_mutants = 100, .sow = sow, .read = read_settings};
