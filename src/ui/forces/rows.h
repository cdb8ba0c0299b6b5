/* Draws a Form's rows, and hears what the player does to them. The trace knows each as "PANE KEY",
 * where the pane is "force", "list" or "entry"; and an option as "option KEY". */
#pragma once

#include "core/setup.h"
#include "ui/kit/textbox.h"

/* The rows must not change while they are drawn, so what was done is acted on afterwards. */
typedef struct {
    const FormRow *row; /* NULL if nothing was */
    char text[FORM_TEXT_SIZE];
    int number; /* for a picture: 1 to choose one, 0 to drop it */
} Touch;

void rows_draw(Gui *gui, Rect *flow, const Form *form, Pane pane, const Setup *setup, Touch *touch);
/* The dialog of the options that follow `pick`. False once it has closed. */
bool rows_draw_options(Gui *gui, const Form *form, const FormRow *pick, Scroll *scroll,
                       Touch *touch);
/* One thing to choose, with a few words on it. */
bool rows_draw_choice(Gui *gui, Rect rect, const char *name, Legend legend);
