/* A name boiled down, so that "Épées", "epee" and "The Epee" are one. */
#pragma once

#include <stdbool.h>

enum { PHRASE_SIZE = 128 };

/* Singular lower-case words with no accents, articles or punctuation, each with a space after. */
typedef struct {
    char text[PHRASE_SIZE];
} Phrase;

Phrase phrase_of(const char *name);
/* Of what comes before any bracket: "Undead (Core)" gives that of "Undead". */
Phrase phrase_of_stem(const char *name);

/* `names` is one or more, with bars between: "sword|épée". */
bool phrase_is(const Phrase *phrase, const char *names);
/* Whether one of `words`, given likewise, is in it. */
bool phrase_has(const Phrase *phrase, const char *words);
/* The same, and takes that one out. */
bool phrase_take(Phrase *phrase, const char *words);
