/* Buttons, cards, scrolling and dialogs. Each `name` is what the trace calls the widget. */
#pragma once

#include "ui/kit/prose.h"

enum { BUTTON_HEIGHT = 42, GAP = 10, PAD = 16 };

typedef enum { LOOK_PLAIN, LOOK_MAIN, LOOK_QUIET } Look;

typedef struct {
    const char *name;
    const char *label; /* either this or the icon may be NULL */
    const char *icon;
    const char *tip;
    Look look;
    bool on;
    bool disabled;
} Button;

double gui_button_width(const Gui *gui, Button button);
bool gui_button(Gui *gui, Rect rect, Button button);
/* These cut room for the button, and a gap, from one end of `row`. */
bool gui_button_left(Gui *gui, Rect *row, Button button);
bool gui_button_right(Gui *gui, Rect *row, Button button);
/* A row that lights up under the pointer. */
bool gui_row(Gui *gui, Rect rect, const char *name, bool on);
/* True when it is clicked; the caller changes `on`. */
bool gui_switch(Gui *gui, Rect row, const char *name, const char *label, bool on);
/* Takes all typing, and shows a dot for each character. True if the text changed. */
bool gui_masked_field(Gui *gui, Rect rect, char *text, size_t size);
void gui_caption(Gui *gui, Rect *flow, const char *text);

/* A card as tall as what is cut from the top of its `inside`. */
typedef struct {
    int place;
    double pad;
    Rect inside;
} Panel;

Panel gui_begin_card(Gui *gui, Rect flow, double pad);
/* Cuts the card and a gap from `flow`, and returns the card. */
Rect gui_end_card(Gui *gui, Rect *flow, Panel panel);

typedef struct {
    double offset;
    double content; /* its height when last laid out */
    Rect box, outer_clip;
} Scroll;

/* Returns the flow to cut the contents from, which goes to gui_end_scroll afterwards. */
Rect gui_begin_scroll(Gui *gui, Scroll *scroll, Rect box);
void gui_end_scroll(Gui *gui, Scroll *scroll, Rect flow);

/* Dims all that is drawn so far, and returns the inside of a box in the middle. */
Rect gui_dialog(Gui *gui, double width, double height);
/* Cuts a title and a button to close from the top. True if that or Esc was pressed. */
bool gui_dialog_title(Gui *gui, Rect *inside, const char *title);
