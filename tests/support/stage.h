/* A game for a test to arrange, and then play through the real rules with set dice. */
#pragma once

#include "support/check.h"

#include "core/view.h"
#include "store/recipe.h"

/* For reading shorthand. It cuts up `text`. */
#define FOR_EACH_WORD(word, text, separators)                                                  \
    for (char *word##_rest = NULL, *(word) = strtok_r(text, separators, &word##_rest); (word); \
         (word) = strtok_r(NULL, separators, &word##_rest))

typedef struct {
    Setup *setup;
    Game game;
    EventLog log;
    int log_mark; /* where the last action's events begin */
    bool sealed;  /* the last action cannot be undone */
    Error err;
    View view;
    Prompt prompt;
    Preview preview;
} Stage;

Stage *stage_from(const Recipe *recipe, uint64_t seed);
void stage_free(Stage *stage);

State stage_state(const Stage *stage);
Play stage_play(Stage *stage);
PieceId stage_id(const Stage *stage, const char *key);
Point stage_at(const Stage *stage, const char *key);
double stage_gap(const Stage *stage, const char *a, const char *b);
bool stage_on_table(const Stage *stage, const char *key);

/* Where a piece stands, in the table's unit, to within 0.05 mm. */
#define assert_at(stage, key, east, south)                           \
    do {                                                             \
        const double unit = unit_length((stage)->setup->table.unit); \
        assert_near(stage_at(stage, key).x / unit, east, 5 / unit);  \
        assert_near(stage_at(stage, key).y / unit, south, 5 / unit); \
    } while (0)

/* These go round the rules. Coordinates are in inches. */
void stage_put(Stage *stage, const char *key, double x, double y);
/* Due east of `other` (west, if `gap` is negative), with exactly `gap` between the bases. */
void stage_put_beside(Stage *stage, const char *key, const char *other, Length gap);

/* Plays an action, which must be accepted and must roll exactly `dice` ("4 6 1", or "" for none).
 * With `dice` NULL the generator rolls. */
void stage_do(Stage *stage, const char *dice, const char *format, ...) PRINTF_LIKE(3, 4);
/* The action must be refused by `rule`, by the preview too, and must change nothing. */
void stage_refuse(Stage *stage, const char *rule, const char *format, ...) PRINTF_LIKE(3, 4);

/* From the deciding side's View. Each stays valid until it is next called. */
const Prompt *stage_prompt(Stage *stage);
const Preview *stage_preview(Stage *stage, const char *format, ...) PRINTF_LIKE(2, 3);
/* What dragging a piece to `at`, and over the piece `over` (may be NULL), would do. */
const Preview *stage_drag(Stage *stage, const char *key, Point at, const char *over);
void stage_expect(Stage *stage, const char *step, Side side);

/* The `index`th event of that type from the last action, or NULL. */
const Event *stage_event(const Stage *stage, const char *type, int index);

typedef struct {
    char text[48];
} Spot;

/* A point as an action writes it. */
Spot stage_spot(Point point);
/* The spot that far east (west, if negative) of where a piece stands. */
Spot stage_east(const Stage *stage, const char *key, Length distance);
