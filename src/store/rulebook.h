/* The text of every rule, from assets/rules/text/: one chapter for each rule system and each set
 * of special rules. All strings belong to the book. */
#pragma once

#include "store/library.h"

typedef struct {
    const char *id; /* "WD-2" */
    const char *name;
    const char *text;
    const char *mark;    /* how sure a reconstructed rule is: "confirmed, S8"; may be empty */
    const char *ruling;  /* how a hole in the rule is filled; may be empty */
    const char *handout; /* what a handout says for both text and ruling; NULL if it says those */
    bool victory;        /* it says who wins */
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

/* Scenarios first and then systems, each in the catalogue's order; and last the umpire's. */
typedef struct {
    int chapter_count;
    Chapter *chapters;
    int rule_count;
    const Rule **by_id; /* sorted, since the window looks up dozens in every frame */
} Rulebook;

/* On failure the book is empty. */
bool rulebook_load(const Library *library, Rulebook *book, Error *err);
void rulebook_free(Rulebook *book);

/* Both match as people type, and return NULL for a stranger. */
const Rule *rulebook_rule(const Rulebook *book, const char *id);
const Chapter *rulebook_chapter(const Rulebook *book, const char *id);

/* The rule's `handout`, with each {KEY} replaced by that option's value, or by what the scenario
 * quotes for it. {KEY=VALUE:WORDS} gives the words only if it has that value, and {KEY!VALUE:WORDS}
 * only if it has not. Empty for a rule that a handout leaves out. */
void rule_in_force(const Rule *rule, const Setup *setup, char *text, size_t size);
