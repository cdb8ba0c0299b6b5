/* UTF-8 text in fixed buffers. What does not fit is cut between characters, never inside one. */
#pragma once

#include <stdarg.h>
#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#include "base/macros.h"

void text_copy(char *buffer, size_t size, const char *text);
void text_format(char *buffer, size_t size, const char *format, ...) PRINTF_LIKE(3, 4);
void text_vformat(char *buffer, size_t size, const char *format, va_list arguments)
    PRINTF_LIKE(3, 0);
void text_append(char *buffer, size_t size, const char *format, ...) PRINTF_LIKE(3, 4);
/* Appends to a list, with ", " first unless the list is empty. */
void text_list(char *buffer, size_t size, const char *format, ...) PRINTF_LIKE(3, 4);
/* Appends to a list, unless the list already ends with that item. */
void text_list_once(char *buffer, size_t size, const char *item);

/* The same, for a `char[]` whose size the compiler knows. */
#define TEXT_COPY(array, text) text_copy(array, sizeof(array), text)
#define TEXT_FORMAT(array, ...) text_format(array, sizeof(array), __VA_ARGS__)
#define TEXT_APPEND(array, ...) text_append(array, sizeof(array), __VA_ARGS__)
#define TEXT_LIST(array, ...) text_list(array, sizeof(array), __VA_ARGS__)

bool text_equal(const char *a, const char *b);

/* Compares names as people type them: the case of Western European letters, spaces, hyphens and
 * underscores do not count, so "Light Armour" is "light-armour". */
bool text_same_name(const char *a, const char *b);

/* The index of `name` among `names` by text_same_name, or -1. NULL entries are skipped. */
int text_find_name(const char *name, const char *const *names, int count);

/* The entry of `names` that `name` is most likely a misspelling of, or NULL if none is close. */
const char *text_nearest_name(const char *name, const char *const *names, int count);

/* Adds to a message about the stranger `name`: the nearest of `names`, or else a list of them. */
void text_suggest(char *buffer, size_t size, const char *name, const char *const *names, int count);

/* How many bytes at the start of `text` are well-formed UTF-8. */
size_t text_valid_length(const char *text);

/* Where the character after the one at `at` begins, and the one before. Both stop at the ends. */
size_t text_next(const char *text, size_t at);
size_t text_previous(const char *text, size_t at);

/* `text` past a byte order mark, if it has one. */
const char *text_skip_bom(const char *text);

/* Reads a whole string of decimal digits. False if it is anything else or more than `most`. */
bool text_to_number(const char *text, uint64_t most, uint64_t *number);

typedef struct {
    char text[64];
} Word;

/* One of our own keys, such as "attacker", as it begins a sentence. */
Word text_capitalised(const char *word);

/* Lower-case letters, digits and hyphens, for an id or the name of a file: "The Mill Yard" gives
 * "the-mill-yard". If the text has none of those, it gives `otherwise`. */
void text_slug(char *buffer, size_t size, const char *text, const char *otherwise);

/* "s" unless `count` is 1. */
const char *text_plural(int count);
