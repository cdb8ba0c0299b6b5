/* Allocation that never returns NULL: without memory the program stops. Free with free(). */
#pragma once

#include <stddef.h>

void *memory_zeroed(size_t count, size_t size);
/* Makes room in a growing array for `needed` entries, and updates `capacity`. */
void *memory_reserve(void *array, int *capacity, int needed, size_t size);
/* A copy of `count` entries; `array` may be NULL if there are none. */
void *memory_copy(const void *array, int count, size_t size);
