#include "base/text.h"

#include <ctype.h>
#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { LONGEST_COMPARED = 64, MOST_SUGGESTED = 20 };

static bool continues(char byte)
{
    return ((unsigned char)byte & 0xC0U) == 0x80U;
}

/* How many bytes follow this first one of a character. */
static size_t tail_length(unsigned lead)
{
    return (size_t)(lead >= 0xC0U) + (lead >= 0xE0U) + (lead >= 0xF0U);
}

/* Drops a last character whose tail was cut off. */
static void trim_broken_character(char *text, size_t length)
{
    size_t start = length;
    while (start > 0 && continues(text[start - 1])) {
        start--;
    }
    const unsigned lead = start > 0 ? (unsigned char)text[start - 1] : 0;
    if (length - start < tail_length(lead)) {
        text[start - 1] = '\0';
    }
}

void text_copy(char *buffer, size_t size, const char *text)
{
    const size_t length = strnlen(text, size - 1);
    memmove(buffer, text, length);
    buffer[length] = '\0';
    trim_broken_character(buffer, length);
}

void text_vformat(char *buffer, size_t size, const char *format, va_list arguments)
{
    if (vsnprintf(buffer, size, format, arguments) >= (int)size) {
        trim_broken_character(buffer, size - 1);
    }
}

void text_format(char *buffer, size_t size, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    text_vformat(buffer, size, format, arguments);
    va_end(arguments);
}

void text_append(char *buffer, size_t size, const char *format, ...)
{
    const size_t used = strlen(buffer);
    va_list arguments;
    va_start(arguments, format);
    text_vformat(buffer + used, size - used, format, arguments);
    va_end(arguments);
}

void text_list(char *buffer, size_t size, const char *format, ...)
{
    if (buffer[0]) {
        text_append(buffer, size, ", ");
    }
    const size_t used = strlen(buffer);
    va_list arguments;
    va_start(arguments, format);
    text_vformat(buffer + used, size - used, format, arguments);
    va_end(arguments);
}

void text_list_once(char *buffer, size_t size, const char *item)
{
    const size_t used = strlen(buffer);
    const size_t length = strlen(item);
    const bool is_last = used >= length && text_equal(buffer + used - length, item) &&
                         (used == length || buffer[used - length - 1] == ' ');
    if (!is_last) {
        text_list(buffer, size, "%s", item);
    }
}

bool text_equal(const char *a, const char *b)
{
    return strcmp(a, b) == 0;
}

static const char *skip_separators(const char *text)
{
    for (;;) {
        if (*text == ' ' || *text == '\t' || *text == '-' || *text == '_') {
            text++;
        } else if (text[0] == '\xC2' && text[1] == '\xA0') { /* a no-break space, from a web page */
            text += 2;
        } else {
            return text;
        }
    }
}

/* The byte at `at` of `text`, as it is in lower case. An accented letter of Western Europe differs
 * from its capital only in its second byte, and so does the OE ligature. */
static unsigned lower_byte(const char *text, const char *at)
{
    const unsigned byte = (unsigned char)*at;
    const unsigned lead = at > text ? (unsigned char)at[-1] : 0;
    if ((byte >= 'A' && byte <= 'Z') ||
        (lead == 0xC3 && byte >= 0x80 && byte <= 0x9E && byte != 0x97)) {
        return byte + ('a' - 'A');
    }
    return lead == 0xC5 && byte == 0x92 ? byte + 1 : byte;
}

static bool is_plain(char byte)
{
    return (byte >= 'a' && byte <= 'z') || (byte >= '0' && byte <= '9');
}

bool text_same_name(const char *a, const char *b)
{
    /* Reading a file compares names by the hundred thousand, nearly all of plain small letters. */
    size_t same = 0;
    while (a[same] == b[same] && is_plain(a[same])) {
        same++;
    }
    if (is_plain(a[same]) && is_plain(b[same])) {
        return false;
    }
    for (const char *in_a = a + same, *in_b = b + same;; in_a++, in_b++) {
        in_a = skip_separators(in_a);
        in_b = skip_separators(in_b);
        if (lower_byte(a, in_a) != lower_byte(b, in_b)) {
            return false;
        }
        if (!*in_a) {
            return true;
        }
    }
}

int text_find_name(const char *name, const char *const *names, int count)
{
    for (int i = 0; i < count; i++) {
        if (names[i] && text_same_name(name, names[i])) {
            return i;
        }
    }
    return -1;
}

/* Levenshtein distance, one row at a time. */
static int edit_distance(const char *a, const char *b)
{
    const int a_length = (int)strnlen(a, LONGEST_COMPARED);
    const int b_length = (int)strnlen(b, LONGEST_COMPARED);
    int row[LONGEST_COMPARED + 1];
    for (int j = 0; j <= LONGEST_COMPARED; j++) {
        row[j] = j;
    }
    for (int i = 1; i <= a_length; i++) {
        int diagonal = row[0];
        row[0] = i;
        for (int j = 1; j <= b_length; j++) {
            const int replace = diagonal + (lower_byte(a, a + i - 1) != lower_byte(b, b + j - 1));
            diagonal = row[j];
            row[j] = int_min(replace, int_min(row[j], row[j - 1]) + 1);
        }
    }
    return row[b_length];
}

const char *text_nearest_name(const char *name, const char *const *names, int count)
{
    const char *nearest = NULL;
    int fewest_edits = int_max(2, (int)strnlen(name, LONGEST_COMPARED) / 3) + 1;
    for (int i = 0; i < count; i++) {
        const int edits = names[i] ? edit_distance(name, names[i]) : fewest_edits;
        if (edits < fewest_edits) {
            fewest_edits = edits;
            nearest = names[i];
        }
    }
    return nearest;
}

void text_suggest(char *buffer, size_t size, const char *name, const char *const *names, int count)
{
    const char *nearest = text_nearest_name(name, names, count);
    if (nearest) {
        text_append(buffer, size, " Did you mean \"%s\"?", nearest);
        return;
    }
    int listed = 0;
    for (int i = 0; i < count && listed < MOST_SUGGESTED; i++) {
        if (names[i]) {
            text_append(buffer, size, "%s%s", listed++ ? ", " : " The choices are: ", names[i]);
        }
    }
    if (listed) {
        text_append(buffer, size, "%s", count > MOST_SUGGESTED ? ", ..." : ".");
    }
}

/* The bytes in the character that begins here, or 0 if it is malformed or is the final NUL. */
static size_t character_length(const char *text)
{
    static const uint32_t LEAST[] = {1, 0x80, 0x800, 0x10000}; /* less has a shorter form */
    const unsigned lead = (unsigned char)text[0];
    if (continues(text[0])) {
        return 0;
    }
    const size_t tail = tail_length(lead);
    uint32_t code = lead & (0x7FU >> tail);
    for (size_t i = 1; i <= tail; i++) {
        if (!continues(text[i])) {
            return 0;
        }
        code = code << 6U | ((unsigned char)text[i] & 0x3FU);
    }
    const bool is_surrogate = code >= 0xD800 && code <= 0xDFFF;
    return code >= LEAST[tail] && code <= 0x10FFFF && !is_surrogate ? tail + 1 : 0;
}

size_t text_valid_length(const char *text)
{
    size_t valid = 0;
    for (size_t length; (length = character_length(text + valid));) {
        valid += length;
    }
    return valid;
}

const char *text_skip_bom(const char *text)
{
    return strncmp(text, "\xEF\xBB\xBF", 3) == 0 ? text + 3 : text;
}

bool text_to_number(const char *text, uint64_t most, uint64_t *number)
{
    char *end = NULL;
    errno = 0;
    const unsigned long long value = strtoull(text, &end, 10);
    if (!isdigit((unsigned char)*text) || *end || errno || value > most) {
        return false;
    }
    *number = value;
    return true;
}

const char *text_plural(int count)
{
    return count == 1 ? "" : "s";
}

Word text_capitalised(const char *word)
{
    Word copy;
    TEXT_COPY(copy.text, word);
    copy.text[0] = (char)toupper((unsigned char)copy.text[0]);
    return copy;
}

size_t text_next(const char *text, size_t at)
{
    for (at += text[at] != '\0'; continues(text[at]);) {
        at++;
    }
    return at;
}

size_t text_previous(const char *text, size_t at)
{
    for (at -= at > 0; at > 0 && continues(text[at]);) {
        at--;
    }
    return at;
}

void text_slug(char *buffer, size_t size, const char *text, const char *otherwise)
{
    bool gap = false;
    buffer[0] = '\0';
    for (const unsigned char *at = (const unsigned char *)text; *at; at++) {
        const int letter = tolower(*at);
        if (isalnum(letter) && strlen(buffer) + gap + 1 < size) {
            text_append(buffer, size, "%s%c", gap ? "-" : "", letter);
            gap = false;
        } else if (*at < 0x80 && *at != '\'') {
            gap = buffer[0];
        }
    }
    text_append(buffer, size, "%s", buffer[0] ? "" : otherwise);
}
