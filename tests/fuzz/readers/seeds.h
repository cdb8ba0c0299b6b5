/* Sound inputs, and changing them into doubtful ones. */
#pragma once

#include <cJSON.h>
#include <stdbool.h>

#include "base/random.h"

typedef struct {
    char *bytes; /* from malloc, with a NUL after them */
    size_t size;
} Input;

typedef struct {
    Input input;
    cJSON *json; /* NULL if it is not JSON */
} Seed;

/* A zeroed one is empty. */
typedef struct {
    int count, capacity;
    Seed *seeds;
} Seeds;

Input input_copy(const void *bytes, size_t size);
Input input_of_json(const cJSON *json);

void seeds_add(Seeds *seeds, const void *bytes, size_t size);
void seeds_add_json(Seeds *seeds, const cJSON *json);
/* The files of a folder that have one of `extensions` and, unless it is NULL, that "format". */
void seeds_add_folder(Seeds *seeds, const char *path, const char *extensions, const char *format);
void seeds_free(Seeds *seeds);

/* A changed copy. JSON stays JSON, and other text is changed by the word and the line. Parts are
 * borrowed from the seeds, of which there must be one. */
Input seeds_mutate(const Seeds *seeds, Input input, Random *random);

/* For seeds_mutate. */
void mutate_json(cJSON *json, const cJSON *donor, Random *random);
Input mutate_text(Input input, Input donor, Random *random);
