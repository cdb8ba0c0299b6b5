#include "export/pages.h"

#include <string.h>

#include "base/text.h"

enum { MARGIN = 40, FOOTER_HEIGHT = 14, GUTTER = 20, LONGEST_LINE = 1024 };
static const double LEADING = 1.32;

const char *const PAPER_NAMES[PAPER_COUNT] = {"a4", "letter"};

Vec paper_size(Paper paper)
{
    const Point size = paper == PAPER_A4 ? (Point){millimetres(210), millimetres(297)}
                                         : (Point){inches(17) / 2, inches(11)};
    return vec_scale(vec_of(size), POINTS_PER_LENGTH);
}

static void enter_column(Pages *pages, int column)
{
    const double width = (pages->size.x - 2 * MARGIN + GUTTER) / pages->column_count;
    pages->column = column;
    pages->flow = (Rect){MARGIN + column * width, pages->top, width - GUTTER,
                         pages->size.y - MARGIN - FOOTER_HEIGHT - pages->top};
}

static void start_page(Pages *pages)
{
    if (pages->page++ && !pages->only) {
        cairo_show_page(pages->out);
    }
    pages->cr = !pages->only || pages->only == pages->page ? pages->out : pages->nowhere;
    pages->top = MARGIN;
    enter_column(pages, 0);
    char number[KEY_SIZE];
    TEXT_FORMAT(number, "%d", pages->page);
    TextStyle style = pages_style(FONT_REGULAR, 7.5, INK_DIM);
    Rect row = {MARGIN, pages->size.y - MARGIN - 4, pages->size.x - 2 * MARGIN - GUTTER, 10};
    pages_line(pages, style, row, pages->footer);
    style.align = ALIGN_RIGHT;
    row.width += GUTTER;
    pages_line(pages, style, row, number);
}

void pages_begin(Pages *pages)
{
    cairo_surface_t *speck = cairo_image_surface_create(CAIRO_FORMAT_RGB24, 1, 1);
    pages->nowhere = cairo_create(speck);
    cairo_surface_destroy(speck);
    pages_turn(pages);
}

int pages_end(Pages *pages)
{
    cairo_destroy(pages->nowhere);
    return pages->page;
}

void pages_divide(Pages *pages, int column_count)
{
    pages->column_count = column_count;
    pages->top = pages->flow.y;
    enter_column(pages, 0);
}

void pages_turn(Pages *pages)
{
    pages->column_count = 1;
    start_page(pages);
}

void pages_need(Pages *pages, double height)
{
    while (height > pages->flow.height && pages->flow.y > MARGIN) {
        if (pages->column + 1 < pages->column_count) {
            enter_column(pages, pages->column + 1);
        } else {
            start_page(pages);
        }
    }
}

Rect pages_take(Pages *pages, double height)
{
    const Rect row = {pages->flow.x, pages->flow.y, pages->flow.width, height};
    pages->flow.y += height;
    pages->flow.height -= height;
    return row;
}

TextStyle pages_style(Font font, double size, Ink ink)
{
    return (TextStyle){font, size, themed_ink(THEME_PRINT, ink), ALIGN_LEFT};
}

double pages_line(const Pages *pages, TextStyle style, Rect row, const char *text)
{
    const double width = art_text_width(pages->art, style.font, style.size, text);
    const double along = style.align == ALIGN_LEFT ? 0 : style.align == ALIGN_RIGHT ? 1 : 0.5;
    style.size *= width > row.width ? row.width / width : 1;
    art_draw_text(pages->art, pages->cr, style,
                  (Vec){row.x + along * row.width, rect_centre(row).y}, text);
    return fmin(width, row.width);
}

/* Copies the next line, and returns the rest. */
static const char *next_line(const Pages *pages, TextStyle style, double indent, const char *text,
                             char line[LONGEST_LINE])
{
    const size_t length =
        art_text_fit(pages->art, style.font, style.size, text, pages->flow.width - indent);
    text_format(line, LONGEST_LINE, "%.*s", (int)length, text);
    text += length + strspn(text + length, " ");
    return text + (*text == '\n');
}

double pages_text_height(const Pages *pages, TextStyle style, double indent, const char *text)
{
    int count = 0;
    for (char line[LONGEST_LINE]; *text; count++) {
        text = next_line(pages, style, indent, text, line);
    }
    return count * style.size * LEADING;
}

void pages_text(Pages *pages, TextStyle style, double indent, const char *text)
{
    for (char line[LONGEST_LINE]; *text;) {
        text = next_line(pages, style, indent, text, line);
        pages_need(pages, style.size * LEADING);
        Rect row = pages_take(pages, style.size * LEADING);
        row.x += indent;
        pages_line(pages, style, row, line);
    }
}

void pages_heading(Pages *pages, const char *text, double following)
{
    enum { ABOVE = 8, HEIGHT = 20, BELOW = 5 };
    pages_need(pages, ABOVE + HEIGHT + BELOW + following);
    pages_take(pages, pages->flow.y > pages->top ? ABOVE : 0);
    const Rect row = pages_take(pages, HEIGHT);
    pages_line(pages, pages_style(FONT_TITLE, 14, INK_TEXT), row, text);
    trace_line(pages->cr, (Vec){row.x, row.y + HEIGHT}, (Vec){row.x + row.width, row.y + HEIGHT});
    paint_stroke(pages->cr, themed_ink(THEME_PRINT, INK_ACTION), 0.7);
    pages_take(pages, BELOW);
}
