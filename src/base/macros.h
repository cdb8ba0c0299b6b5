/* Small helpers that C lacks. */
#pragma once

#define COUNT_OF(array) ((int)(sizeof(array) / sizeof((array)[0])))

/* Has the compiler check a printf-style format against its arguments. To GCC for Windows, "printf"
 * means Microsoft's, which we do not use. */
#ifdef __clang__
#define PRINTF_LIKE(format_at, arguments_at) \
    __attribute__((format(printf, format_at, arguments_at)))
#else
#define PRINTF_LIKE(format_at, arguments_at) \
    __attribute__((format(gnu_printf, format_at, arguments_at)))
#endif

static inline int int_min(int a, int b)
{
    return a < b ? a : b;
}

static inline int int_max(int a, int b)
{
    return a > b ? a : b;
}

static inline int int_clamp(int value, int low, int high)
{
    return int_max(low, int_min(value, high));
}

/* 0, 1, -1, 2, -2...: for trying or filling places outward from a middle. */
static inline int int_zigzag(int index)
{
    return (index + 1) / 2 * (index % 2 ? 1 : -1);
}
