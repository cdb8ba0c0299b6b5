/* Why something was not done: a code for tests and a sentence for the player.
 * Every function that takes an `Error *` accepts NULL from a caller who wants only the verdict. */
#pragma once

#include <stdbool.h>

#include "base/macros.h"

enum { RULE_ID_SIZE = 16, ERROR_MESSAGE_SIZE = 512 };

typedef enum {
    ERR_NONE,
    ERR_REFUSED,   /* a rule forbids it */
    ERR_SYNTAX,    /* action text that cannot be read */
    ERR_BAD_INPUT, /* a damaged or mistaken file, or option value */
    ERR_NEWER,     /* a file from a later version */
    ERR_LIMIT,     /* past a stated capacity */
    ERR_IO,
    ERR_USAGE,
    ERR_INTERNAL /* our mistake, such as a broken invariant */
} ErrorCode;

typedef struct {
    ErrorCode code;
    char rule[RULE_ID_SIZE]; /* empty unless a rule refused */
    char message[ERROR_MESSAGE_SIZE];
} Error;

void error_set(Error *err, ErrorCode code, const char *rule, const char *format, ...)
    PRINTF_LIKE(4, 5);

/* Both fill in `err` and yield false, so a check reads `return refuse(...)`. They are macros so
 * that compilers and analysers can see the false. */
#define fail(err, code, ...) (error_set(err, code, "", __VA_ARGS__), error_false())
#define refuse(err, rule, ...) (error_set(err, ERR_REFUSED, rule, __VA_ARGS__), error_false())

static inline bool error_false(void)
{
    return false;
}

/* Puts "CONTEXT: " before the message, such as the name of the file being read. */
void error_prefix(Error *err, const char *format, ...) PRINTF_LIKE(2, 3);
