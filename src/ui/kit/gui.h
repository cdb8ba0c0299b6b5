/* Immediate-mode drawing and hit testing. A screen is a function that is called once for each input
 * and once more before painting. Rectangles are in units of layout: pixels at 1920x1080. */
#pragma once

#include "render/token.h"
#include "store/rulebook.h"
#include "ui/kit/typeset.h"
#include "ui/kit/window.h"

enum { GUI_MAX_TARGETS = 256, GUI_RADIUS = 8 };

/* Something that can be clicked, for the trace. */
typedef struct {
    char name[NAME_SIZE];
    Vec pixel;
} Target;

/* The text in a box that has the keyboard. */
typedef struct {
    char name[NAME_SIZE]; /* of the box; empty if there is none */
    char text[PARAGRAPH_SIZE];
    size_t caret, anchor; /* what lies between them is selected */
    bool shown;           /* the box was drawn in the last pass */
} Typing;

typedef struct {
    Sheet *sheet;
    Typesetter *setter;
    Art *art;
    const Rulebook *rules;

    Theme theme;
    double scale;
    Rect screen;
    Rect clip;     /* while it is empty nothing is drawn or hit, which serves to measure */
    bool muted;    /* something else lies on top and has the input */
    bool painting; /* this pass will be shown; the others only take input */
    bool laboured; /* slow work was done for this frame, and more may be waiting */
    uint64_t now;  /* milliseconds */

    Input input;
    Vec pointer;
    Vec pressed_at;
    bool down;
    bool covered; /* the pointer is on a widget, so not on the board beneath */

    Typing typing;
    Typing typed; /* what a press has just taken the keyboard from, for this pass only */

    const Rule *rule_asked; /* its id was clicked */
    char tip[ERROR_MESSAGE_SIZE];
    Rect tip_owner;
    int target_count;
    Target targets[GUI_MAX_TARGETS];
} Gui;

void gui_begin(Gui *gui, const Input *input, Rect pixels, double scale);
Rect gui_to_pixels(const Gui *gui, Rect rect);

/* Slow drawing is done a piece a frame, so that input is not kept waiting. True for one caller. */
bool gui_may_labour(Gui *gui);

/* Colours that read on the theme's panels. */
Colour gui_ink(const Gui *gui, Ink ink);
Colour gui_tone(const Gui *gui, Tone tone);
Colour gui_role(const Gui *gui, Role role);

/* Each takes a strip off one side of `rect` and returns it. */
Rect cut_top(Rect *rect, double height);
Rect cut_bottom(Rect *rect, double height);
Rect cut_left(Rect *rect, double width);
Rect cut_right(Rect *rect, double width);
Rect inset(Rect rect, double x, double y);
/* No larger than `outer`. */
Rect centred(Rect outer, double width, double height);

bool gui_hovers(const Gui *gui, Rect rect);
/* The left button has just gone down there. */
bool gui_pressed(const Gui *gui, Rect rect);
/* It went down there and is still down. */
bool gui_held(const Gui *gui, Rect rect);
/* It went down and has come up there. Makes the rectangle a target called `name`, unless NULL. */
bool gui_clicked(Gui *gui, Rect rect, const char *name);
/* Tells the trace of something that can be clicked. */
void gui_name_target(Gui *gui, const char *name, Vec pixel);
/* Each is true for one caller only. */
bool gui_key(Gui *gui, SDL_Keycode key);
bool gui_ctrl_key(Gui *gui, SDL_Keycode key);

/* Adds an item whose `rect` is in pixels, and which keeps within `margin` pixels of it. */
void gui_add(Gui *gui, Item item, double margin);
void gui_fill(Gui *gui, Rect rect, double radius, Colour colour);
/* The same, at a place kept with sheet_reserve. */
void gui_fill_behind(Gui *gui, int place, Rect rect, double radius, Colour colour);
void gui_outline(Gui *gui, Rect rect, double radius, Colour colour);
/* These three fill the largest square in the middle of `rect`. */
void gui_icon(Gui *gui, Rect rect, const char *name, Colour colour);
void gui_die(Gui *gui, Rect rect, int value, Tone tone);
/* A row of dots from the left of `rect`, halfway down it. */
void gui_pips(Gui *gui, Rect rect, Pips pips);
/* `face` may be NULL. */
void gui_piece(Gui *gui, Rect rect, const PieceInfo *info, const char *face);
