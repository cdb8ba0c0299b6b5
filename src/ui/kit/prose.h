/* Lines and paragraphs of interface text. */
#pragma once

#include "ui/kit/gui.h"

typedef struct {
    Type type;
    Colour colour;
    Align align;
} Pen;

/* Aligned left, right and centre. */
Pen pen(const Gui *gui, Type type, Ink ink);
Pen pen_right(const Gui *gui, Type type, Ink ink);
Pen pen_centre(const Gui *gui, Type type, Ink ink);
/* For words on a fill of theme_side, which is dark in every theme. */
Pen pen_on_side(Type type, Align align);

double gui_text_width(const Gui *gui, Type type, const char *text);
/* One line, halfway down `rect`. If it is too long it ends in an ellipsis, and hovering shows all
 * of it. Returns its width. */
double gui_text(Gui *gui, Rect rect, Pen pen, const char *text);
/* Wraps the text and cuts its height from the top of `flow`. Each rule id in it is a link. */
void gui_paragraph(Gui *gui, Rect *flow, Pen pen, const char *text);
/* The same in at most `lines` lines; hovering shows what is left out. */
void gui_lines(Gui *gui, Rect *flow, Pen pen, const char *text, int lines);
double gui_paragraph_height(Gui *gui, double width, Type type, const char *text);
/* Cuts room for a rule's id, which may be empty, from the right of `row`, and links it there. */
void gui_rule_link(Gui *gui, Rect *row, const char *id);

typedef struct {
    char text[ERROR_MESSAGE_SIZE + RULE_ID_SIZE + 4];
} Sentence;

/* The message, and after it the rule's id if there is one. */
Sentence error_sentence(const Error *error);

/* Shows `text` beside the rectangle while the pointer is on it. */
void gui_tip(Gui *gui, Rect rect, const char *text);
/* Call last, so that it lies on top. */
void gui_draw_tip(Gui *gui);
