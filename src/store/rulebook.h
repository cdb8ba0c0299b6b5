/* The text of every rule, from assets/rules/text/: one chapter for each rule system and each set
 * of special rules. All strings belong to the book and are never NULL. */
#pragma once

#include "store/library.h"

typedef struct {
    const char *id; /* "WD-2" */
    const char *name;
    const char *text;
    const char *mark;    /* how sure a reconstructed rule is: "confirmed, S8"; may be empty */
    const char *ruling;  /* how a hole in the rule is filled; may be empty */
    const char *heading; /* of its section; neighbours in a section share the pointer */
} Rule;

typedef struct {
    char id[KEY_SIZE]; /* of its RuleModule */
    const char *title;
    const char *preface; /* may be empty */
    int rule_count;
    Rule *rules;
    Document source;
} Chapter;

/* Scenarios first and then systems, each in the catalogue's order. */
typedef struct {
    int chapter_count;
    Chapter *chapters;
} Rulebook;

/* On failure the book is empty. */
bool rulebook_load(const Library *library, Rulebook *book, Error *err);
void rulebook_free(Rulebook *book);

/* Both match as people type, and return NULL for a stranger. */
const Rule *rulebook_rule(const Rulebook *book, const char *id);
const Chapter *rulebook_chapter(const Rulebook *book, const char *id);
