/* Names as people type them: in any case, singular or plural, with or without accents. */
#pragma once

#include <stdbool.h>

#include "core/ids.h"

/* What is left of a name for comparing. "Elven Bolt Throwers" gives " elven bolt thrower". */
typedef struct {
    char text[2 * NAME_SIZE];
} Stem;

Stem name_stem(const char *name);
/* False for a name with no letters or digits. */
bool name_is(const char *a, const char *b);
/* Whether the first words of `whole`, or its last, are `part`. */
bool name_begins_with(const char *whole, const char *part);
bool name_ends_with(const char *whole, const char *part);
/* The index of `name` among `names`, or -1. */
int name_find(const char *name, const char *const *names, int count);
