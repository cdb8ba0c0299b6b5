/* A ready scenario's saved position at its best moment, for a demo. */
#pragma once

#include "store/library.h"

typedef struct {
    FilePath save;
    char caption[LINE_SIZE];
} Moment;

/* Fails if the scenario with that id has none. */
bool moment_find(const Library *library, const char *id, Moment *moment, Error *err);
