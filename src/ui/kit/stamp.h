/* A hash of all that decides how something looks: if it is unchanged, so are the pixels. */
#pragma once

#include <stddef.h>
#include <stdint.h>
#include <string.h>

typedef uint64_t Stamp;

static inline Stamp stamp_number(Stamp stamp, uint64_t number)
{
    stamp = (stamp + number + 1) * 0x9E3779B97F4A7C15U;
    return stamp ^ (stamp >> 29U);
}

static inline Stamp stamp_bytes(Stamp stamp, const void *bytes, size_t size)
{
    for (size_t at = 0; at < size; at += sizeof(uint64_t)) {
        uint64_t word = 0;
        const size_t left = size - at;
        memcpy(&word, (const char *)bytes + at, left < sizeof word ? left : sizeof word);
        stamp = stamp_number(stamp, word);
    }
    return stamp;
}

static inline Stamp stamp_text(Stamp stamp, const char *text)
{
    return stamp_bytes(stamp, text, strlen(text) + 1);
}

/* For a value with no padding in it. */
#define STAMP(stamp, value) stamp_bytes(stamp, &(value), sizeof(value))
