/* UTF-8 text in fixed buffers. What does not fit is cut between characters, never inside one. */
#pragma once

#include <stdarg.h>
#include <stdbool.h>
#include <stddef.h>

#include "base/macros.h"

void text_copy(char *buffer, size_t size, const char *text);
void text_format(char *buffer, size_t size, const char *format, ...) PRINTF_LIKE(3, 4);
void text_vformat(char *buffer, size_t size, const char *format, va_list arguments)
    PRINTF_LIKE(3, 0);
void text_append(char *buffer, size_t size, const char *format, ...) PRINTF_LIKE(3, 4);
/* Appends to a list, with ", " first unless the list is empty. */
void text_list(char *buffer, size_t size, const char *format, ...) PRINTF_LIKE(3, 4);

/* The same, for a `char[]` whose size the compiler knows. */
#define TEXT_COPY(array, text) text_copy(array, sizeof(array), text)
#define TEXT_FORMAT(array, ...) text_format(array, sizeof(array), __VA_ARGS__)
#define TEXT_APPEND(array, ...) text_append(array, sizeof(array), __VA_ARGS__)
#define TEXT_LIST(array, ...) text_list(array, sizeof(array), __VA_ARGS__)

bool text_equal(const char *a, const char *b);

/* Compares names as people type them: ASCII case, spaces, hyphens and underscores do not count,
 * so "Light Armour" is "light-armour". */
bool text_same_name(const char *a, const char *b);

/* The index of `name` among `names` by text_same_name, or -1. NULL entries are skipped. */
int text_find_name(const char *name, const char *const *names, int count);

/* The entry of `names` that `name` is most likely a misspelling of, or NULL if none is close. */
const char *text_nearest_name(const char *name, const char *const *names, int count);

/* "s" unless `count` is 1. */
const char *text_plural(int count);
