#include "ui/kit/prose.h"

#include <limits.h>

#include "base/text.h"

enum { WORD_SIZE = 256, TIP_WIDTH = 380 };

Pen pen(const Gui *gui, Type type, Ink ink)
{
    return (Pen){type, gui_ink(gui, ink), ALIGN_LEFT};
}

Pen pen_right(const Gui *gui, Type type, Ink ink)
{
    return (Pen){type, gui_ink(gui, ink), ALIGN_RIGHT};
}

Pen pen_centre(const Gui *gui, Type type, Ink ink)
{
    return (Pen){type, gui_ink(gui, ink), ALIGN_CENTRE};
}

Pen pen_on_side(Type type, Align align)
{
    return (Pen){type, theme_ink(INK_TEXT), align};
}

double gui_text_width(const Gui *gui, Type type, const char *text)
{
    return typeset_width(gui->setter, type, text) / gui->scale;
}

static void paint_text(cairo_t *cr, const Item *item)
{
    colour_use(cr, item->colour);
    typeset_draw(item->context, cr, (Type)item->value,
                 (Vec){item->rect.x, rect_centre(item->rect).y}, item->text);
}

static void put_text(Gui *gui, Rect rect, Pen pen, const char *text)
{
    const double leading = type_leading(pen.type);
    const Rect line = {rect.x * gui->scale, (rect_centre(rect).y - leading / 2) * gui->scale,
                       rect.width * gui->scale, leading * gui->scale};
    gui_add(gui,
            (Item){.paint = paint_text,
                   .rect = line,
                   .colour = pen.colour,
                   .size = gui->scale,
                   .value = (int)pen.type,
                   .text = text,
                   .context = gui->setter},
            3 * gui->scale);
}

/* Copies the longest start of the first `length` bytes that fits, with `tail` after it. Returns how
 * many bytes of `text` that took: a character at least. */
static size_t fit_start(const Gui *gui, Type type, const char *text, size_t length, double width,
                        const char *tail, char out[WORD_SIZE])
{
    enum { LONGEST_CHARACTER = 4 };
    size_t fits = LONGEST_CHARACTER;
    size_t too_long = (length < WORD_SIZE - 8 ? length : WORD_SIZE - 8) + 1;
    while (too_long > fits + 1) {
        const size_t middle = (fits + too_long) / 2;
        text_copy(out, middle + 1, text);
        text_append(out, WORD_SIZE, "%s", tail);
        *(gui_text_width(gui, type, out) <= width ? &fits : &too_long) = middle;
    }
    text_copy(out, (fits < length ? fits : length) + 1, text);
    const size_t taken = strlen(out);
    text_append(out, WORD_SIZE, "%s", tail);
    return taken ? taken : 1;
}

static double indent(Align align, double spare)
{
    return align == ALIGN_LEFT ? 0 : spare / (align == ALIGN_CENTRE ? 2 : 1);
}

double gui_text(Gui *gui, Rect rect, Pen pen, const char *text)
{
    char cut[WORD_SIZE];
    if (text[0] && gui_text_width(gui, pen.type, text) > rect.width + 1) {
        gui_tip(gui, rect, text);
        fit_start(gui, pen.type, text, strlen(text), rect.width, "…", cut);
        text = cut;
    }
    const double width = gui_text_width(gui, pen.type, text);
    rect.x += indent(pen.align, rect.width - width);
    rect.width = width;
    put_text(gui, rect, pen, text);
    return width;
}

static void link_to(Gui *gui, Rect rect, const Rule *rule)
{
    const Rect reach = inset(rect, -3, 0);
    char name[NAME_SIZE];
    TEXT_FORMAT(name, "rule %s", rule->id);
    if (gui_hovers(gui, reach)) {
        gui_fill(gui, reach, 4, colour_alpha(gui_ink(gui, INK_LINK), 0.18));
    }
    if (gui_clicked(gui, reach, name)) {
        gui->rule_asked = rule;
    }
}

/* The rule that a word such as "(WD-2)." names, or NULL. */
static const Rule *rule_in(const Gui *gui, const char *word)
{
    word += word[0] == '(';
    const size_t length = strspn(word, "ABCDEFGHIJKLMNOPQRSTUVWXYZ-0123456789");
    if (length < 3 || length >= RULE_ID_SIZE || !memchr(word, '-', length)) {
        return NULL;
    }
    char id[RULE_ID_SIZE];
    text_copy(id, length + 1, word);
    return rulebook_rule(gui->rules, id);
}

void gui_rule_link(Gui *gui, Rect *row, const char *id)
{
    if (!id[0]) {
        return;
    }
    const Rule *rule = rect_overlaps(*row, gui->clip) ? rulebook_rule(gui->rules, id) : NULL;
    const Rect rect = cut_right(row, gui_text_width(gui, TYPE_CAPTION, id));
    cut_right(row, 10);
    if (rule) {
        link_to(gui, rect, rule);
    }
    put_text(gui, rect, pen(gui, TYPE_CAPTION, rule ? INK_LINK : INK_DIM), id);
}

/* A word that is wider than a whole line, such as a path, is broken. Returns what follows it. */
static const char *read_word(const Gui *gui, Type type, const char *text, double width,
                             char word[WORD_SIZE])
{
    size_t length = strcspn(text, " \n");
    text_copy(word, length < WORD_SIZE ? length + 1 : WORD_SIZE, text);
    if (length >= WORD_SIZE || gui_text_width(gui, type, word) > width) {
        length = fit_start(gui, type, text, length, width, "", word);
    }
    return text + length + strspn(text + length, " ");
}

/* Where the next line starts, and in `used` how wide this one is. */
static const char *break_line(const Gui *gui, Type type, const char *text, double width,
                              double *used)
{
    const double space = gui_text_width(gui, type, " ") + 0.5 / gui->scale; /* widths are rounded */
    char word[WORD_SIZE];
    *used = -space;
    while (*text && *text != '\n') {
        const char *rest = read_word(gui, type, text, width, word);
        const double longer = *used + space + gui_text_width(gui, type, word);
        if (longer > width && *used > 0) {
            break;
        }
        *used = longer;
        text = rest;
    }
    return text;
}

static void put_run(Gui *gui, Rect *line, Pen pen, const char *from, const char *to)
{
    char run[PARAGRAPH_SIZE];
    TEXT_FORMAT(run, "%.*s", (int)(to - from), from);
    const Rect rect = cut_left(line, gui_text_width(gui, pen.type, run));
    const Rule *rule = strchr(run, ' ') ? NULL : rule_in(gui, run);
    if (rule) {
        link_to(gui, rect, rule);
        pen.colour = gui_ink(gui, INK_LINK);
    }
    put_text(gui, rect, pen, run);
}

/* Words set one by one would be unevenly spaced, so a line is broken only round its links. */
static void put_line(Gui *gui, Rect line, double used, Pen pen, const char *text, const char *end)
{
    const char *run = text;
    line.x += indent(pen.align, line.width - used);
    while (text < end) {
        const char *after = text + strcspn(text, " \n");
        if (after <= end && rule_in(gui, text)) {
            put_run(gui, &line, pen, run, text);
            put_run(gui, &line, pen, text, after);
            run = after;
        }
        text = after + 1;
    }
    put_run(gui, &line, pen, run, end);
}

void gui_lines(Gui *gui, Rect *flow, Pen pen, const char *text, int lines)
{
    const char *whole = text;
    for (; *text && lines > 0; lines--) {
        const Rect line = cut_top(flow, type_leading(pen.type));
        double used;
        const char *end = break_line(gui, pen.type, text, line.width, &used);
        if (lines == 1 && *end) {
            gui_text(gui, line, pen, text);
            gui_tip(gui, line, whole);
        } else if (rect_overlaps(line, gui->clip)) {
            put_line(gui, line, used, pen, text, end);
        }
        text = end + (*end == '\n');
    }
}

void gui_paragraph(Gui *gui, Rect *flow, Pen pen, const char *text)
{
    gui_lines(gui, flow, pen, text, INT_MAX);
}

double gui_paragraph_height(Gui *gui, double width, Type type, const char *text)
{
    const Rect clip = gui->clip;
    Rect flow = {.width = width};
    gui->clip = (Rect){0};
    gui_paragraph(gui, &flow, pen(gui, type, INK_TEXT), text);
    gui->clip = clip;
    return flow.y;
}

Sentence error_sentence(const Error *error)
{
    Sentence sentence;
    TEXT_COPY(sentence.text, error->message);
    if (error->rule[0]) {
        TEXT_APPEND(sentence.text, " %s", error->rule);
    }
    return sentence;
}

void gui_tip(Gui *gui, Rect rect, const char *text)
{
    if (text && !gui->down && gui_hovers(gui, rect)) {
        TEXT_COPY(gui->tip, text);
        gui->tip_owner = rect;
    }
}

void gui_draw_tip(Gui *gui)
{
    if (!gui->tip[0]) {
        return;
    }
    const Rect owner = gui->tip_owner;
    const double width = fmin(TIP_WIDTH, gui_text_width(gui, TYPE_SMALL, gui->tip) + 12);
    Rect box = {0, owner.y + owner.height + 6, width + 16,
                gui_paragraph_height(gui, width, TYPE_SMALL, gui->tip) + 14};
    box.x = fmax(6, fmin(rect_centre(owner).x - box.width / 2, gui->screen.width - box.width - 6));
    if (box.y + box.height > gui->screen.height) {
        box.y = owner.y - box.height - 6;
    }
    gui->muted = true;
    gui_fill(gui, rect_grow(box, 1), 7, gui_ink(gui, INK_LINE));
    gui_fill(gui, box, 6, gui_ink(gui, gui->theme == THEME_LIGHT ? INK_CARD : INK_WINDOW));
    Rect flow = inset(box, 8, 7);
    gui_paragraph(gui, &flow, pen_centre(gui, TYPE_SMALL, INK_TEXT), gui->tip);
}
