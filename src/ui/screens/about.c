#include "ui/screens/about.h"

#include <string.h>

#include "base/text.h"

enum { FIRST_COLUMN_WIDTH = 230, BLOCK_SIZE = 2048 };

typedef struct {
    char text[BLOCK_SIZE];
} Words;

/* Without its marks. A link to the web is followed by its address; one to a file is not. */
static Words plain_words(const char *from, const char *to)
{
    Words words = {""};
    size_t used = 0;
    for (const char *at = from; at < to && used + 1 < sizeof words.text; at++) {
        if (at[0] == ']' && strncmp(at, "](http", 6) != 0) {
            at += strcspn(at, ")");
        } else if (at[0] == ']' || at[0] == '\n') {
            words.text[used++] = ' ';
        } else if (!strchr("[`\r", at[0])) {
            words.text[used++] = at[0];
        }
    }
    return words;
}

static const char *next_line(const char *line)
{
    line += strcspn(line, "\n");
    return line + (*line != '\0');
}

/* The first cell stands on the left, and the others under each other beside it. */
static void draw_row(Gui *gui, Rect *flow, const char *line)
{
    Rect rest = *flow;
    Rect first = cut_left(&rest, FIRST_COLUMN_WIDTH);
    Rect *column = &first;
    const char *cell = line + 1;
    for (const char *end = cell + strcspn(cell, "|\n"); *end == '|';
         cell = end + 1, end = cell + strcspn(cell, "|\n"), column = &rest) {
        gui_paragraph(gui, column, pen(gui, column == &first ? TYPE_STRONG : TYPE_BODY, INK_TEXT),
                      plain_words(cell + strspn(cell, " "), end).text);
    }
    cut_top(flow, fmax(first.y, rest.y) - flow->y + 6);
}

/* Returns the line after it. */
static const char *draw_block(Gui *gui, Rect *flow, const char *line)
{
    const char *end = next_line(line);
    if (line[0] == '|') {
        const bool is_heading = strncmp(line, "|-", 2) == 0 || strncmp(end, "|-", 2) == 0;
        if (!is_heading) {
            draw_row(gui, flow, line);
        }
    } else if (strncmp(line, "## ", 3) == 0) {
        gui_text(gui, cut_top(flow, 44), pen(gui, TYPE_HEADING, INK_ACTION),
                 plain_words(line + 3, end).text);
    } else if (!strchr("#\r\n", line[0])) {
        while (!strchr("\r\n", end[0])) {
            end = next_line(end);
        }
        gui_paragraph(gui, flow, pen(gui, TYPE_BODY, INK_DIM), plain_words(line, end).text);
        cut_top(flow, GAP);
    }
    return end;
}

void about_draw(Gui *gui, Rect *flow, const char *credits)
{
    gui_text(gui, cut_top(flow, 58), pen(gui, TYPE_TITLE, INK_TEXT), "Sandtable");
    gui_text(gui, cut_top(flow, 32), pen(gui, TYPE_STRONG, INK_TEXT), "Version " SANDTABLE_VERSION);
    for (const char *line = credits; *line;) {
        line = draw_block(gui, flow, line);
    }
}
