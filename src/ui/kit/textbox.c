#include "ui/kit/textbox.h"

#include <limits.h>
#include <string.h>

#include "base/text.h"

enum { TEXT_SIZE = 16, LEADING = 22, SIDE_PAD = 10, END_PAD = 7, MOST_LINES = 64, ROW_HEIGHT = 36 };

typedef struct {
    const char *text;
    int count;
    size_t starts[MOST_LINES + 1];
} Lines;

static Lines wrap(const Gui *gui, const char *text, double width)
{
    Lines lines = {text, .count = 0};
    size_t at = 0;
    do {
        at += art_text_fit(gui->art, FONT_REGULAR, TEXT_SIZE, text + at, width);
        at += text[at] == ' ' || text[at] == '\n';
        lines.starts[++lines.count] = at;
    } while (text[at] && lines.count < MOST_LINES);
    return lines;
}

static double width_between(const Gui *gui, const char *text, size_t from, size_t to)
{
    char part[PARAGRAPH_SIZE];
    TEXT_FORMAT(part, "%.*s", (int)(to - from), text + from);
    return art_text_width(gui->art, FONT_REGULAR, TEXT_SIZE, part);
}

static int line_of(const Lines *lines, size_t place)
{
    int line = 0;
    while (line + 1 < lines->count && lines->starts[line + 1] <= place) {
        line++;
    }
    return line;
}

/* The place in the text that is nearest to `x` along a line. */
static size_t place_at(const Gui *gui, const Lines *lines, int line, double x)
{
    line = int_clamp(line, 0, lines->count - 1);
    const size_t end = line + 1 < lines->count ? text_previous(lines->text, lines->starts[line + 1])
                                               : lines->starts[line + 1];
    size_t place = lines->starts[line];
    while (place < end) {
        const size_t next = text_next(lines->text, place);
        const double width = width_between(gui, lines->text, place, next);
        if (x < width / 2) {
            break;
        }
        x -= width;
        place = next;
    }
    return place;
}

static size_t selection_start(const Typing *typing)
{
    return typing->caret < typing->anchor ? typing->caret : typing->anchor;
}

static size_t selection_end(const Typing *typing)
{
    return typing->caret + typing->anchor - selection_start(typing);
}

/* As much of `added` as there is room for takes the place of the selection, on one line. */
static void replace_selection(Typing *typing, const char *added, size_t size)
{
    char tail[PARAGRAPH_SIZE];
    TEXT_COPY(tail, typing->text + selection_end(typing));
    char *start = typing->text + selection_start(typing);
    text_format(start, size - selection_start(typing) - strlen(tail), "%.*s",
                (int)text_valid_length(added), added);
    for (char *at = start; *at; at++) {
        *at = (unsigned char)*at < ' ' ? ' ' : *at;
    }
    typing->caret = typing->anchor = strlen(typing->text);
    TEXT_APPEND(typing->text, "%s", tail);
}

static void move_caret(Gui *gui, const Lines *lines)
{
    Typing *typing = &gui->typing;
    const int line = line_of(lines, typing->caret);
    const double x = width_between(gui, typing->text, lines->starts[line], typing->caret);
    const bool collapses = typing->caret != typing->anchor && !gui->input.pointer.shift;
    if (gui_key(gui, SDLK_LEFT)) {
        typing->caret =
            collapses ? selection_start(typing) : text_previous(typing->text, typing->caret);
    } else if (gui_key(gui, SDLK_RIGHT)) {
        typing->caret = collapses ? selection_end(typing) : text_next(typing->text, typing->caret);
    } else if (gui_key(gui, SDLK_UP)) {
        typing->caret = place_at(gui, lines, line - 1, x);
    } else if (gui_key(gui, SDLK_DOWN)) {
        typing->caret = place_at(gui, lines, line + 1, x);
    } else if (gui_key(gui, SDLK_HOME)) {
        typing->caret = lines->starts[line];
    } else if (gui_key(gui, SDLK_END)) {
        typing->caret = place_at(gui, lines, line, INFINITY);
    } else {
        return;
    }
    typing->anchor = gui->input.pointer.shift ? typing->anchor : typing->caret;
}

static void copy_selection(const Typing *typing)
{
    char part[PARAGRAPH_SIZE];
    TEXT_FORMAT(part, "%.*s", (int)(selection_end(typing) - selection_start(typing)),
                typing->text + selection_start(typing));
    SDL_SetClipboardText(part);
}

static void change_text(Gui *gui, size_t size)
{
    Typing *typing = &gui->typing;
    const bool forward = gui_key(gui, SDLK_DELETE);
    if (forward || gui_key(gui, SDLK_BACKSPACE)) {
        if (typing->caret == typing->anchor) {
            typing->anchor = (forward ? text_next : text_previous)(typing->text, typing->caret);
        }
        replace_selection(typing, "", size);
    } else if (gui_ctrl_key(gui, SDLK_a)) {
        typing->anchor = 0;
        typing->caret = strlen(typing->text);
    } else if (gui_ctrl_key(gui, SDLK_c)) {
        copy_selection(typing);
    } else if (gui_ctrl_key(gui, SDLK_x)) {
        copy_selection(typing);
        replace_selection(typing, "", size);
    } else if (gui_ctrl_key(gui, SDLK_v)) {
        char *pasted = SDL_GetClipboardText();
        replace_selection(typing, pasted, size);
        SDL_free(pasted);
    } else if (gui->input.kind == INPUT_TEXT && !gui->muted) {
        replace_selection(typing, gui->input.text.text, size);
    }
}

void gui_focus(Gui *gui, const char *name, const char *text)
{
    Typing *typing = &gui->typing;
    *typing = (Typing){.caret = strlen(text), .shown = true};
    TEXT_COPY(typing->name, name);
    TEXT_COPY(typing->text, text);
}

/* Set by Cairo, as it is measured, so that the caret falls exactly between letters. */
static void paint_line(cairo_t *cr, const Item *item)
{
    art_draw_text(item->context, cr,
                  (TextStyle){FONT_REGULAR, item->size, item->colour, ALIGN_LEFT},
                  (Vec){item->rect.x, rect_centre(item->rect).y}, item->text);
}

static void draw_lines(Gui *gui, Rect inside, const Lines *lines, Ink ink, const Typing *typing)
{
    for (int i = 0; i < lines->count; i++) {
        const size_t start = lines->starts[i], end = lines->starts[i + 1];
        const Rect row = cut_top(&inside, LEADING);
        if (typing && selection_start(typing) < end && selection_end(typing) > start) {
            const size_t from = selection_start(typing) > start ? selection_start(typing) : start;
            const size_t to = selection_end(typing) < end ? selection_end(typing) : end;
            gui_fill(gui,
                     (Rect){row.x + width_between(gui, lines->text, start, from), row.y,
                            width_between(gui, lines->text, from, to), row.height},
                     0, colour_alpha(gui_ink(gui, INK_LINK), 0.35));
        }
        char line[PARAGRAPH_SIZE];
        TEXT_FORMAT(line, "%.*s", (int)strcspn(lines->text + start, "\n"), lines->text + start);
        line[end - start] = '\0';
        gui_add(gui,
                (Item){paint_line, .rect = gui_to_pixels(gui, row), .colour = gui_ink(gui, ink),
                       .size = TEXT_SIZE * gui->scale, .text = line, .context = gui->art},
                2);
        if (typing && line_of(lines, typing->caret) == i) {
            gui_fill(gui,
                     (Rect){row.x + width_between(gui, lines->text, start, typing->caret),
                            row.y + 1, 2, row.height - 2},
                     0, gui_ink(gui, INK_ACTION));
        }
    }
}

static Typed take_input(Gui *gui, Rect inside, char *text, size_t size)
{
    Typing *typing = &gui->typing;
    const Lines lines = wrap(gui, typing->text, inside.width);
    char before[PARAGRAPH_SIZE];
    TEXT_COPY(before, typing->text);
    typing->shown = true;
    move_caret(gui, &lines);
    change_text(gui, size);
    const bool done =
        gui_key(gui, SDLK_RETURN) || gui_key(gui, SDLK_ESCAPE) || gui_key(gui, SDLK_TAB);
    if (done) {
        typing->name[0] = '\0';
    } else if (text_equal(before, typing->text)) {
        return TYPED_NOTHING;
    }
    text_copy(text, size, typing->text);
    return done ? TYPED_ALL : TYPED_MORE;
}

Typed gui_textbox(Gui *gui, Rect *flow, const char *name, const char *hint, char *text, size_t size)
{
    Typing *typing = &gui->typing;
    const double width = flow->width - 2 * SIDE_PAD;
    Typed typed = TYPED_NOTHING;
    if (text_equal(gui->typed.name, name)) {
        text_copy(text, size, gui->typed.text);
        typed = TYPED_ALL;
    } else if (text_equal(typing->name, name)) {
        typed = take_input(gui, (Rect){.width = width}, text, size);
    }
    Lines lines = wrap(gui, text_equal(typing->name, name) ? typing->text : text, width);
    const Rect box = cut_top(flow, lines.count * LEADING + 2 * END_PAD);
    const Rect inside = inset(box, SIDE_PAD, END_PAD);
    const bool pressed = gui_pressed(gui, box);
    if (pressed) {
        gui_focus(gui, name, text);
    }
    const bool focused = text_equal(typing->name, name);
    if (focused && gui_held(gui, box)) {
        typing->caret = place_at(gui, &lines, (int)floor((gui->pointer.y - inside.y) / LEADING),
                                 gui->pointer.x - inside.x);
        typing->anchor = pressed ? typing->caret : typing->anchor;
    }
    gui_clicked(gui, box, name);
    gui_fill(gui, box, GUI_RADIUS, gui_ink(gui, INK_WINDOW));
    gui_outline(gui, box, GUI_RADIUS, gui_ink(gui, focused ? INK_ACTION : INK_LINE));
    if (!lines.text[0] && !focused) {
        gui_text(gui, inside, pen(gui, TYPE_BODY, INK_DIM), hint);
    }
    draw_lines(gui, inside, &lines, INK_TEXT, focused ? typing : NULL);
    return typed;
}

typedef struct {
    const char *name, *label;
    bool at_least, at_most;
    char text[8];
    bool retyped; /* `text` is new */
} Stepper;

/* Returns -1 or 1 for a click on a button. */
static int draw_stepper(Gui *gui, Rect *flow, Stepper *stepper)
{
    const char *name = stepper->name;
    char less[NAME_SIZE], more[NAME_SIZE];
    TEXT_FORMAT(less, "less %s", name);
    TEXT_FORMAT(more, "more %s", name);
    const Word shown = text_capitalised(stepper->text);
    Rect row = cut_top(flow, ROW_HEIGHT);
    cut_top(flow, 6);
    int step = gui_button(gui, cut_right(&row, ROW_HEIGHT),
                          (Button){more, .icon = "plus", .disabled = stepper->at_most});
    Rect box = inset(cut_right(&row, 92), 4, 0);
    stepper->retyped =
        gui_textbox(gui, &box, name, "", stepper->text, sizeof stepper->text) == TYPED_ALL &&
        !text_equal(stepper->text, shown.text);
    /* A number is replaced far more often than it is amended. */
    if (text_equal(gui->typing.name, name) && gui->down) {
        gui_focus(gui, name, shown.text);
    }
    step -= gui_button(gui, cut_right(&row, ROW_HEIGHT),
                       (Button){less, .icon = "minus", .disabled = stepper->at_least});
    gui_text(gui, row, pen(gui, TYPE_BODY, INK_TEXT), stepper->label);
    return step;
}

bool gui_length(Gui *gui, Rect *flow, LengthField field, Length *length)
{
    char label[NAME_SIZE];
    TEXT_FORMAT(label, "%s, %s", field.label, field.unit == UNIT_CM ? "cm" : "inches");
    Stepper stepper = {field.name, label, *length <= field.low, .at_most = *length >= field.high};
    TEXT_FORMAT(stepper.text, "%g", round(100 * length_to_units(*length, field.unit)) / 100);
    const int step = draw_stepper(gui, flow, &stepper);
    Length wanted = *length;
    if (stepper.retyped) {
        stepper.text[strcspn(stepper.text, "\" c")] = '\0'; /* a unit may be typed after it */
        length_parse(stepper.text, field.unit, &wanted);
    } else if (step) {
        wanted = (step > 0 ? wanted / field.step + 1 : (wanted - 1) / field.step) * field.step;
    }
    if (wanted == *length) {
        return false;
    }
    *length = int_clamp(wanted, field.low, field.high);
    return true;
}

int gui_number(Gui *gui, Rect *flow, const char *name, const char *label, int number, Range range)
{
    Stepper stepper = {name, label, number <= range.low, .at_most = number >= range.high};
    TEXT_FORMAT(stepper.text, "%d", number);
    uint64_t typed = 0;
    number += draw_stepper(gui, flow, &stepper);
    return stepper.retyped && text_to_number(stepper.text, INT_MAX, &typed)
               ? int_clamp((int)typed, range.low, range.high)
               : number;
}

int gui_choice(Gui *gui, Rect *flow, const char *name, const char *const *labels, int count,
               int columns, int chosen)
{
    enum { SPACE = 6 };
    const double width = (flow->width + SPACE) / columns;
    int clicked = -1;
    Rect row = {0};
    for (int i = 0; i < count; i++) {
        char target[NAME_SIZE];
        TEXT_FORMAT(target, "%s %s", name, labels[i]);
        row = i % columns ? row : cut_top(flow, ROW_HEIGHT + SPACE);
        const Rect cell = {row.x + i % columns * width, row.y, width - SPACE, ROW_HEIGHT};
        const Word label = text_capitalised(labels[i]);
        if (gui_button(gui, cell, (Button){target, label.text, .on = i == chosen})) {
            clicked = i;
        }
    }
    return clicked;
}
