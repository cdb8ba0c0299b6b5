/* What a table must be like for a scenario to be played on it, and how far one is. */
#pragma once

#include "base/error.h"
#include "core/table.h"

enum { TERMS_MAX = 16, TERM_TEXT_SIZE = 256, NEEDS_MAX_SHAPES = 8 };

typedef enum {
    TERM_MET,
    TERM_STRAINED, /* the players are told, and may play */
    TERM_BROKEN
} Compliance;

typedef struct {
    Compliance compliance;
    char text[TERM_TEXT_SIZE];         /* a sentence, with the rule's id */
    bool culprits[TABLE_MAX_FEATURES]; /* by index in the table */
    PieceId piece;                     /* one that is at fault */
} Term;

typedef struct {
    int count;
    Term terms[TERMS_MAX + 1]; /* the last takes those that there is no room for */
} Terms;

Term *terms_add(Terms *terms, Compliance compliance, const char *format, ...) PRINTF_LIKE(3, 4);
/* The first with that compliance, or NULL. */
const Term *terms_find(const Terms *terms, Compliance compliance);
/* Fails with the first that is broken, and its place in the scenario file. */
bool terms_enforce(const Terms *terms, Error *err);
/* Adds what is amiss under any rules: a ladder to nowhere, floors too close together. */
void terms_survey_table(const Table *table, Terms *terms);

/* What a scenario asks of whoever lays out a new table for it. */
typedef struct {
    int clear_count;
    Shape clear[NEEDS_MAX_SHAPES];  /* to be kept free of all but roads */
    bool paved;                     /* those are themselves the roads and squares */
    double coverage;                /* the share of the table to cover; 0 to suit the theme */
    bool keeps[TERRAIN_KIND_COUNT]; /* features that belong to the scenario, and stay */
} Needs;

static inline void needs_clear(Needs *needs, Shape shape)
{
    if (needs->clear_count < NEEDS_MAX_SHAPES) {
        needs->clear[needs->clear_count++] = shape;
    }
}
