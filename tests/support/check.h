/* cmocka, with the headers that it needs included first. */
#pragma once

#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>

#include <cmocka.h>

/* cmocka's fail() would hide the one in base/error.h, and its fail_msg() calls it. */
#undef fail
#undef fail_msg
#define fail_msg(...)              \
    do {                           \
        print_error(__VA_ARGS__);  \
        print_error("\n");         \
        _fail(__FILE__, __LINE__); \
    } while (0)

/* Opens a test that has no use for cmocka's fixture pointer. */
#define TEST(name) static void name(void **fixture __attribute__((unused)))

/* cmocka's own compares floats, which are too coarse for exact odds. */
#define assert_between(value, low, high) check_between(value, low, high, #value, __LINE__)
#define assert_near(value, expected, error) \
    assert_between(value, (expected) - (error), (expected) + (error))

static inline void check_between(double value, double low, double high, const char *text, int line)
{
    if (!(value >= low && value <= high)) {
        fail_msg("line %d: %s is %.9f, not from %.9f to %.9f", line, text, value, low, high);
    }
}
