#include "import/warmaster/names.h"

#include <ctype.h>
#include <string.h>

#include "base/text.h"

/* The plain letter or digit that a character stands for; a space if it parts words, and 0 if it
 * does not count. Letters of other scripts give their first byte. */
static char plain_letter(const char *text)
{
    static const char LATIN_1[] = "aaaaaaaceeeeiiiidnooooo ouuuuyts"
                                  "aaaaaaaceeeeiiiidnooooo ouuuuyty";
    const unsigned char first = (unsigned char)text[0], second = (unsigned char)text[1];
    const bool is_accent = first == 0xCC; /* one that follows its letter */
    if (is_accent || first == '\'' || strncmp(text, "’", strlen("’")) == 0) {
        return 0;
    }
    if (first == 0xC3) {
        return LATIN_1[second & 0x3FU];
    }
    if (first < 0x80) {
        return (char)(isalnum(first) ? tolower(first) : ' ');
    }
    const bool is_punctuation = first == 0xC2 || first == 0xE2;
    return (char)(is_punctuation ? ' ' : first);
}

/* Brings a word's singular and plural to one spelling, which need not be either: "elves" and "elf",
 * "heroes" and "hero". Returns its new length. */
static size_t drop_number(char *word, size_t length)
{
    enum { SHORTEST = 3 };
    if (length > SHORTEST && word[length - 1] == 's' && word[length - 2] != 's') {
        length--;
    }
    if (length > SHORTEST && word[length - 1] == 'e') {
        length--;
    }
    if (length >= SHORTEST && strncmp(word + length - 3, "men", 3) == 0) {
        word[length - 2] = 'a';
    } else if (length >= SHORTEST && (word[length - 1] == 'i' || word[length - 1] == 'v')) {
        word[length - 1] = word[length - 1] == 'i' ? 'y' : 'f';
    }
    return length;
}

Stem name_stem(const char *name)
{
    Stem stem = {" "};
    size_t length = 1, word = 1;
    for (size_t at = 0; name[at] && length + 5 < sizeof stem.text; at = text_next(name, at)) {
        const char letter = plain_letter(name + at);
        if (letter == ' ' && length > word) {
            length = word + drop_number(stem.text + word, length - word);
            stem.text[length++] = ' ';
            word = length;
        } else if ((unsigned char)letter >= 0x80) {
            const size_t size = text_next(name, at) - at;
            memcpy(stem.text + length, name + at, size);
            length += size;
        } else if (letter && letter != ' ') {
            stem.text[length++] = letter;
        }
    }
    stem.text[length > word ? word + drop_number(stem.text + word, length - word) : length - 1] = 0;
    return stem;
}

bool name_is(const char *a, const char *b)
{
    const Stem stem = name_stem(a);
    return stem.text[0] && (text_same_name(a, b) || text_same_name(stem.text, name_stem(b).text));
}

bool name_begins_with(const char *whole, const char *part)
{
    const Stem all = name_stem(whole), start = name_stem(part);
    const size_t wanted = strlen(start.text);
    return wanted && strncmp(all.text, start.text, wanted) == 0 &&
           (!all.text[wanted] || all.text[wanted] == ' ');
}

bool name_ends_with(const char *whole, const char *part)
{
    const Stem all = name_stem(whole), end = name_stem(part);
    const size_t length = strlen(all.text), wanted = strlen(end.text);
    return wanted && wanted <= length && text_equal(all.text + length - wanted, end.text);
}

int name_find(const char *name, const char *const *names, int count)
{
    for (int i = 0; i < count; i++) {
        if (names[i] && name_is(name, names[i])) {
            return i;
        }
    }
    return -1;
}
