#include "import/mordheim/phrase.h"

#include <ctype.h>
#include <string.h>

#include "base/text.h"

/* U+00C0 to U+00DF, and again from U+00E0. */
static const char LATIN_LETTERS[] = "aaaaaaaceeeeiiiidnooooo ouuuuyty";
static const char *const FILLERS[] = {"the", "of",  "and", "s",  "a",   "d",  "l", "de",
                                      "du",  "des", "la",  "le", "les", "en", "et"};

/* Writes the plain form of one character, which is a space if it parts words, and is never longer.
 * Returns its length. */
static size_t write_plain(char *out, const char *character, size_t length)
{
    const unsigned char first = (unsigned char)character[0];
    const unsigned char second = (unsigned char)character[1];
    if (first == 0xCC) { /* an accent that follows its letter */
        return 0;
    }
    if (first == 0xC5 && (second == 0x92 || second == 0x93)) {
        out[0] = 'o';
        out[1] = 'e';
        return 2;
    }
    if (first == 0xC3) {
        *out = LATIN_LETTERS[second & 0x1FU];
    } else if (first <= 0xC2 || first == 0xE2) { /* no-break spaces and curly quotes too */
        *out = (char)(first < 0x80 && isalnum(first) ? tolower(first) : ' ');
    } else {
        memcpy(out, character, length);
        return length;
    }
    return 1;
}

static void add_word(Phrase *phrase, char *word)
{
    const size_t length = strlen(word);
    if (length <= 3 && text_find_name(word, FILLERS, COUNT_OF(FILLERS)) >= 0) {
        return;
    }
    if (length > 3 && (word[length - 1] == 's' || text_equal(word + length - 3, "aux"))) {
        word[length - 1] = '\0';
    } else if (length > 3 && text_equal(word + length - 3, "men")) {
        word[length - 2] = 'a';
    }
    TEXT_APPEND(phrase->text, "%s ", word);
}

/* Reads up to the first of `stops`. */
static Phrase phrase_before(const char *name, const char *stops)
{
    Phrase plain = {""};
    size_t used = 0;
    for (size_t at = 0; !strchr(stops, name[at]) && text_next(name, at) < PHRASE_SIZE;
         at = text_next(name, at)) {
        used += write_plain(plain.text + used, name + at, text_next(name, at) - at);
    }
    Phrase phrase = {""};
    char *rest = NULL;
    for (char *word = strtok_r(plain.text, " ", &rest); word; word = strtok_r(NULL, " ", &rest)) {
        add_word(&phrase, word);
    }
    return phrase;
}

Phrase phrase_of(const char *name)
{
    return phrase_before(name, "");
}

Phrase phrase_of_stem(const char *name)
{
    return phrase_before(name, "([");
}

/* NULL after the last. */
static const char *next_choice(const char *choices)
{
    const char *bar = strchr(choices, '|');
    return bar ? bar + 1 : NULL;
}

bool phrase_is(const Phrase *phrase, const char *names)
{
    for (; names && phrase->text[0]; names = next_choice(names)) {
        if (text_same_name(phrase->text, phrase_before(names, "|").text)) {
            return true;
        }
    }
    return false;
}

bool phrase_take(Phrase *phrase, const char *words)
{
    for (; words; words = next_choice(words)) {
        const Phrase word = phrase_before(words, "|");
        const size_t length = strlen(word.text);
        for (char *at = phrase->text; length > 0 && *at; at++) {
            if ((at == phrase->text || at[-1] == ' ') && strncmp(at, word.text, length) == 0) {
                memmove(at, at + length, strlen(at + length) + 1);
                return true;
            }
        }
    }
    return false;
}

bool phrase_has(const Phrase *phrase, const char *words)
{
    Phrase copy = *phrase;
    return phrase_take(&copy, words);
}
