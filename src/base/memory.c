#include "base/memory.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/macros.h"

static void *must_have(void *block)
{
    if (!block) {
        fputs("sandtable: out of memory\n", stderr);
        fflush(stderr);
        abort();
    }
    return block;
}

void *memory_zeroed(size_t count, size_t size)
{
    return must_have(calloc(count > 0 ? count : 1, size));
}

void *memory_reserve(void *array, int *capacity, int needed, size_t size)
{
    if (needed <= *capacity) {
        return array;
    }
    *capacity = int_max(needed, *capacity * 2);
    return must_have(realloc(array, (size_t)*capacity * size));
}

void *memory_copy(const void *array, int count, size_t size)
{
    void *copy = memory_zeroed((size_t)count, size);
    if (count > 0) {
        memcpy(copy, array, (size_t)count * size);
    }
    return copy;
}
