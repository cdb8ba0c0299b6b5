/* A reader of bytes that a player supplies. Each target_NAME.c defines FUZZ_TARGET, and a driver
 * feeds it. Any fault stops the program. */
#pragma once

#include "fuzz/readers/seeds.h"
#include "store/library.h"

/* What lasts from one input to the next. */
typedef struct {
    Library library;
    void *folder; /* of scratch files: see bench_file */
    void *kept;   /* the target's own */
} Bench;

typedef struct {
    int quick_mutants; /* how many the ordinary build's test tries */
    /* Both optional: they make and free `kept`. */
    void (*open)(Bench *bench);
    void (*close)(Bench *bench);
    /* Adds sound inputs. Unless `thorough`, no more than a test has time for. */
    void (*sow)(const Bench *bench, bool thorough, Seeds *seeds);
    /* Reads the input, and uses what it gave. Returns whether it was accepted. */
    bool (*read)(const Bench *bench, Input input, Random *random);
    /* Optional: a changed copy, to take turns with seeds_mutate's. It may give no bytes. */
    Input (*mutate)(const Bench *bench, Input input, Random *random);
} Target;

extern const Target FUZZ_TARGET;

Bench bench_open(const Target *target);
void bench_close(const Target *target, Bench *bench);
/* Whatever is done by lot depends on the input alone, so that a fault can be repeated. */
bool bench_feed(const Target *target, const Bench *bench, const void *bytes, size_t size);
Input bench_mutate(const Target *target, const Bench *bench, const Seeds *seeds, Input input,
                   Random *random);
FilePath bench_file(const Bench *bench, const char *name);

/* Stops the program unless `holds`. `err` may be NULL. */
void insist(bool holds, const char *promise, const Error *err);
/* For a refusal, which must be put into words. Returns false. */
bool refused(const Error *err);
