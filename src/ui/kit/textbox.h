/* Boxes for text and numbers, of which a form may have many. A click gives one the keyboard. */
#pragma once

#include "core/form.h"
#include "ui/kit/widgets.h"

typedef enum {
    TYPED_NOTHING,
    TYPED_MORE,
    TYPED_ALL /* Enter was pressed, or something else was clicked */
} Typed;

/* Cuts a box from the top of `flow`, as tall as its text when that is wrapped. The text is changed
 * as it is typed, to no more than `size`. `hint` stands in an empty box. */
Typed gui_textbox(Gui *gui, Rect *flow, const char *name, const char *hint, char *text,
                  size_t size);
/* Gives it the keyboard, with all its text selected. */
void gui_focus(Gui *gui, const char *name, const char *text);

static inline bool gui_is_typing(const Gui *gui)
{
    return gui->typing.name[0];
}

typedef struct {
    const char *name; /* the trace knows its buttons as "less NAME" and "more NAME" */
    const char *label;
    Unit unit;
    Length low, high, step;
} LengthField;

/* A row with a length that can be typed or stepped. True if it has changed. */
bool gui_length(Gui *gui, Rect *flow, LengthField field, Length *length);
/* The same for a whole number, which it returns. */
int gui_number(Gui *gui, Rect *flow, const char *name, const char *label, int number, Range range);
/* Buttons in rows of `columns`, of which `chosen` is lit. Returns the one clicked, or -1. The trace
 * knows each as "NAME LABEL". */
int gui_choice(Gui *gui, Rect *flow, const char *name, const char *const *labels, int count,
               int columns, int chosen);
