#include "fuzz/readers/target.h"

#include <stdlib.h>

#include "base/text.h"
#include "store/scratch.h"

Bench bench_open(const Target *target)
{
    Bench bench = {.library = source_library()};
    insist(scratch_make(&bench.folder) == 0, "a scratch folder can be made", NULL);
    if (target->open) {
        target->open(&bench);
    }
    return bench;
}

void bench_close(const Target *target, Bench *bench)
{
    if (target->close) {
        target->close(bench);
    }
    scratch_remove(&bench->folder);
}

bool bench_feed(const Target *target, const Bench *bench, const void *bytes, size_t size)
{
    const Input input = input_copy(bytes, size);
    uint64_t hash = 0;
    for (size_t i = 0; i < size; i++) {
        hash = hash * 31 + (unsigned char)input.bytes[i];
    }
    Random random = random_new(hash, 0);
    const bool accepted = target->read(bench, input, &random);
    free(input.bytes);
    return accepted;
}

Input bench_mutate(const Target *target, const Bench *bench, const Seeds *seeds, Input input,
                   Random *random)
{
    const Input own = target->mutate && random_below(random, 3) > 0
                          ? target->mutate(bench, input, random)
                          : (Input){0};
    return own.bytes ? own : seeds_mutate(seeds, input, random);
}

FilePath bench_file(const Bench *bench, const char *name)
{
    return file_path("%s/%s", (const char *)bench->folder, name);
}

void insist(bool holds, const char *promise, const Error *err)
{
    if (!holds) {
        fprintf(stderr, "Broken promise: %s. %s\n", promise, err ? err->message : "");
        abort();
    }
}

bool refused(const Error *err)
{
    insist(err->code != ERR_NONE && err->code != ERR_INTERNAL && err->message[0] &&
               !err->message[text_valid_length(err->message)],
           "a refusal gives its cause, in UTF-8", err);
    return false;
}
