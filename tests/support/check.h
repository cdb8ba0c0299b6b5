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
