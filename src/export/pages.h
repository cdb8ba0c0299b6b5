/* Text that flows down columns, and from page to page. Everything is in points. */
#pragma once

#include "render/canvas.h"

typedef enum { PAPER_A4, PAPER_LETTER, PAPER_COUNT } Paper;
extern const char *const PAPER_NAMES[PAPER_COUNT];
Vec paper_size(Paper paper);

#define POINTS_PER_LENGTH (72.0 / LENGTH_INCH)

typedef struct {
    cairo_t *out; /* where the pages go */
    int only;     /* the one page to draw, from 1; or 0 for all, each shown in turn */
    const Art *art;
    Vec size;
    const char *footer;

    cairo_t *cr; /* `out`, or while a page is passed over, one that draws nothing */
    cairo_t *nowhere;
    int page;
    int column, column_count;
    double top; /* of the columns on this page */
    Rect flow;  /* what is left of this column */
} Pages;

/* Call once the first five members are set. */
void pages_begin(Pages *pages);
/* Returns how many there are. */
int pages_end(Pages *pages);

/* Divides what is left of a page of one column. */
void pages_divide(Pages *pages, int column_count);
/* Starts a page of one column. */
void pages_turn(Pages *pages);
/* Moves on to the next column, unless this one has that much room or is empty. */
void pages_need(Pages *pages, double height);
Rect pages_take(Pages *pages, double height);

TextStyle pages_style(Font font, double size, Ink ink);
double pages_text_height(const Pages *pages, TextStyle style, double indent, const char *text);
/* Wraps the text, `indent` in from the left of the column. */
void pages_text(Pages *pages, TextStyle style, double indent, const char *text);
/* One line in `row`, made smaller if it would be too long. Returns its width. */
double pages_line(const Pages *pages, TextStyle style, Rect row, const char *text);
/* With a rule under it, and kept with at least `following` of what comes next. */
void pages_heading(Pages *pages, const char *text, double following);
